"""Playing from a script."""

from encounters.rules.story.tips import TIPS
from encounters.tales.passages import in_english
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.panels import panel


def begin(evening, name):
    (scene,) = [one for one in evening.game.adventures[0].scenes if in_english(one.name) == name]
    evening.do("begin_scene", scene=scene.key)
    return scene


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
    onward = [one.attrs["hx-post"] for one in tonight.page().one(id="onward").all("button")]
    choices = [cue for cue in ferry.cues if cue.kind == "choice"]
    assert onward == [f"tap/?do=begin_scene&scene={c.leads_to}&choice={c.key}" for c in choices]
    tonight.do("begin_scene", scene=choices[1].leads_to, choice=choices[1].key)
    assert [one.of for one in tonight.game.table.memories] == [choices[1].key]
    listed = panel(tonight, "scenes").all("button", hx_post=True)
    assert [" ".join(one.text.split()) for one in listed if "Played" in one.text] == [
        "Played The Ferry with No Name"
    ]
    tonight.do("undo")
    assert not tonight.game.table.memories and "Played" not in panel(tonight, "scenes").text


def test_a_cue_of_a_scene_that_is_over_does_nothing(tonight):
    first = begin(tonight, "A Muddle in Puddlebrook")
    begin(tonight, "Catch That Drip!")
    assert tonight.post("cue", cue=first.cues[1].key).status_code == 422


def test_a_scene_is_still_a_cast_to_bring_on(tonight):
    honey = begin(tonight, "Trouble at the Honey Tree")
    wolf = next(
        one for one in tonight.game.adventures[0].with_a_cast if "Wolf" in in_english(one.name)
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


def test_the_welcome_page_offers_our_adventure_first_and_once(db):
    evening = Evening()
    form = evening.client.get("/welcome/").content.decode()
    assert form.index("Start the adventure") < form.index("Start playing")
    data = {"name": "Owls", "hero4-name": "Pip", "hero4-max_hp": 10, "adventure": 1}
    for _ in range(2):
        table = evening.client.post("/welcome/", data, follow=True)
    assert b"One drizzly morning" in table.content
    owls = Evening(evening.narrator, evening.narrator.parties.get(name="Owls"))
    assert owls.party.adventures.get().tale == "smudge" and len(owls.game.log) == 1
    assert owls.party.heroes.get().style
