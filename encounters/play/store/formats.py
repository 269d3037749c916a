"""A table and an event as the database and an export hold them.

These shapes stand apart from the rules' own classes, so that those can change freely. Once a
format is released, changing it takes a new version and a step in `archive.upgrades`.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct, field

from encounters.rules import events, pictures
from encounters.rules.book import (
    PLACES,
    Deed,
    Edge,
    Fillings,
    Pronoun,
    Purpose,
    QuestionKind,
    RollKind,
    Skill,
    Source,
    Stat,
    TurnPart,
)
from encounters.rules.events import Audience, Event, Kind
from encounters.rules.powers.definition import Change, Power, Reach, Refill, Shelf, Speck, Takes
from encounters.rules.rulebook import Rulebook
from encounters.rules.table import Deal, Effect, Friend, Memory, Shown, Stakes, Table
from encounters.rules.troubles.made_up import Lasts, MadeUp

Place = Annotated[str, msgspec.Meta(pattern=rf"^({'|'.join(PLACES)}){pictures.DRAWN}\Z")]

VERSION = 3


class Stored(Struct, forbid_unknown_fields=True, gc=False):
    pass


class StoredMadeUp(Stored, omit_defaults=True):
    id: str
    name: str
    picture: str
    for_child: str = ""
    blocks: tuple[TurnPart, ...] = ()
    attacks: Edge | None = None
    checks: Edge | None = None
    attacked: Edge | None = None
    lasts: Lasts = "scene"
    turns: int | None = None
    damage_ends: bool = False
    friend_ends: bool = False
    shake_off: Stat | None = None
    dc: int = 12


class StoredPower(Stored, omit_defaults=True):
    id: str
    name: str
    picture: str
    shelf: Shelf = "power"
    source: Source = "family"
    takes: Takes = "action"
    reach: Reach = "one"
    attack: Stat | None = None
    resist: Stat | None = None
    dc: int = 12
    cures: tuple[str, ...] = ()
    change: Change | None = None
    amount: int = 0
    die: int = 0
    fire: bool = False
    condition: str = ""
    turns: int | None = None
    until_cured: bool = False
    speck: Speck | None = None
    made_up: tuple[StoredMadeUp, ...] = ()
    uses: int = 0
    refill: Refill = "short"


class StoredHolding(Stored):
    key: str
    kind: str
    own: StoredPower | None
    count: int
    used: int


class StoredEffect(Stored):
    power: StoredPower
    user: str
    targets: tuple[str, ...]
    amount: int
    heart: bool


class StoredCondition(Stored):
    key: str
    kind: str
    turns: int | None
    charmer: str
    fresh: bool
    cause: str
    look: str
    look_picture: str
    made_up: StoredMadeUp | None


class StoredCharacter(Stored):
    key: str
    name: str
    is_hero: bool
    hp: int
    max_hp: int
    dodge: int
    might: int
    swift: int
    keen: int
    warm: int
    brave: int
    specks: int
    hope: int
    picture: str
    colour: str
    damage_die: int
    style: str
    manner: str
    hearts: int
    hearts_needed: int
    notes: str
    given_name: str
    corrupted: bool
    freed: bool
    hidden: bool
    unmet: bool
    friend: bool
    companion: bool
    player: str
    away: bool
    retired: bool
    helped: bool
    edge: Edge | None
    spent_action: bool
    spent_quick: bool
    tried_escape: bool
    order_roll: int
    conditions: list[StoredCondition]
    holdings: list[StoredHolding]
    glimpsed: bool = False
    pronoun: Pronoun = ""
    in_pictures: bool = False
    name_id: str = ""
    tagging: bool = False
    owed: int = 0
    gifts: list[str] = []
    wearing: str = ""


class StoredStakes(Stored):
    miss: str
    mishap: str
    does: Literal[Deed, ""]
    fillings: Fillings


class StoredRoll(Stored):
    key: str
    who: str
    kind: RollKind
    condition: str
    stat: Stat | None
    dc: int
    skill: Skill | None
    against: str
    edge: Edge | None
    purpose: str
    effect: StoredEffect | None
    triumph: str = ""
    for_track: bool = False
    stakes: StoredStakes | None = None


class StoredQuestion(Stored):
    key: str
    who: str
    kind: QuestionKind
    by: str
    condition: str
    spent: Takes | None
    turn: str


class StoredShown(Stored):
    kind: Literal["words", "riddle", "question", "treasure", "end"]
    words: str
    power: StoredPower | None
    fillings: Fillings = ()


class StoredDeal(Stored):
    offers: tuple[tuple[str, ...], ...]
    picks: tuple[str, ...]
    foe: str
    foe_picture: str


class StoredFriend(Stored, omit_defaults=True):
    key: str
    name: str
    picture: str
    name_id: str = ""
    was: str = ""
    place: Place = "meadow"
    scene: str = ""
    won_over: bool = False
    max_hp: int = 10
    manner: str = ""
    powers: tuple[str, ...] = ()


class StoredMemory(Stored):
    scene: str
    of: str
    hero: str
    words: str


class StoredTable(Stored, kw_only=True):
    format: Literal[3] = 3
    characters: list[StoredCharacter] = field(name="combatants")
    rolls: list[StoredRoll]
    questions: list[StoredQuestion]
    round: int
    current: str
    gone: list[str]
    turn: str
    title: str
    notes: str
    won: bool
    place: Place = "meadow"
    heading: str = ""
    quest: str = ""
    shown: StoredShown | None = None
    steps: int = 0
    filled: int = 0
    scene: str = ""
    cued: list[str] = []
    played: list[str] = []
    slips: int = 0
    slipped: int = 0
    memories: list[StoredMemory] = []
    aside: list[str] = []
    ended: list[str] = []
    had: list[str] = []
    deal: StoredDeal | None = None
    album: list[StoredFriend] = []
    at_home: bool = False
    moments: list[str] = []
    aimed_at: list[str] = []


class StoredMention(Stored, array_like=True):
    """A long log has a great many, so they are lists."""

    key: str
    name: str
    picture: str
    colour: str
    hidden: bool
    shadowy: bool = False
    pronoun: Pronoun = ""
    name_id: str = ""
    wearing: str = ""


class StoredTopic(Stored, omit_defaults=True):
    id: str
    key: str
    name: str = ""
    turns: int | None = None
    until_cured: bool = False


class StoredRolled(Stored, omit_defaults=True):
    purpose: Purpose
    success: bool
    stat: Stat | None = None
    skill: Skill | None = None
    die: int | None = None
    bonus: int = 0
    inspired: int = 0
    dc: int = 0


class StoredSentence(Stored):
    was: Kind
    text: str
    public: str


class StoredEvent(Stored, omit_defaults=True):
    kind: Kind
    audience: Audience = Audience.EVERYONE
    who: StoredMention | None = None
    by: StoredMention | None = None
    others: list[StoredMention] = []
    totals: list[int] = []
    condition: StoredTopic | None = None
    roll: StoredRolled | None = None
    amount: int | None = None
    term: str = ""
    typed: str = ""
    picture: str = ""
    sentence: StoredSentence | None = None
    power: StoredTopic | None = None
    title: str = ""
    fillings: Fillings = ()


# What a row holds as JSON: the rules' class, and its stored shape.
JSON_COLUMNS: dict[str, tuple[Any, Any]] = {
    "made_up": (MadeUp, StoredMadeUp),
    "own": (Power, StoredPower),
    "effect": (Effect, StoredEffect),
    "stakes": (Stakes, StoredStakes),
    "shown": (Shown, StoredShown),
    "deal": (Deal, StoredDeal),
    "album": (list[Friend], list[StoredFriend]),
    "memories": (list[Memory], list[StoredMemory]),
}


def store_value(column: str, value: Any) -> Any:
    if value is None or column not in JSON_COLUMNS:
        return value
    stored = msgspec.convert(value, JSON_COLUMNS[column][1], from_attributes=True)
    return msgspec.to_builtins(stored)


def read_value(column: str, value: Any) -> Any:
    if value is None or column not in JSON_COLUMNS:
        return value
    ours, stored = JSON_COLUMNS[column]
    return msgspec.convert(msgspec.convert(value, stored), ours, from_attributes=True)


def store_table(table: Table) -> StoredTable:
    return msgspec.convert(table, StoredTable, from_attributes=True)


def read_table(stored: StoredTable, rulebook: Rulebook) -> Table:
    table = msgspec.convert(stored, Table, from_attributes=True)
    table.rulebook = rulebook
    return table


def copy(table: Table) -> Table:
    return read_table(store_table(table), table.rulebook)


def _store_event(event: Event) -> StoredEvent:
    return StoredEvent(
        event.kind,
        event.audience,
        event.who and StoredMention(*event.who),
        event.by and StoredMention(*event.by),
        [StoredMention(*one) for one in event.others],
        list(event.totals),
        event.condition and StoredTopic(**event.condition._asdict()),
        event.roll and StoredRolled(**event.roll._asdict()),
        event.amount,
        event.term,
        event.typed,
        event.picture,
        event.sentence and StoredSentence(**event.sentence._asdict()),
        event.power and StoredTopic(**event.power._asdict()),
        event.title,
        event.fillings,
    )


def _read_mention(stored: StoredMention) -> events.Mention:
    return events.Mention(*msgspec.structs.astuple(stored))


def read_event(stored: StoredEvent) -> Event:
    fields = msgspec.structs.asdict
    return Event(
        stored.kind,
        stored.audience,
        _read_mention(stored.who) if stored.who else None,
        _read_mention(stored.by) if stored.by else None,
        tuple(map(_read_mention, stored.others)),
        tuple(stored.totals),
        events.Topic(**fields(stored.condition)) if stored.condition else None,
        events.Rolled(**fields(stored.roll)) if stored.roll else None,
        stored.amount,
        stored.term,
        stored.typed,
        stored.picture,
        events.Sentence(**fields(stored.sentence)) if stored.sentence else None,
        events.Topic(**fields(stored.power)) if stored.power else None,
        stored.title,
        stored.fillings,
    )


def store_events(told: Iterable[Event]) -> Any:
    """As the log's column holds them."""
    return msgspec.to_builtins([_store_event(event) for event in told])


def read_events(column: Any) -> tuple[Event, ...]:
    return tuple(map(read_event, msgspec.convert(column, list[StoredEvent])))
