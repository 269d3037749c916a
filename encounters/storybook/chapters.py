"""The log retold, as the children know it: the storybook's chapters, and the recap."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from encounters.models import Retelling
from encounters.play import store
from encounters.play.store import Bookmark, Entry, Retold
from encounters.rules.events import Kind, Mention, timing
from encounters.rules.table import Table

from . import moments
from .moments import Line
from .pages import Page, pages

RECAP_LINES = 4
RECAP_SCENES = 6
GLANCE = 50  # entries read at a time, in looking for a night's first line


class Chapter(NamedTuple):
    number: int
    night: int
    began: datetime
    title: str
    pages: tuple[Page, ...]


class Stop(NamedTuple):
    round: int
    up: Mention | None  # while the children still know them
    narrators_moment: bool


class Recap(NamedTuple):
    quest: str
    scenes: tuple[str, ...]  # the titles of last time's
    lines: tuple[Line, ...]
    stop: Stop | None


def _is_game_night(entries: Iterable[Entry]) -> bool:
    """Something was played, and something is worth telling. Getting ready is neither."""
    played = worth_telling = False
    for entry in entries:
        played = played or timing(entry.events) == "play"
        worth_telling = worth_telling or any(map(moments.is_worth_telling, entry.events))
        if played and worth_telling:
            return True
    return False


def game_nights(party_id: str) -> list[int]:
    """The night that each chapter ends with."""
    standing = store.standing(party_id)

    def read(night: int) -> Iterable[Entry]:
        rows, last = standing.filter(night=night).order_by("number"), -1
        while some := store.entries(rows.filter(number__gt=last)[:GLANCE]):
            yield from (entry.for_children() for entry in some)
            last = some[-1].number

    nights = standing.order_by("night").values_list("night", flat=True).distinct()
    return [night for night in nights if _is_game_night(read(night))]


def chapter(party_id: str, nights: Sequence[int], number: int) -> Chapter:
    """One game night, with any getting ready since the one before."""
    before, night = (-1, *nights)[number - 1 : number + 1]
    rows = store.standing(party_id).filter(night__gt=before, night__lte=night)
    entries = store.story(party_id, rows)
    began = next((one for one in entries if timing(one.events) == "play"), entries[0])
    retold = store.retold(party_id)
    titles = [one.words for one in retold if one[:2] == (Retelling.Kind.TITLE, night)]
    titles += [e.title for entry in entries for e in entry.events if e.kind is Kind.CHAPTER]
    return Chapter(number, night, began.at, next(iter(titles), ""), pages(entries, retold))


def _stop(table: Table, bookmark: Bookmark) -> Stop:
    up = table.find(bookmark.up)
    return Stop(bookmark.round, up.mention if up and not up.hidden else None, not bookmark.up)


def recap(
    table: Table, entries: tuple[Entry, ...], retold: Sequence[Retold], bookmark: Bookmark | None
) -> Recap:
    """The quest so far, and the best of the last game night among `entries`."""
    nights = [tuple(night) for _, night in groupby(entries, lambda entry: entry.night)]
    last = pages(next((night for night in reversed(nights) if _is_game_night(night)), ()), retold)
    lines = [line for page in last for line in page.standing if not line.was_read_out]
    best = sorted(lines, key=lambda line: moments.worth(line.event) if line.event else 0)
    return Recap(
        table.quest,
        tuple(dict.fromkeys(page.title for page in last if page.title))[-RECAP_SCENES:],
        tuple(line for line in lines if line in best[-RECAP_LINES:]),
        _stop(table, bookmark) if bookmark else None,
    )
