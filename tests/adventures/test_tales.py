"""What we ship is found by id: a tale is a folder, and it can be rewritten."""

import json
import shutil

import pytest
from django.utils.translation import trans_real

from encounters import limits
from encounters.archive import format_2, sharing
from encounters.models import Creature, Scene
from encounters.play.store import reading
from encounters.play.store.scripts import of
from encounters.rules.book import PASSAGE
from encounters.tales import passages, shelf
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.files import export, import_party
from tests.harness.forms import edit
from tests.tools.catalogues import checks as catalogue_checks
from tests.tools.catalogues import files

KITE = {
    "name": "The Lost Kite",
    "about": "It went over the hedge.",
    "cover": {"place": "meadow", "picture": "bat"},
    "scenes": [{"key": "hedge", "name": "Over the Hedge", "words": "Off it flew."}],
}


class Shelf:
    """A copy of ours, to rewrite."""

    def __init__(self, folder, settings):
        self.folder, self.settings = folder, settings

    def write(self, id, script):
        """Returns what `scripts/translate` would ask for in German."""
        (self.folder / id).mkdir(exist_ok=True)
        (self.folder / id / "tale.json").write_text(json.dumps(script))
        files.retire_lost_passages(self.folder / id)
        self.forget()
        place = self.folder / id / "locale"
        template = files.templates()[place]
        files.bring_up_to_date("de", place, template)
        self.settings.LOCALE_PATHS = [files.FOLDER, *self.folder.glob("*/locale")]
        trans_real.gettext_module._translations.clear()
        return list(catalogue_checks.faults(files.read("de", place), template))

    def smudge(self):
        return json.loads((self.folder / "smudge/tale.json").read_bytes())

    def forget(self):
        """As a restart would."""
        shelf.tales.cache_clear()
        passages.english.cache_clear()
        reading._games._kept.clear()


@pytest.fixture
def ours(tmp_path, monkeypatch, settings):
    shutil.copytree(shelf.FOLDER / "smudge", tmp_path / "smudge")
    monkeypatch.setattr(shelf, "FOLDER", tmp_path)
    copy = Shelf(tmp_path, settings)
    yield copy
    copy.forget()


def in_german(evening, path):
    tv = evening.tv()
    tv.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    return evening.page(tv, path).text


@pytest.mark.parametrize("id", shelf.tales())
def test_each_tale_is_sound_and_its_ids_fit(evening, id):
    evening.client.post(f"{evening.url}prepared/", {"tale": id})
    row = evening.party.adventures.get(tale=id)
    assert len(sharing.read(sharing.write(row)).file.adventure.scenes) == len(of(row))
    keys = [part.key for script in of(row) for part in (script.scene, *script.parts)]
    assert len(keys) == len(set(keys)), "Each key in a tale is its own."
    assert max(map(len, shelf.tales()[id].english)) < limits.PASSAGE_LENGTH and len(id) <= 20


def test_every_passage_that_was_released_is_still_there():
    assert format_2._shipped()["passages"].keys() <= passages.english().keys()


def test_a_second_tale_is_a_folder(tonight, ours):
    assert len(ours.write("kite", KITE)) == 4, "Its words are missing in German."
    assert "The Lost Kite" in tonight.page(None, "prepared/").text
    tonight.client.post(f"{tonight.url}prepared/", {"tale": "kite"})
    tonight.do("begin_scene", scene=tonight.game.adventures[1].scenes[0].key)
    moved = import_party(tonight, export(tonight))
    assert "Off it flew." in moved.page(None, "storybook/").text


