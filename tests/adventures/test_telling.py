"""The narrator's screen while the script is the screen."""

import pytest

from encounters.models import Adventure
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.files import export, import_party
from tests.harness.nights import later, stop_until_tomorrow
from tests.harness.panels import panel

LEAP = {
    "kind": "roll",
    "label": "Leap",
    "whom": "one",
    "words": "{hero} flew.",
    "miss": "Ducks, {hero}!",
}


def words(node):
    return " ".join(node.text.split())


def script(evening):
    return evening.page().one(id="script")


def main_buttons(evening):
    buttons = evening.page().one(id="game").all("button", **{"class": True})
    in_a_panel = [one for held in evening.page().all("template") for one in held.all("button")]
    shown = [one for one in buttons if words(one) not in map(words, in_a_panel)]
    return [words(one) for one in shown if "primary" in one.attrs["class"].split()]


@pytest.fixture
def family(db):
    """Mira and Theo, and a tale of their own over two nights."""
    evening = Evening(Mira={"warm": 1}, Theo={"warm": 1})
    party = Adventure.objects.create(party=evening.party, name="The Boat").party
    question = {"kind": "question", "words": "Her name?"}
    ferry = [{"name": "Barnaby", "friend": True}]
    quay = scripts.scene(
        party, "Quay", kind="story", words="Once", cues=[question, LEAP], cast=ferry
    )
    name = quay.cues.first().key
    last = {"kind": "ending", "words": "Bye.", "recalls": name, "recalled": "Bye, {answer}."}
    scripts.scene(party, "Supper", kind="story", bedtime="Later…", cues=[{"kind": "rest"}])
    scripts.scene(party, "Hoppers", chapter="Two", words="Buzz", cast=[{"name": "Imp"}])
    scripts.scene(party, "Home", kind="story", cues=[last])
    evening.scenes = evening.game.adventures[0].scenes
    evening.do("begin_scene", scene=quay.key)
    return evening


def follow(evening, button):
    """Tap it as the page would."""
    values = dict(pair.split("=") for pair in button.attrs["hx-post"].partition("?")[2].split("&"))
    answer = evening.client.post(f"{evening.url}tap/", evening.data(values["do"]) | values)
    assert answer.status_code == 200


def tap(evening, starting, within=None):
    buttons = (within or evening.page()).all("button", hx_post=True)
    follow(evening, next(one for one in buttons if words(one).startswith(starting)))


def test_the_main_button_is_always_the_next_beat_and_the_only_one(family):
    for label in ("Her name?", "Leap Mira · Might 12"):
        assert main_buttons(family) == [label]
        tap(family, label)
    assert main_buttons(family) == [] and script(family).one(role="group")
    family.answer("Mira", die=2)
    assert words(script(family).one(id="outcome")) == "Ducks, Mira!"
    for label in ("Next scene Supper", "Short Rest", "Stop for tonight"):
        assert main_buttons(family) == [label]
        tap(family, label)
    assert main_buttons(family) == ["Play on"]
    tap(family, "Play on")
    assert family.game.table.in_encounter and not script(family).children
    assert "Buzz" in family.page().one(id="nudge-aloud").text
    family.do("win_over", who="Imp")
    assert main_buttons(family) == ["Next scene Home"]


def test_a_roll_with_no_words_of_its_own_still_has_some_and_no_sum(family):
    family.do("ask", who="Theo", stat="keen", dc=10)
    family.answer("Theo", die=3)
    assert "Theo" in (said := words(script(family).one(id="outcome"))) and "3" not in said


def test_a_roll_can_go_to_another_hero_in_one_tap(family):
    tap(family, "Leap")
    tap(family, "Theo", script(family))
    assert not family.waiting("Mira") and family.waiting("Theo")
    family.answer("Theo", die=20)
    assert "Leap Mira" in words(script(family))


def test_a_bystander_shows_no_hp_or_damage_and_a_heros_card_does(family):
    for name, has_hp in (("Barnaby", False), ("Mira", True)):
        face, card = (
            family.page().one("article", aria_label=name),
            panel(family, f"card-{family[name].key}"),
        )
        assert [bool(face.all(aria_label="HP")), "Damage" in card.text] == [has_hp] * 2


