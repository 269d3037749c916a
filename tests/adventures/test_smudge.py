"""The Smudge's cues do what their words say, and what the children say comes back."""

import pytest

from encounters.rules.story import beats
from encounters.tales import shelf
from encounters.wording.stored import read_aloud


class Telling:
    """Plays the tale by the keys that its script has."""

    def __init__(self, evening):
        self.evening, self.key = evening, evening.party.adventures.get().key_of

    @property
    def table(self):
        return self.evening.game.table

    @property
    def heard(self):
        return read_aloud(self.table.shown.words, self.table.shown.fillings)

    @property
    def offered(self):
        game = self.evening.game
        return [cue.key for cue in beats.offered(game.table, game.under_way[1])]

    def begin(self, scene):
        self.evening.do("begin_scene", scene=self.key(scene))

    def play(self, cue, **fields):
        assert self.key(cue) in self.offered
        self.evening.do("cue", cue=self.key(cue), **fields)


@pytest.fixture
def tale(tonight):
    return Telling(tonight)


def test_each_night_has_one_fight_at_most_a_way_to_bed_and_a_close():
    nights = []
    for scene in shelf.tales()["smudge"].scenes:
        if "chapter" in scene:
            nights.append([])
        nights[-1].append(scene)
    for night in nights:
        assert [scene.get("kind") for scene in night].count("encounter") <= 1
        assert any("bedtime" in scene for scene in night)
        assert all("miss" in cue for one in night for cue in one["cues"] if cue["kind"] == "roll")
    closes = [night[-1]["cues"][-1] for night in nights]
    assert [cue.get("rest", cue["kind"]) for cue in closes] == [*["long_rest"] * 4, "ending"]


def test_drip_comes_out_when_the_words_say_so(tale, tonight):
    tale.begin("bushes")
    assert tonight["Drip the Inkling"].hidden
    tale.play("bushes-words")
    assert not tonight["Drip the Inkling"].hidden


@pytest.mark.parametrize(("scene", "foe"), [("siren", "Marsh Siren"), ("wolf", "Frostfang Wolf")])
def test_words_for_a_song_or_a_name_fill_a_heart(tale, tonight, scene, foe):
    tale.begin(scene)
    tale.play(f"{scene}-question", who="Mira", words="Pickle")
    assert tonight[foe].hearts == 1


@pytest.mark.parametrize("cue", ["reeds-solved", "cave-solved", "wisps-solved", "climb-scarf"])
def test_a_solved_puzzle_or_the_scarf_fills_a_step(tale, cue):
    tale.begin(cue.partition("-")[0])
    tale.play(cue)
    assert tale.table.filled == 1


@pytest.mark.parametrize(
    ("asked", "scene", "cue"),
    [
        ("supper", "smudge", ""),
        ("ferry", "bong", ""),
        ("granny", "edge", "edge-better"),
        ("wolf", "den", ""),
        ("once", "once", "once-words"),
    ],
)
def test_an_answer_comes_back(tale, asked, scene, cue):
    tale.begin(asked)
    tale.play(f"{asked}-question", who="Mira", words="Pickle")
    tale.begin(scene)
    if cue:
        tale.play(cue)
    assert "“Pickle”" in tale.heard


def test_the_smudges_last_word_can_be_tricked(tale, tonight):
    tale.begin("smudge")
    for cue in ("smudge-shout", "smudge-shout", "smudge-last"):
        tale.play(cue)
    tale.play("smudge-ask")
    tale.play("smudge-done")
    assert tonight["The Great Big NO"].friend and "opened its arms" in tale.heard


def test_the_last_words_end_the_tale(tale):
    tale.begin("bong")
    tale.play("bong-words")
    assert tale.table.ended and not tale.table.scene and tale.heard.endswith("BONG.")
