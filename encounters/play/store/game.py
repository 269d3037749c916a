"""One version of a party: all that its screens need, so that drawing them takes no query."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from encounters.rules.state import Combatant, Event, Table
from heroes.models import Party

RECENT_ENTRIES = 25
BREAK = timedelta(hours=6)  # a gap this long ends a game night


class Entry(NamedTuple):
    number: int
    at: datetime
    night: int
    events: tuple[Event, ...]
    undone: bool = False

    @property
    def text(self) -> str:
        return " ".join(event.text for event in self.events)

    def public_events(self, table: Table) -> list[Event]:
        """What children may read now. A creature that goes into hiding takes its lines along."""
        hidden = {one.key: one.name for one in table.combatants if one.hidden}
        return [
            event
            for event in self.events
            if event.public
            and event.who not in hidden
            and not (event.by in hidden and hidden[event.by] in event.public)
        ]

    def public(self, table: Table) -> str:
        return " ".join(event.public for event in self.public_events(table))


class Step(NamedTuple):
    depth: int
    number: int
    label: str
    player: str


class SeatInfo(NamedTuple):
    id: str
    heroes: tuple[str, ...]
    wants: str
    told_no: str
    here: bool


class Recipe(NamedTuple):
    """A creature in the library, ready to be copied onto the table."""

    id: int
    creature: Combatant


class Plan(NamedTuple):
    """A prepared encounter."""

    id: int
    name: str
    notes: str
    creatures: tuple[Combatant, ...]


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
    played_at: datetime
    log: tuple[Entry, ...]  # newest first
    last_nights: tuple[Entry, ...]  # for the recap; loaded only while paused
    undo: Step | None
    redo: Step | None
    seats: tuple[SeatInfo, ...]
    library: tuple[Recipe, ...]
    plans: tuple[Plan, ...]

    @property
    def is_back_from_break(self) -> bool:
        return bool(self.log) and not self.paused and timezone.now() - self.played_at > BREAK

    def seat(self, seat_id: str) -> SeatInfo | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def seat_of(self, hero: str) -> SeatInfo | None:
        return next((seat for seat in self.seats if hero in seat.heroes), None)

    def with_entry(self, entry: Entry) -> "Game":
        return replace(self, log=(entry, *self.log[: RECENT_ENTRIES - 1]))