def test_one_tap_brings_back_a_hero_who_tags_along(family):
    tap(family, "Tag along", panel(family, f"card-{family['Mira'].key}"))
    assert "Leap Theo" in words(script(family))
    follow(family, family.page().one("button", aria_label="Mira plays again"))
    assert not family["Mira"].tagging


def test_time_for_bed_leads_to_the_nights_last_scene_its_rest_and_the_recap(family):
    tap(family, "Time for bed")
    assert "Later…" in script(family).text
    tap(family, "Time for bed")
    tap(family, "Time for bed")
    assert family.game.paused


def test_a_tale_ends_and_the_next_night_does_not_begin_with_it(family):
    question = family.scenes[0].cues[0]
    family.do("cue", cue=question.key, who="Mira", words="<b>Pickle</b>")
    family = import_party(family, export(family))
    family.do("begin_scene", scene=family.game.adventures[0].scenes[-1].key)
    tap(family, "Bye")
    assert words(family.page().one(id="nudge-aloud")) == "Bye, “<b>Pickle</b>”.The End"
    assert words(family.page(family.tv(), "table/").one(id="shown").one("h2")) == "The End"
    assert "Damage" in family.page().one(id="cards").text
    stop_until_tomorrow(family)
    family.do("resume")
    assert "The End" not in family.page(family.tv(), "table/").text
    assert "Home" not in family.page().one(id="top").text + family.page().one(id="tray").text


def test_the_scene_under_way_is_not_restarted_by_a_tap_on_its_name(family):
    (current,) = panel(family, "scenes").all("button", aria_current="true")
    assert words(current).startswith("Quay") and "hx-post" not in current.attrs


def test_a_cast_that_comes_without_its_script_says_so(family):
    assert "Only the creatures of “Hoppers”" in words(panel(family, "creatures"))


def test_a_question_off_the_script_keeps_its_answers(family):
    assert family.post("wonder").status_code == 422
    family.do("wonder", ours=1)
    for _ in range(2):
        family.do("answer", who="Theo", words="A frog")
    assert family.page().one("input", aria_label="What Theo says").attrs["value"] == "A frog"
    assert family.page(None, "storybook/").text.count("A frog") == 1


def test_the_menu_has_at_most_ten_things_and_eyes_up_needs_a_tablet(family):
    def things():
        return len(panel(family, "menu").one(**{"class": "offers"}).children)

    counts = [things()]
    for do, fields in (
        ("begin_scene", {"scene": family.scenes[2].key}),
        ("end_tale", {}),
        ("start", {}),
    ):
        family.do(do, **fields)
        counts.append(things())
    assert max(counts) <= 10 and not family.page().all(id="eyes-up")
    family.child("Mira")
    assert family.page().all(id="eyes-up")


def test_a_friends_tray_offers_to_pull_someone_free(family):
    family.do("begin_scene", scene=family.scenes[2].key)
    up = family.game.table.get(family.game.table.current).name
    friend = "Theo" if up == "Mira" else "Mira"
    family.do("apply", who=friend, condition="stuck")
    tap(family, f"Pull free {friend}", family.page().one(id="tray"))
    assert not family[friend].conditions


def test_a_tale_that_was_only_opened_in_the_afternoon_is_still_on_its_first_night(db):
    evening = Evening()
    data = {"name": "Owls", "hero0-name": "Pip", "hero0-max_hp": 10, "adventure": 1}
    evening.client.post("/welcome/", data)
    owls = Evening(evening.narrator, evening.narrator.parties.get(name="Owls"))
    later(owls.party.pk, hours=8)
    assert not owls.page().all(id="recap") and owls.game.night == 1


def test_styles_that_were_dealt_go_back_with_undo_and_travel_in_an_export(tonight):
    tonight.do("begin_tale", tale="smudge")
    styles = [hero.style for hero in tonight.party.heroes.all()]
    assert all(styles) and len(set(styles)) == 2
    for house in (import_party(tonight, export(tonight)), tonight):
        house.do("undo")
        assert not house["Mira"].holdings and not house.party.heroes.exclude(style="")
        house.do("redo")
        assert [hero.style for hero in house.party.heroes.all()] == styles
