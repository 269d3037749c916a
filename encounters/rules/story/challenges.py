"""A chase or a puzzle, with a track to fill (11.1)."""

from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.refusals import Reason, Refusal, require_range
from encounters.rules.table import Character, Table


def is_under_way(table: Table) -> bool:
    return table.filled < table.steps


def is_won(table: Table) -> bool:
    return 0 < table.steps == table.filled


def clear(table: Table) -> None:
    table.steps = table.filled = 0
    for roll in table.rolls:
        roll.for_track = False


def start(table: Table, steps: int) -> None:
    require_range("steps", steps, *book.STEPS)
    clear(table)
    table.steps = steps
    table.tell(Kind.CHALLENGE, amount=steps)


def fill_to(table: Table, filled: int, *, by: Character | None = None) -> None:
    if not table.steps:
        raise Refusal(Reason.NO_TRACK)
    require_range("steps", filled, 0, table.steps)
    table.filled = filled
    table.tell(Kind.STEP, by, amount=filled, totals=(table.steps,))
    if is_won(table):
        table.tell(Kind.TRACK_FULL, by)


def step_on(table: Table, who: Character) -> None:
    """A pass that comes after the win has nothing left to fill."""
    if is_under_way(table):
        fill_to(table, table.filled + 1, by=who)
