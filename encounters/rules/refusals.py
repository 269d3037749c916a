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
    LAST_PLAYER = auto()
    TAGGING_ALONG = auto()
    TOO_MANY_CREATURES = auto()
    IN_PLAIN_SIGHT = auto()
    FOR_HEROES = auto()
    FOR_CREATURES = auto()
    OUT_OF_RANGE = auto()
    # Rolls
    NO_DIE = auto()
    PLAIN_DIE = auto()
    D6_FIRST = auto()
    ROLL_FIRST = auto()
    ROLL_DONE = auto()
    ROLL_STANDS = auto()
    NOBODY_TO_ASK = auto()
    TOO_MANY_ROLLS = auto()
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
    NARRATOR_ENDS_TURNS = auto()
    ORDER_INCOMPLETE = auto()
    NO_ORDER = auto()
    ENCOUNTER_UNDER_WAY = auto()
    NO_HERO = auto()
    REST_IN_ENCOUNTER = auto()
    NO_TRACK = auto()
    NO_TALE = auto()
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
    # Powers and things
    NO_SUCH_POWER = auto()
    NOT_IN_THE_BACKPACK = auto()
    NO_USES = auto()
    NO_TARGET = auto()
    ONE_TARGET = auto()
    ONLY_ITS_USER = auto()
    FOES_ONLY = auto()
    TRAPS_DONT_AIM = auto()
    BACKPACK_FULL = auto()
    TOO_MANY_OF_IT = auto()
    HANDS_TO_A_HERO = auto()
    NOT_AN_ITEM = auto()
    ONE_IDEA = auto()
    # Kindness
    HEROES_BEFRIEND = auto()
    ALREADY_A_FRIEND = auto()
    NO_COMPANION = auto()
    NAME_TAKEN = auto()
    GIFT_PICKED = auto()
    NOT_IN_THE_WARDROBE = auto()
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
    LIBRARY_FULL = auto()
    SCENE_REMOVED = auto()
    LEFT_THE_PARTY = auto()
    TOO_MANY_SEATS = auto()
    PARTY_FULL = auto()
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
