"""What a child can do alone (7.4, 9.3)."""

import pytest

from tests.harness.evening import told
from tests.harness.offers import offered
from tests.harness.panels import panel, with_panels


def hand(evening, child):
    parts = evening.page(child, "hero/").one(id="stage").all("div", **{"class": True})
    (cards,) = [part.children for part in parts if "hand" in part.attrs["class"].split()]
    return {" ".join(card.text.split()): "disabled" not in card.attrs for card in cards}


def test_befriend_comes_before_attack_and_a_village_starts_with_an_idea(evening):
    mira = evening.child("Mira")
    assert list(hand(evening, mira)) == ["Befriend", "Attack", "Help a friend", "I have an idea!"]
    evening.do("win_over", who="Wolf")
    assert list(hand(evening, mira)) == ["I have an idea!", "Help a friend"]


def test_a_card_that_cannot_be_played_says_why(evening):
    mira = evening.child("Mira")
    evening.do("give", who="Mira", power="heros_anthem")
    evening.do("use", who="Mira", has="Hero's Anthem", target="Theo")
    assert not hand(evening, mira)["Befriend Next turn"]
    evening.do("next_turn")
    evening.do("apply", who="Mira", condition="charmed", by="Wolf")
    cards = hand(evening, mira)
    assert (cards["Befriend"], cards["Attack You are Charmed!"]) == (True, False)
    assert not cards["Hero's Anthem After a Long Rest"]


def test_everything_stays_in_reach_while_a_friend_is_overwhelmed_and_a_roll_waits(evening):
    mira = evening.child("Mira")
    evening.do("apply", who="Mira", condition="stuck")
    evening.do("correct", who="Theo", number="specks", value=3)
    evening.do("ask", who="Mira", stat="keen", dc=9)
    evening.do("start")
    possible = {dict(tap)["do"] for tap in offered(with_panels(evening, mira, "hero/"))}
    assert {"roll", "escape", "encourage", "attack", "befriend", "idea", "end_turn"} <= possible


@pytest.mark.parametrize("allowed", [True, False])
def test_7_3_a_child_ends_their_own_turn_once_even_asleep(evening, allowed):
    evening.party.players_end_turns = allowed
    evening.party.save()
    mira = evening.child("Mira", "Theo")
    evening.do("start")
    evening.do("apply", who="Mira", condition="sleepy")
    assert ("I'm done" in hand(evening, mira)) is allowed
    assert evening.child_post(mira, "end_turn", who="Theo").status_code == 422
    taps = [evening.data("end_turn", who=name) for name in ("Mira", "Theo")]
    statuses = [mira.post(f"{evening.url}hero/tap/", tap).status_code for tap in taps]
    assert statuses == [200 if allowed else 422, 422]


def test_7_4_only_a_powers_user_rolls_for_the_creature_that_resists_it(evening):
    mira, theo = evening.child("Mira"), evening.child("Theo")
    evening.do("give", who="Mira", power="dream_puff")
    evening.child_post(mira, "use", who="Mira", has="Dream Puff", target="Wolf")
    roll = {"roll": evening.waiting("Wolf")[0].key, "die": 2}
    assert "Roll for Wolf!" in evening.page(mira, "hero/").one(id="stage").text
    assert evening.child_post(theo, "roll", **roll).status_code == 403
    evening.child_post(mira, "roll", **roll)
    assert evening["Wolf"].kinds == ("sleepy",)
    assert "yes" in evening.page(mira, "hero/").one(id="said-").attrs["class"].split()


def test_7_4_a_child_harms_only_foes_and_leaves_the_switches_to_the_narrator(evening):
    mira = evening.child("Mira")
    evening.do("give", who="Mira", power="ice_shards")
    shards = {"who": "Mira", "has": "Ice Shards"}
    response = evening.child_post(mira, "use", target=["Wolf", "Theo"], **shards)
    assert told(response)["text"] == "Theo is on your side!"
    evening.child_post(mira, "use", target="Wolf", **shards)
    owed = evening.waiting("Mira")[0].key
    assert evening.child_post(mira, "roll", roll=owed, die=2, fire=1).status_code == 403


@pytest.mark.parametrize("by_child", [True, False])
def test_the_app_rolls_both_dice_only_for_the_narrator(evening, by_child):
    evening.do("correct", who="Wolf", number="dodge", value=1)
    attack = {"who": "Mira", "target": "Wolf", "auto": 1}
    if by_child:
        evening.child_post(evening.child("Mira"), "attack", **attack)
    else:
        evening.do("attack", **attack)
    assert (evening["Wolf"].hp == 37, bool(evening.waiting("Mira"))) == (by_child, by_child)


def test_9_3_a_child_names_and_plays_only_their_own_companion(evening):
    mira, theo = evening.child("Mira"), evening.child("Theo")
    evening.do("adopt", who="Wolf", target="Mira")
    assert evening.child_post(theo, "name", who="Wolf", called="Rex").status_code == 403
    evening.child_post(mira, "name", who="Wolf", called="Snowy")
    evening.do("new_creature", called="Imp", hp=9)
    evening.do("start", order=["Snowy", "Mira", "Theo", "Imp"])
    assert evening.child_post(mira, "attack", who="Snowy", target="Imp", die=20).status_code == 200
    assert evening.child_post(mira, "undo").status_code == 200
    assert evening.child_post(mira, "end_turn", who="Snowy").status_code == 200
    evening.party.heroes.get(name="Mira").delete()
    assert evening["Snowy"].player == "" and "Companion" in evening.page().text


