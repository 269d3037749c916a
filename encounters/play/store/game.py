"""One version of a party: all that its screens need, so that drawing them takes no query."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from django.utils import timezone

from encounters.art.gallery import Gallery, Hung
from encounters.models import LogEntry
from encounters.rules.events import Audience, Event, Kind, for_children
from encounters.rules.story.script import Scene, Tale
from encounters.rules.story.tips import Tip
from encounters.rules.table import Character, Table
from heroes.models import Party

RECENT_ENTRIES = 25
BREAK = timedelta(hours=6)  # a gap this long ends a game night
SAME_NIGHT = timedelta(hours=1)  # for so long after Stop for tonight, the night can go on


class Entry(NamedTuple):
    number: int
    at: datetime
    night: int
    events: tuple[Event, ...]
    undone: bool = False
    place: str = ""

    def for_children(self) -> "Entry":
        return self._replace(events=for_children(self.events))


def readers(events: Sequence[Event]) -> LogEntry.Readers:
    if not events or events[0].counts_as is Kind.REWOUND:
        return LogEntry.Readers.NOBODY
    if all(event.audience is Audience.NARRATOR for event in events):
        return LogEntry.Readers.NARRATOR
    return LogEntry.Readers.EVERYONE


class Step(NamedTuple):
    """A move that can be undone or redone."""

    depth: int
    number: int
    player: str
    headline: tuple[Event, ...]


class Stop(NamedTuple):
    """A tap on Stop for tonight that can still be taken back."""

    number: int
    at: datetime


class Bookmark(NamedTuple):
    """Where a game night stopped."""

    round: int
    up: str  # empty in story mode, and on a hidden creature's turn

    @classmethod
    def of(cls, table: Table) -> "Bookmark":
        up = table.find(table.current)
        return cls(table.round, up.key if up and not up.hidden else "")


class Newcomer(NamedTuple):
    """A hero that a child has made."""

    key: str
    name: str
    picture: str
    style: str
    pronoun: str = ""
    in_pictures: bool = False
    once: str = ""  # of the form that sent it

    @property
    def sheet(self) -> dict[str, Any]:
        return {
            name: value for name, value in self._asdict().items() if name not in ("key", "once")
        }


class SeatInfo(NamedTuple):
    id: str
    heroes: tuple[str, ...]
    wants: tuple[str, ...]
    told_no: str
    here: bool
    newcomers: tuple[Newcomer, ...]

    def made(self, key: str) -> Newcomer | None:
        """The hero with this key, if they were made here."""
        return next((one for one in self.newcomers if one.key == key), None)


class Recipe(NamedTuple):
    """A creature in the library, ready to be copied onto the table."""

    id: int
    creature: Character


class Retold(NamedTuple):
    """A `Retelling`."""

    kind: str
    number: int
    index_in_entry: int
    words: str
    left_out: bool


@dataclass(frozen=True, eq=False)
class Game:
    """Shared between threads, so nothing in it is ever changed."""

    party: Party
    version: int
    stamp: str
    table: Table
    hero_ids: dict[str, int]
    eyes_up: bool
    night: int
    paused: bool
    stop: Stop | None
    played_at: datetime
    bookmark: Bookmark | None  # of the night before this one
    log: tuple[Entry, ...]  # the latest, newest first
    heard: tuple[Entry, ...]  # the same, as the children know it
    last_nights: tuple[Entry, ...]  # for the recap; loaded only while paused
    retold: tuple[Retold, ...]  # the same
    undo: Step | None
    redo: Step | None
    seats: tuple[SeatInfo, ...]
    library: tuple[Recipe, ...]
    adventures: tuple[Tale, ...]
    tip: Tip | Literal[""]
    tips_given: list[Tip]
    gallery: Gallery

    @property
    def drawings(self) -> tuple[Hung, ...]:
        return self.gallery.drawings

    @property
    def is_back_from_break(self) -> bool:
        """A table that has only been laid, with a tale open at its first page, has had no night."""
        is_only_laid = self.table.scene and len(self.log) == 1 and not (self.undo or self.redo)
        has_played = bool(self.log) and not is_only_laid
        return has_played and not self.paused and timezone.now() - self.played_at > BREAK

    @property
    def is_between_nights(self) -> bool:
        return self.paused or self.is_back_from_break

    @property
    def is_same_night(self) -> bool:
        """Whether playing on now would carry on the night that was stopped."""
        return self.stop is not None and timezone.now() - self.stop.at <= SAME_NIGHT

    @property
    def night_has_run_out(self) -> bool:
        """By the clock alone, so no version shows it yet."""
        return self.is_back_from_break or (self.stop is not None and not self.is_same_night)

    @property
    def stop_to_undo(self) -> int | None:
        """The stop's log entry, if that is what Undo would take back."""
        return self.stop.number if self.stop and self.stop.number > self.newest_move else None

    @property
    def newest_move(self) -> int:
        """Changes with every move, undo and redo."""
        return self.undo.number if self.undo else 0

    def seat(self, seat_id: str) -> SeatInfo | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def seat_of(self, hero: str) -> SeatInfo | None:
        return next((seat for seat in self.seats if hero in seat.heroes), None)

    def adventure_of(self, scene: str) -> Tale | None:
        return next((one for one in self.adventures if one.scene(scene)), None)

    def scene(self, key: str) -> Scene | None:
        return next(filter(None, [one.scene(key) for one in self.adventures]), None)

    @cached_property
    def under_way(self) -> tuple[Tale, Scene] | None:
        tale = self.adventure_of(self.table.scene) if self.table.scene else None
        scene = tale and tale.scene(self.table.scene)
        return (tale, scene) if tale and scene else None

    @property
    def is_in_a_tale(self) -> bool:
        """A prepared encounter is none."""
        return bool(self.under_way and not self.under_way[0].is_loose)

    @property
    def latest_events(self) -> tuple[Event, ...]:
        """Of the newest move that stands."""
        return next((entry.events for entry in self.log if not entry.undone), ())

    @cached_property
    def has_a_den(self) -> bool:
        """Once it has begun a tale. A party that only uses the tracker has none, and no gifts."""
        played = set(self.table.played)
        tales = [tale for tale in self.adventures if not tale.is_loose]
        return bool(self.table.ended) or any(s.key in played for one in tales for s in one.scenes)

    def answer_of(self, hero: str) -> str:
        """What they were last heard to say to the question that was put last."""
        lately = (event for entry in self.log if not entry.undone for event in entry.events)
        since = takewhile(lambda event: event.kind is not Kind.POSED, lately)
        theirs = (one for one in since if one.kind is Kind.ANSWERED and one.who)
        return next((one.typed for one in theirs if one.who and one.who.key == hero), "")

    def with_entry(self, entry: Entry) -> "Game":
        known = entry.for_children()
        heard = (known, *self.heard) if known.events else self.heard
        return replace(self, log=(entry, *self.log)[:RECENT_ENTRIES], heard=heard[:RECENT_ENTRIES])
