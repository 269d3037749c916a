"""Why a move is not allowed. `wording` puts it into words."""

from enum import Enum, auto
from typing import NamedTuple

from .book import Range
from .rulebook import ConditionRule


class Reason(Enum):
    # Who is at the table
    GONE = auto()
    AWAY = auto()
    OUT = auto()
    ALREADY_HERE = auto()
    WENT_HOME = auto()
    LAST_HERO = auto()
    TOO_MANY_CREATURES = auto()
    FOR_HEROES = auto()
    FOR_CREATURES = auto()
    OUT_OF_RANGE = auto()
    # Rolls
    NO_DIE = auto()
    PLAIN_D6 = auto()
    D6_FIRST = auto()
    ROLL_FIRST = auto()
    ROLL_DONE = auto()
    ROLL_STANDS = auto()
    NOBODY_TO_ASK = auto()
    TOO_MANY_ROLLS = auto()
    TOO_MANY_HITS = auto()
    QUESTION_DONE = auto()
    ATTACKS_SELF = auto()
    ATTACKS_CHARMER = auto()
    # Turns
    NOT_THEIR_TURN = auto()
    ASLEEP = auto()
    BLOCKED = auto()
    SPENT = auto()
    HAS_HAD_TURN = auto()
    MOVED_ON = auto()
    ORDER_INCOMPLETE = auto()
    NO_ORDER = auto()
    ENCOUNTER_UNDER_WAY = auto()
    NO_HERO = auto()
    REST_IN_ENCOUNTER = auto()
    # Conditions
    NO_SUCH_CONDITION = auto()
    FOLLOWS_SPECKS = auto()
    TAKES_NO_DURATION = auto()
    NEEDS_DURATION = auto()
    CHARMS_SELF = auto()
    NO_TRICK = auto()
    NOT_HELD = auto()
    WORN_OFF = auto()
    NOTHING_TO_ESCAPE = auto()
    ESCAPE_NEXT_TURN = auto()
    ESCAPE_STAT = auto()
    TAKES_A_FRIEND = auto()
    NOT_NEEDED = auto()
    # Specks and Hope
    COURAGE_NEXT_TURN = auto()
    SPECKS_FULL = auto()
    NO_SPECKS = auto()
    HOPE_FULL = auto()
    NO_HOPE = auto()
    # Around the rules: taps, undo and seats
    MUDDLED = auto()
    NEVER_ARRIVED = auto()
    RESTING = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOT_THE_NEWEST = auto()
    NOT_THEIR_MOVE = auto()
    LEFT_THE_LIBRARY = auto()
    PLAN_REMOVED = auto()
    LEFT_THE_PARTY = auto()
    TOO_MANY_SEATS = auto()
    NOT_ASKING = auto()
    ADDRESS_GONE = auto()


class Why(NamedTuple):
    reason: Reason
    who: str = ""  # this and `other` are names
    other: str = ""
    condition: ConditionRule | None = None
    terms: tuple[str, ...] = ()  # stats, numbers or parts of a turn
    range: Range | None = None
    most: int = 0
    roll: str = ""  # the waiting roll that stands in the way


class Refusal(Exception):  # noqa: N818 - the game's word, and no error
    def __init__(self, why: Why | Reason) -> None:
        super().__init__(why)
        self.why = why if isinstance(why, Why) else Why(why)


def refuse_if(why: Why | None) -> None:
    if why:
        raise Refusal(why)


def require_range(term: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal(Why(Reason.OUT_OF_RANGE, terms=(term,), range=Range(low, high)))
