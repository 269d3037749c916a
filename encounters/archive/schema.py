"""Today's version of the file. Its tables and events are as `store.formats` has them."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from encounters import limits
from encounters.play.store.formats import StoredEvent, StoredMadeUp, StoredPower, StoredTable
from encounters.rules import book

FORMAT = "talesandtails-party"

Count = Annotated[int, Meta(ge=0, lt=2**30)]
Key = Annotated[str, Meta(pattern=r"\A([0-9a-f]{10})?\Z")]
PowerId = Annotated[str, Meta(max_length=20)]
Moment = Annotated[datetime, Meta(tz=True)]
Title = Annotated[str, Meta(min_length=1, max_length=60)]


class Strict(Struct, forbid_unknown_fields=True, gc=False):
    pass


class Settings(Strict):
    name: Title
    theme: Literal["auto", "day", "night"]
    calm: bool
    show_creature_hp: bool
    speck_dc: Annotated[int, Meta(ge=1, le=book.MAX_DC)] | None
    short_rest_heals_all: bool
    help_inspires: bool
    players_end_turns: bool


class Progress(Strict):
    version: Count
    eyes_up: bool
    night: Count
    paused: bool
    played_at: Moment
    stopped_round: Count | None
    stopped_on: Key


class Sheet(Strict):
    name: str
    max_hp: int
    dodge: int
    might: int
    swift: int
    keen: int
    warm: int
    brave: int
    picture: str
    damage_die: int
    powers: Annotated[list[PowerId], Meta(max_length=limits.CREATURE_POWERS)]
    hearts_needed: int
    manner: str
    notes: str


class LibrarySheet(Sheet):
    suggested: bool


class PreparedSheet(Sheet):
    copies: Annotated[int, Meta(ge=1, le=book.MAX_CREATURES)]
    corrupted: bool
    hidden: bool


class Prepared(Strict):
    name: Title
    notes: Annotated[str, Meta(max_length=2000)]
    creatures: Annotated[list[PreparedSheet], Meta(max_length=book.MAX_CREATURES)]


class Entry(Strict, omit_defaults=True):
    number: Count
    at: Moment
    night: Count
    events: Annotated[list[StoredEvent], Meta(min_length=1)]
    about: Key = ""
    follows: Count = 0
    undone: bool = False


class Step(Strict):
    depth: Count
    number: Count
    player: Key
    undone: bool
    sheets: dict[str, dict[str, Annotated[int, Meta(ge=-book.MAX_HP, le=book.MAX_HP)]]]
    changes: Raw  # its snapshot, as a difference from that of the step before, or from `table`


class Archive(Strict):
    format: str
    version: int
    party: Settings
    progress: Progress
    table: StoredTable
    library: Annotated[list[LibrarySheet], Meta(max_length=5 * limits.LIBRARY)]
    powers: Annotated[list[StoredPower], Meta(max_length=limits.IMPORTED_TIMES * limits.POWERS)]
    conditions: Annotated[
        list[StoredMadeUp], Meta(max_length=limits.IMPORTED_TIMES * limits.MADE_UP)
    ]
    prepared: Annotated[list[Prepared], Meta(max_length=limits.PREPARED)]
    undo: Annotated[list[Step], Meta(max_length=limits.UNDO_STEPS)]
    log: list[Entry]