def test_a_rewritten_tale_keeps_a_familys_place_edits_and_book(tonight, ours):
    first, second, third = tonight.game.adventures[0].scenes[:3]
    edit(tonight, f"{tonight.url}prepared/{third.key}/", name="Our honey tree")
    for scene in (first, second):
        tonight.do("begin_scene", scene=scene.key)
    book = in_german(tonight, "storybook/")

    script = ours.smudge()
    lost = script["scenes"].pop(0)
    script["scenes"][0]["words"] += " Mended."
    script["scenes"][1] |= {"name": "Renamed by us", "notes": "Better notes."}
    script["scenes"].insert(1, KITE["scenes"][0])
    faults = ours.write("smudge", script)
    assert sorted(fault.split(":")[0] for fault in faults) == ["missing"] * 2 + ["stale"] * 3

    # A translator finds each old translation in place, and has only to look it over.
    place = ours.folder / "smudge/locale"
    catalogue = files.read("de", place)
    for message in catalogue:
        message.flags.discard("fuzzy")
    files.save(catalogue, files.written("de", place))
    assert ours.write("smudge", script) == [fault for fault in faults if "missing" in fault]

    assert in_german(tonight, "storybook/") == book
    english = tonight.page(None, "storybook/").text
    assert "Mended." in english and lost["words"].splitlines()[0] in english
    now = tonight.game.adventures[0].scenes
    assert tonight.game.table.scene == now[0].key == second.key
    assert [passages.in_english(words) for words in (now[1].name, now[2].name, now[2].notes)] == [
        *("Over the Hedge", "Our honey tree", "Better notes.")
    ]


def test_a_familys_words_are_never_translated(evening):
    typed = {"name": "The Smudge", "words": f"Goodnight {PASSAGE}smudge/tale.name"}
    edit(evening, f"{evening.url}prepared/new/", kind="story", **typed)
    evening.do("begin_scene", scene=Scene.objects.get().key)
    evening.do("new_creature", called="Frostfang Wolf", hp=3, picture="wolf")
    evening.do("apply", who="Mira", condition="stuck", cause="Ice Breath")
    for words in ("The Smudge", "Goodnight smudge/tale.name", "Frostfang Wolf", "Ice Breath"):
        assert words in in_german(evening, "table/") + in_german(evening, "storybook/")


def test_a_party_stores_only_what_it_changed_and_takes_it_along(tonight):
    opening = scripts.called(tonight.party, "A Muddle in Puddlebrook")
    (mayor, _), url = opening.cast, f"{tonight.url}prepared/{opening.scene.key}/"
    untouched = tonight.game.adventures
    gone = {f"cues-{opening.cues[2].key}-kind": "", f"cast-{mayor.key}-name": "Mayor Gran"}
    edit(tonight, url, **gone)
    second, third = untouched[0].scenes[1:3]
    edit(tonight, f"{tonight.url}prepared/{second.key}/", remove="1")
    edit(tonight, f"{tonight.url}adventures/{opening.scene.adventure_id}/", up=third.key)
    hopper = Creature.objects.get(origin="hopper")
    edit(tonight, f"/library/{hopper.pk}/", keen="3")

    for house in (tonight, import_party(tonight, export(tonight))):
        honey, muddle = of(house.party.adventures.get())[:2]
        assert [one.keen for one in honey.cast] == [3, 3] and not honey.scene.pk
        assert [str(one) for one in muddle.cast] == ["Mayor Gran", "Mrs Dabble"]
        assert (
            len(muddle.cues) == 3
            and len(house.game.adventures[0].scenes) == len(untouched[0].scenes) - 1
        )
    edit(tonight, url, recue=opening.cues[2].key)
    assert tonight.game.adventures[0].scenes[1] == untouched[0].scenes[0]


def test_moving_a_scene_makes_a_new_version(tonight):
    before, row = tonight.game, tonight.party.adventures.get()
    edit(tonight, f"{tonight.url}adventures/{row.pk}/", up=before.adventures[0].scenes[1].key)
    assert tonight.game.version == before.version + 1
    assert tonight.game.adventures[0].scenes[0] == before.adventures[0].scenes[1]


def test_each_party_keeps_following_its_own_wolf_after_an_import(tonight):
    def wolf_of(house):
        return scripts.called(house.party, "The Wolf at the Pass").cast[0].keen

    cousin = Evening(Pip={})
    scripts.smudge(cousin.party)
    edit(cousin, f"/library/{cousin.narrator.creature_set.get(origin='wolf').pk}/", keen="3")
    arrived = import_party(tonight, export(cousin))
    again = import_party(Evening(Fen={}), export(arrived))
    assert [wolf_of(house) for house in (tonight, arrived, again)] == [0, 3, 3]
