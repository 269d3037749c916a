"""Playing from a script."""

import pytest

from encounters.rules.story.tips import TIPS
from encounters.rules.troubles.book_conditions import BOOK
from encounters.tales.passages import in_english
from tests.harness import scripts
from tests.harness.evening import Evening, told
from tests.harness.panels import panel, with_panels
from tests.tools import adventure


def begin(evening, name):
    (scene,) = [one for one in evening.game.adventures[0].scenes if in_english(one.name) == name]
    evening.do("begin_scene", scene=scene.key)
    return scene


def taps_in(evening, name):
    found = with_panels(evening).one(id=f"panel-{name}").all(hx_post=True)
    return [one.attrs["hx-post"] for one in found]


def test_beginning_a_scene_opens_its_script_also_when_it_is_played_again(evening):
    scene = scripts.scene(evening.party, "The mill", words="Creak")
    for _ in range(2):
        assert told(evening.post("begin_scene", scene=scene.key))["open"] == "script"
    assert told(evening.post("eyes_up", on=1))["open"] == ""


def test_nothing_reaches_a_child_before_the_narrator_plays_it(evening):
    evening.do("new_treasure", who="Wolf", called="Žtreasure")
    treasure = evening.game.table.rulebook.own_powers[0].id
    scripts.scene(evening.party, "Žlater", words="Žunread", quest="Žquest", chapter="Žchapter")
    cues = [
        {"kind": "riddle", "words": "Žriddle", "label": "Žanswer"},
        {"kind": "treasure", "power": treasure, "label": "Žwhere", "whom": "one"},
        {"kind": "words", "words": "Žafterwards"},
        {"kind": "question", "words": "Žquestion"},
        {"kind": "roll", "words": "Žtriumph"},
    ]
    cast = [{"name": "Žlurker", "picture": "dragon", "glimpsed": True}]
    secrets = {"notes": "Žnotes", "cost": "Žcost", "cast": cast, "cues": cues}
    scene = scripts.scene(evening.party, "The mill", kind="challenge", words="Creak", **secrets)
    child, tv = evening.child("Mira"), evening.tv()

    def sent():
        pages = [(child, path) for path in ("hero/", "storybook/", "recap/")] + [(tv, "table/")]
        return "".join(client.get(evening.url + path).content.decode() for client, path in pages)

    evening.do("begin_scene", scene=scene.key)
    riddle, chest, *_, roll = scene.cues.all()
    evening.do("cue", cue=roll.key)
    assert "Creak" in sent() and "Something in the bushes" in sent()
    for secret in ("Ž", "dragon", evening["Žlurker"].key):
        assert secret not in sent()

    evening.do("cue", cue=riddle.key)
    assert sent().count("Ž") == sent().count("Žriddle") == 3  # tablet, storybook and TV
    evening.do("undo")
    assert "Ž" not in sent()
    evening.do("cue", cue=chest.key, show=1)
    assert "Žtreasure" in sent() and not evening["Mira"].holdings
    evening.do("cue", cue=chest.key, who="Mira")
    assert evening["Mira"].holdings and evening.game.table.shown is None


def test_a_choice_replaces_the_next_scene_and_played_ones_are_ticked(tonight):
    ferry = begin(tonight, "The Ferry with No Name")
    onward = [tap for tap in taps_in(tonight, "script") if "begin_scene" in tap]
    assert [tap.split("=")[-1] for tap in onward] == [c.leads_to for c in ferry.cues[-2:]]
    listed = panel(tonight, "scenes").all("button", hx_post=True)
    assert [" ".join(one.text.split()) for one in listed if "Played" in one.text] == [
        "Played The Ferry with No Name"
    ]
    tonight.do("undo")
    assert "Played" not in panel(tonight, "scenes").text


def test_a_cue_of_a_scene_that_is_over_does_nothing(tonight):
    first = begin(tonight, "A Muddle in Puddlebrook")
    begin(tonight, "Catch That Drip!")
    assert tonight.post("cue", cue=first.cues[1].key).status_code == 422


def test_a_scene_is_still_a_cast_to_bring_on(tonight):
    honey = begin(tonight, "Trouble at the Honey Tree")
    wolf = next(
        one for one in tonight.game.adventures[0].encounters if "Wolf" in in_english(one.name)
    )
    tonight.do("start_prepared", scene=wolf.key)
    table = tonight.game.table
    assert (table.scene, table.round, len(table.creatures)) == (honey.key, 1, 3)


def test_each_tip_comes_once_and_only_in_our_adventure(tonight):
    moves = {
        "look": ("apply", {"who": "Mira", "condition": "frozen"}),
        "specks": ("speck", {"who": "Mira"}),
        "overwhelmed": ("speck", {"who": "Theo"}),
        "rest": ("long_rest", {}),
    }
    tonight.do("apply", who="Theo", condition="stuck")
    assert tonight.game.tip == ""
    begin(tonight, "A Muddle in Puddlebrook")
    for expected in (list(moves), [""] * len(TIPS)):
        shown = []
        for do, fields in moves.values():
            if fields == {"who": "Theo"}:
                tonight.do("correct", who="Theo", number="specks", value=2)
            tonight.do(do, **fields)
            shown.append(tonight.game.tip)
            assert bool(tonight.page().all(id="nudge-tip")) == bool(shown[-1])
            tonight.do("dismiss_tip")
        assert shown == expected


def test_a_family_that_wants_only_the_tracker_sees_no_script(evening):
    scripts.scene(evening.party, "Ambush", cast=[{"name": "Imp"}])
    assert [line.attrs["id"] for line in evening.page().one(id="tray").children] == ["nudge-story"]


def test_a_place_needs_no_adventure(evening):
    evening.do("go_to", place="cave")
    for client, path in ((evening.tv(), "table/"), (evening.child("Mira"), "hero/")):
        assert "places/cave.svg" in evening.page(client, path).one("img").attrs["src"]


def test_our_adventure_can_give_every_condition_by_either_road():
    scenes = adventure.scripts()
    for skipped in ("reeds", "cave"):
        played = [one for one in scenes if one.scene.key != one.scene.adventure.key_of(skipped)]
        assert len(played) == len(scenes) - 1
        named = [cue.power for one in played for cue in one.cues if cue.power]
        named += [id for one in played for member in one.cast for id in member.powers]
        given = {BOOK.powers[id].condition for id in named}
        assert given >= {rule.id for rule in BOOK.applicable}
        assert any(BOOK.powers[id].speck == "leave" for id in named)
    assert len([one for one in scenes if one.scene.chapter]) == 3


@pytest.mark.thorough
@pytest.mark.parametrize("way", adventure.WAYS)
@pytest.mark.parametrize("styled", [True, False])
def test_each_of_its_encounters_takes_two_to_four_rounds(way, styled):
    for name, roles in adventure.encounters().items():
        for size in adventure.SIZES:
            rounds = adventure.average(roles, size, way, styled=styled, parties=300)
            assert 2 <= rounds <= 4, (name, size)


def test_the_welcome_page_offers_our_adventure_first_and_once(db):
    evening = Evening()
    form = evening.client.get("/welcome/").content.decode()
    assert form.index("Start the adventure") < form.index("Start playing")
    data = {"name": "Owls", "hero4-name": "Pip", "hero4-max_hp": 10, "adventure": 1}
    for _ in range(2):
        table = evening.client.post("/welcome/", data, follow=True)
    assert b"Begin the adventure" in table.content
    assert evening.narrator.parties.get(name="Owls").adventures.get().tale == "smudge"
