"""The quick way to write a tale."""

import pytest

from encounters import limits
from encounters.adventures import quick
from encounters.archive import gaps
from encounters.models import Adventure, CastMember, Scene
from encounters.models.library import PICTURES
from encounters.play.store import adventures, scripts
from encounters.rules import book
from encounters.rules.troubles.book_conditions import BOOK
from encounters.wording.stored import read_aloud
from tests.harness.evening import Evening
from tests.harness.forms import edit, filled_in
from tests.tools import adventure

LINES = {"wrong": "The spoons had gone.", "journey": "Off!", "showdown": "Mine!", "home": "Tea."}


def write(evening, **typed):
    return edit(evening, f"{evening.url}adventures/quick/", **LINES | typed)


def test_four_lines_begin_a_whole_tale_that_plays_to_its_end(evening):
    assert write(evening, place="moon").url == evening.url
    (tale,) = evening.game.adventures
    wrong, journey, showdown, home = tale.scenes
    assert (tale.name, evening.game.table.shown.words) == ("The spoons had gone", LINES["wrong"])
    assert journey.slips and home.bedtime and journey.place == showdown.place == "moon"
    assert all(cue.miss for scene in tale.scenes for cue in scene.cues if cue.kind == "roll")
    assert not list(gaps.of(scripts.of(Adventure.objects.get()), BOOK.powers))

    evening.do("cue", cue=wrong.cues[0].key, who="Mira", words="A piano")
    evening.do("begin_scene", scene=showdown.key)
    assert evening["Robot"].hp == 8
    evening.do("begin_scene", scene=home.key)
    evening.do("cue", cue=home.cues[0].key)
    shown = evening.game.table.shown
    assert read_aloud(shown.words, shown.fillings).endswith("“A piano”.")
    evening.do("cue", cue=home.cues[1].key)
    assert evening.game.table.ended == [tale.key]


@pytest.mark.parametrize(
    ("typed", "name", "picture"),
    [
        ({}, "Shadow Fox", "shadowfox"),
        ({"showdown": "Two DRAGONS!", "wrong": "A goose"}, "Dragon", "dragon"),
        ({"showdown": "The Frostfang Wolf sat in the drips."}, "Frostfang Wolf", "wolf"),
        ({"wrong": "Mayor Bramblewick had no hat.", "place": "beach"}, "Crab", "crab"),
        ({"foe": "Nigel", "showdown": "He was a troll."}, "Nigel", "troll"),
    ],
)
def test_its_creature_fits_the_words_or_else_the_place(evening, typed, name, picture):
    write(evening, **typed)
    foe = CastMember.objects.get(friend=False)
    assert (foe.name, foe.picture) == (name, picture)


def test_every_place_has_a_creature():
    assert quick.LOCALS.keys() == {*book.PLACES} and {*quick.LOCALS.values()} <= PICTURES.keys()


def test_it_lasts_as_long_as_ours_and_is_as_often_a_scrape():
    lines = quick.Lines(**LINES, place="forest")
    for script in quick.scripts_for(Adventure(name="Spoons"), lines)[1:3]:
        (scene,) = adventures.tale(Adventure(), [script]).scenes
        roles = [adventures.role(member, BOOK) for member in script.cast]
        (low, high), found = adventure.measured(adventure.Setup(scene, roles), 100)
        assert all(low <= mean <= high for means in found.values() for mean in means), found


def test_it_is_written_once_and_a_problem_loses_nothing(evening, monkeypatch):
    monkeypatch.setattr(limits, "ADVENTURES", 1)
    assert filled_in(write(evening, home=""))["wrong"] == LINES["wrong"]
    url = f"{evening.url}adventures/quick/"
    form = filled_in(evening.client.get(url)) | LINES
    for home in ("Tae.", "Tae.", "Tea."):
        evening.client.post(url, form | {"home": home})
    assert [scene.words for scene in Scene.objects.all()] == [*LINES.values()]
    assert "room for 1 adventures" in write(evening).text


def test_with_no_hero_yet_it_waits(db):
    nobody = Evening()
    assert write(nobody).status_code == 302
    assert len(nobody.game.adventures) == 1 and not nobody.game.table.scene


def test_one_of_ours_begins_from_its_cover(evening):
    evening.client.post(f"{evening.url}prepared/", {"tale": "smudge", "begin": "1"})
    assert evening.game.under_way[0].origin == "smudge"
