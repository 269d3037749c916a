"""A chase or a puzzle, with a track to fill and perhaps a few slips to spare (11)."""

from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.refusals import Reason, Refusal, require_range
from encounters.rules.table import Character, Table

from . import remembering


def is_a_scrape(table: Table) -> bool:
    return 0 < table.slips == table.slipped


def is_under_way(table: Table) -> bool:
    return table.filled < table.steps and not is_a_scrape(table)


def is_won(table: Table) -> bool:
    return 0 < table.steps == table.filled


def clear(table: Table) -> None:
    table.steps = table.filled = table.slips = table.slipped = 0
    for roll in table.rolls:
        roll.for_track = False


def start(table: Table, steps: int, slips: int = 0) -> None:
    require_range("steps", steps, *book.STEPS)
    clear(table)
    table.steps, table.slips = steps, slips
    table.tell(Kind.CHALLENGE, amount=steps)


def fill_to(table: Table, filled: int, *, by: Character | None = None) -> None:
    if not table.steps or is_a_scrape(table):
        raise Refusal(Reason.NO_TRACK)
    require_range("steps", filled, 0, table.steps)
    table.filled = filled
    table.tell(Kind.STEP, by, amount=filled, totals=(table.steps,))
    remembering.came_out(table, "challenge", "clean" if is_won(table) else None)
    if is_won(table):
        table.tell(Kind.TRACK_FULL, by)


def step_on(table: Table, who: Character) -> None:
    """A pass that comes after the end has nothing left to fill."""
    if is_under_way(table):
        fill_to(table, table.filled + 1, by=who)


def slip(table: Table) -> None:
    if not (table.slips and is_under_way(table)):
        return
    table.slipped += 1
    table.tell(Kind.SLIPPED, amount=table.slipped, totals=(table.slips,))
    if is_a_scrape(table):
        remembering.came_out(table, "challenge", "scrape")
        table.tell(Kind.SCRAPED)
