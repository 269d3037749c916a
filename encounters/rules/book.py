"""The game's numbers and vocabularies."""

from typing import Literal, NamedTuple, get_args

DC = 12
INSPIRED_BONUS = 2
MAX_SPECKS = 3
MAX_HOPE = 9
MAX_HP = 999
MAX_TURNS = 99
MAX_DC = 99
DEFAULT_DODGE = 10
STARTING_HOPE = 1
SUGGESTED_HP = 10
MAX_HEROES = 12
MAX_CREATURES = 50
MAX_WAITING = 20  # for anyone: asked checks, owed dice and rolls to resist, of each
MAX_HOLDINGS = 24  # different powers and items for anyone
MAX_COUNT = 99  # of one item, and uses of one power
MAX_HEARTS = 8
DICE = (4, 6, 8, 10, 12)
DEFAULT_DIE = 6
NAME_LENGTH = 40

Stat = Literal["might", "swift", "keen", "warm", "brave"]
Skill = Literal["sense", "see_through"]
Mood = Literal["clear", "shaken", "frightened", "overwhelmed"]
TurnPart = Literal["move", "action", "quick"]
Edge = Literal["advantage", "disadvantage"]
Encouragement = Literal["hug", "joke", "cheer", "memory", "tale"]
Pronoun = Literal["", "he", "she", "they"]
Mark = Literal["hidden", "glimpsed", "corrupted", "friend", "companion"]
Place = Literal[
    "meadow", "village", "cottage", "forest", "river", "marsh",
    "camp", "cave", "peaks", "gloom", "beach", "castle",
    "moon", "clouds", "seabed", "cake", "desert", "jungle", "library", "fair",
]  # fmt: skip
Source = Literal["book", "ours", "family"]  # a family's words are never translated
Deed = Literal["heart", "step", "reveal", "free", "hope", "gift"]  # what a script's words can do
Fillings = tuple[tuple[str, str], ...]  # the names and answers for a passage's {places}
Duration = int | Literal["open"] | None  # None is the usual duration
# The rolls that wait. "surge" is the d6 for new HP, and "amount" a die for damage or healing.
RollKind = Literal[
    "surge", "hold_fast", "endure", "shake_off", "snap_out", "check", "resist", "amount"
]
Purpose = RollKind | Literal["attack", "escape", "courage", "befriend"]
QuestionKind = Literal["fire", "hope", "look", "idea", "keep"]

STATS: tuple[Stat, ...] = get_args(Stat)
SKILLS: tuple[Skill, ...] = get_args(Skill)
MOODS: tuple[Mood, ...] = get_args(Mood)
TURN_PARTS: tuple[TurnPart, ...] = get_args(TurnPart)
ENCOURAGEMENTS: tuple[Encouragement, ...] = get_args(Encouragement)
EDGES: tuple[Edge, ...] = get_args(Edge)
PLACES: tuple[Place, ...] = get_args(Place)
MARKS: tuple[Mark, ...] = get_args(Mark)

# The three conditions that have code of their own, beside their entries in `book_conditions`.
CHARMED = "charmed"
OVERWHELMED = "overwhelmed"
INSPIRED = "inspired"


class Range(NamedTuple):
    low: int
    high: int


STAT_RANGE = Range(-5, 10)
STEPS = Range(2, 12)  # of a track
SLIPS = Range(0, 12)  # that it allows, where none means any number
# Every number that the narrator can correct (7.1).
NUMBERS: dict[str, Range] = {
    "hp": Range(0, MAX_HP),
    "max_hp": Range(1, MAX_HP),
    "specks": Range(0, MAX_SPECKS),
    "hope": Range(0, MAX_HOPE),
    "dodge": Range(1, MAX_DC),
    **{str(stat): STAT_RANGE for stat in STATS},
}


# Wherever words are stored, this and an id stand for a passage that we ship, in any language.
# Unicode sets it aside for such a use, so it is in nobody's own words.
PASSAGE = "\ufdd0"


def passage(id: str) -> str:
    return PASSAGE + id