def test_an_idea_and_an_encouragement_keep_the_childs_words(evening):
    mira = evening.child("Mira")
    assert "Something else" in panel(evening, "great-idea").text
    evening.child_post(mira, "idea", who="Mira")
    assert "Something else" not in panel(evening, "great-idea").text
    assert "Mira has an idea!" in evening.page().one(id="tray").text
    idea = evening.game.table.questions[0].key
    answer = {"question": idea, "called": "A <soup> {trap}", "stat": "keen", "edge": "advantage"}
    assert told(evening.post("yes_and", damage=3, **answer))["text"] == "Choose who it is for."
    evening.do("yes_and", damage=3, target="Wolf", **answer)
    stage = evening.page(mira, "hero/").one(id="stage").text
    assert "Roll Keen: A <soup> {trap}" in stage and "Keep the bigger one" in stage
    evening.answer("Mira", die=20)
    evening.do("speck", who="Theo")
    evening.child_post(mira, "encourage", who="Mira", target="Theo", words="You can do it")
    book = evening.page(mira, "storybook/").text
    assert evening["Wolf"].hp == 34
    assert "“A <soup> {trap}”" in book and "“You can do it,” said Mira." in book


def test_each_of_several_gifts_has_its_moment_until_play_goes_on(evening):
    mira, tv = evening.child("Mira"), evening.tv()

    def moments():
        pages = (evening.page(mira, "hero/"), evening.page(tv, "table/"))
        return [[one.text.strip() for one in page.all(**{"class": "gift"})] for page in pages]

    evening.do("give", who="Mira", power="honey_cake")
    evening.do("new_treasure", who="Theo", called="Moonstone")
    assert moments() == [["Honey Cake"], ["Moonstone"]]
    evening.do("next_turn")
    assert moments() == [[], []]


def test_a_description_keeps_its_picture_and_words_and_can_be_read_in_full(evening):
    mira, words = evening.child("Mira"), "Honey & jam, right up to my whiskers = yum! " * 4
    evening.do("apply", who="Mira", condition="stuck")
    key = evening["Mira"].conditions[0].key
    evening.child_post(mira, "describe", who="Mira", condition=key, look=words)
    again = [
        dict(tap)
        for tap in offered(with_panels(evening, mira, "hero/"))
        if ("picture", "gooey") in tap
    ]
    evening.child_post(mira, **again[0] | {"who": "Mira"})
    (stuck,) = evening["Mira"].conditions
    assert (stuck.look, stuck.look_picture) == (words.strip(), "gooey")
    for held in (
        panel(evening, f"held-{key}", evening.child("Theo"), "hero/"),
        panel(evening, f"held-{evening['Mira'].key}"),
        panel(evening, f"about-{evening['Mira'].key}", evening.tv(), "table/"),
    ):
        assert words.strip() in held.text


def test_each_charm_each_trick_and_each_advantage_is_named(evening):
    mira = evening.child("Mira")
    evening.do(
        "add_creature", creature=evening.narrator.creature_set.get(name="Shadow Fox").pk, copies=2
    )
    for fox in ("Shadow Fox 1", "Shadow Fox 2"):
        assert f"Charmed, from {fox}" in evening.page().one(id="panel-condition").text
        evening.do("trick", user=fox, has="Gaze", who="Mira")
        evening.do("remind", who="Theo", target="Mira", by=fox)
        evening.do("next_turn")
        assert f"snap out of {fox}'s charm" in evening.page().one(id="tray").text
    evening.do("help", who="Theo", target="Mira")
    evening.do("correct", who="Mira", number="specks", value=3)
    page = with_panels(evening, mira, "hero/")
    assert "Shadow Fox 1's charm" in page.one(id="stage").text
    assert "Advantage" in page.one(id="me").text
    overwhelmed = f"panel-held-{evening['Mira'].key}"
    for held in (page, with_panels(evening)):
        assert any("Hope" in way.text for way in held.one(id=overwhelmed).all("button"))


@pytest.mark.parametrize("specks", [0, 3])
def test_a_hero_who_is_away_can_still_ask_what_holds_them(evening, specks):
    mira = evening.child("Mira")
    evening.do("apply", who="Mira", condition="stuck")
    evening.do("correct", who="Mira", number="specks", value=specks)
    evening.do("leave", who="Mira")
    page = with_panels(evening, mira, "hero/")
    stuck = page.one(id=f"panel-held-{evening['Mira'].conditions[0].key}")
    assert "Stuck" in stuck.text and not list(offered(stuck))


def test_a_hero_who_tags_along_is_offered_no_way_out_of_a_condition(evening):
    mira = evening.child("Mira")
    evening.do("apply", who="Mira", condition="stuck")
    evening.do("tag_along", who="Mira")
    page = with_panels(evening, mira, "hero/")
    assert not page.one(id=f"panel-held-{evening['Mira'].conditions[0].key}").all("button")


@pytest.mark.parametrize("whose", ["Wolf", "Mira"])
def test_an_idea_of_a_companion_or_of_one_who_tags_along_gets_a_yes_and(evening, whose):
    evening.do("win_over", who="Wolf")
    evening.do("adopt", who="Wolf", target="Theo")
    evening.do("short_rest", end_first=1)
    evening.do("idea", who=whose)
    evening.do("tag_along", who="Mira")
    (idea,) = [one for one in evening.game.table.questions if one.kind == "idea"]
    answers = evening.page().one(id=f"question-{idea.key}").all("button")
    assert [one.text.strip() for one in answers] == ["Yes, and…", "Try something else"]
