"""The pages that write an adventure."""

from unittest import mock

import pytest

from encounters import limits
from encounters.models import Adventure, CastMember, Creature, Cue, Scene
from encounters.play import store
from encounters.rules.book import PASSAGE
from tests.harness import scripts
from tests.harness.forms import edit, filled_in


def test_a_scene_is_written_with_its_cues_and_played(evening):
    edit(evening, f"{evening.url}adventures/new/", name="The lost kite")
    new = f"{evening.url}adventures/{Adventure.objects.get().pk}/new/"
    roll = {
        "cues-new-kind": "roll",
        "cues-new-stat": "swift",
        "cues-new-label": "Climb",
        "cues-new-treasure": "gem",
    }
    gran = {"cast-new-name": "Gran", "cast-new-friend": "on"}
    again = edit(evening, new, name="Up a tree", words="It flapped.", more="1", **roll, **gran)
    edit(evening, again["Location"], **{"cues-new-kind": "treasure", "cues-new-treasure": "gem"})
    scene = evening.game.adventures[0].scenes[0]
    assert [(cue.kind, cue.power) for cue in scene.cues] == [("roll", ""), ("treasure", "gem")]

    evening.do("begin_scene", scene=scene.key)
    evening.do("cue", cue=scene.cues[0].key)
    assert not evening.game.table.in_encounter and evening["Gran"].picture != "critter"
    assert [(roll.stat, roll.purpose) for roll in evening.waiting("Mira")] == [("swift", "Climb")]


def test_a_cue_that_lacks_something_says_so_and_loses_nothing(evening):
    page = edit(evening, f"{evening.url}prepared/new/", notes="Mine", **{"cues-new-kind": "riddle"})
    assert b"This cue needs it" in page.content and filled_in(page)["notes"] == "Mine"
    assert not Adventure.objects.exists()


def as_sent(page):
    return {name: value.replace("\n", "\r\n") for name, value in filled_in(page).items()}


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_saving_our_scenes_untouched_changes_nothing(tonight, language):
    scripts.dealt(tonight.party)
    before = tonight.game.adventures
    for scene in (*before[0].scenes[:3], *before[1].scenes):
        url = f"{tonight.url}prepared/{scene.key}/"
        page = tonight.client.get(url, headers={"accept-language": language})
        assert PASSAGE not in page.text and 'class="gap"' not in page.text
        # The device's language may change in between.
        assert tonight.client.post(url, as_sent(page)).status_code == 302
    assert tonight.game.adventures == before and not Scene.objects.exists()


def test_a_cast_follows_the_library_but_for_what_it_overrides(evening):
    wolf = Creature.objects.get(name="Frostfang Wolf")
    edit(evening, f"{evening.url}prepared/new/", add=wolf.pk)
    sheet = evening.url + scripts.page_of(CastMember.objects.get())
    edit(evening, sheet, max_hp="20")
    for hp in ("20", "16"):
        edit(evening, f"/library/{wolf.pk}/", max_hp=hp, dodge="15", powers=["gaze"])
    assert b"except for: Max HP" in evening.client.get(sheet).content

    wolf.delete()
    evening.do("begin_scene", scene=Scene.objects.get().key)
    played = evening["Frostfang Wolf"]
    assert (played.hp, played.dodge, [held.kind for held in played.holdings]) == (20, 15, ["gaze"])


def test_saving_a_scene_of_fifty_rows_reloads_the_party_once(evening):
    cues = [{"kind": "roll"}] * limits.CUES
    cast = [{"name": f"Imp {n}"} for n in range(50)]
    scene = scripts.scene(evening.party, "Horde", cast=cast, cues=cues)
    url = f"{evening.url}prepared/{scene.key}/"
    form = filled_in(evening.client.get(url)) | {"name": "Swarm"}
    with mock.patch.object(store, "load", wraps=store.load) as load:
        assert evening.client.post(url, form).status_code == 302
    assert (load.call_count, evening.game.adventures[0].scenes[0].name) == (1, "Swarm")
    assert (CastMember.objects.count(), Cue.objects.count()) == (50, limits.CUES)


def test_scenes_are_reordered_and_a_removed_adventure_comes_back(evening):
    first, second = (scripts.scene(evening.party, name) for name in ("One", "Two"))
    url = f"{evening.url}adventures/{first.adventure_id}/"
    edit(evening, url, up=second.key)
    before = evening.game.adventures
    assert [scene.name for scene in before[0].scenes] == ["Two", "One"]
    edit(evening, url, remove="1")
    assert evening.game.adventures == ()
    back = {"kind": "adventure", "bring_back": first.adventure_id}
    evening.client.post(f"{evening.url}prepared/", back)
    assert evening.game.adventures == before


def test_the_limits_are_told_and_ours_and_ended_tales_count_toward_none(tonight, monkeypatch):
    monkeypatch.setattr(limits, "ADVENTURES", 1)
    first = edit(tonight, f"{tonight.url}adventures/new/", name="One")["Location"]
    edit(tonight, first, name="Only scene")
    for path in ("adventures/new/", "prepared/new/"):
        assert b"room for 1 adventures" in edit(tonight, tonight.url + path, name="More").content
    tonight.do("begin_scene", scene=Scene.objects.get().key)
    tonight.do("end_tale")
    assert edit(tonight, f"{tonight.url}adventures/new/", name="Two").status_code == 302
    for row in tonight.party.adventures.exclude(name="Two"):
        edit(tonight, f"{tonight.url}adventures/{row.pk}/", remove="1")
        tonight.client.post(f"{tonight.url}prepared/", {"kind": "adventure", "bring_back": row.pk})
    assert len(tonight.game.adventures) == 3


def test_a_removed_creature_and_cue_come_back_whole(evening):
    cast, cues = [{"name": "Imp", "notes": "Shy"}], [{"kind": "riddle", "words": "What am I?"}]
    scene = scripts.scene(evening.party, "Den", cast=cast, cues=cues)
    url, before = f"{evening.url}prepared/{scene.key}/", evening.game.adventures
    imp, riddle = scene.cast.get(), scene.cues.get()
    edit(evening, url, **{f"cast-{imp.key}-DELETE": "on", f"cues-{riddle.key}-kind": ""})
    (now,) = evening.game.adventures
    assert (now.with_a_cast, now.scenes[0].cues) == ((), ())
    assert b"bring back Imp" in evening.client.get(url).content
    edit(evening, url, recast=imp.key)
    edit(evening, url, recue=riddle.key)
    assert evening.game.adventures == before and scene.cast.get().notes == "Shy"


def test_a_cue_keeps_its_words_while_it_is_of_another_kind(evening):
    scene = scripts.scene(evening.party, "Den", cues=[{"kind": "riddle", "words": "What am I?"}])
    for kind in ("rest", "riddle"):
        edit(
            evening,
            f"{evening.url}prepared/{scene.key}/",
            **{f"cues-{scene.cues.get().key}-kind": kind},
        )
    assert (scene.cues.get().kind, scene.cues.get().words) == ("riddle", "What am I?")


@pytest.mark.parametrize(
    ("typed", "says"),
    [({"cast-new-max_hp": "40"}, b"a name"), ({"cues-new-words": "Boo"}, b"this cue does")],
)
def test_a_half_filled_row_is_asked_about_and_not_dropped(evening, typed, says):
    page = edit(evening, f"{evening.url}prepared/new/", **typed)
    assert says in page.content and filled_in(page).items() >= typed.items()
