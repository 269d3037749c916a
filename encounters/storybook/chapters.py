"""The log retold, as the children know it: the storybook's chapters, and the recap."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from encounters.art.portraits import Portrait
from encounters.play import store
from encounters.play.store import Bookmark, Entry
from encounters.rules.events import Event, Kind, timing
from encounters.rules.table import Table

SCENE_ENDS = (Kind.SCENE_ENDED, Kind.SHORT_REST, Kind.LONG_REST)
RECAP_LINES = 4
GLANCE = 50  # entries read at a time, in looking for a night's first line


class Line(NamedTuple):
    event: Event

    @property
    def picture(self) -> str:
        return self.event.picture or self.event.meaning.picture

    @property
    def faces(self) -> list[Portrait]:
        seen = [one for one in (self.event.by, self.event.who) if one and one.picture]
        at_peace = self.event.meaning.wash == "peace"
        return [Portrait(one.picture, one.colour, out=at_peace) for one in seen]


class Chapter(NamedTuple):
    number: int
    began: datetime
    scenes: tuple[tuple[Line, ...], ...]


class Stop(NamedTuple):
    round: int
    name: str  # of the one who was up, while the children still know them
    narrators_moment: bool


class Recap(NamedTuple):
    lines: tuple[Line, ...]
    stop: Stop | None


def _is_game_night(entries: Iterable[Entry]) -> bool:
    """Something was played, and something is worth telling. Getting ready is neither."""
    played = worth_telling = False
    for entry in entries:
        played = played or timing(entry.events) == "play"
        worth_telling = worth_telling or any(event.meaning.keepsake for event in entry.events)
        if played and worth_telling:
            return True
    return False


def _scenes(entries: Iterable[Entry]) -> tuple[tuple[Line, ...], ...]:
    scenes: list[list[Line]] = [[]]
    for event in (event for entry in entries for event in entry.events):
        if event.meaning.keepsake:
            scenes[-1].append(Line(event))
        if event.counts_as in SCENE_ENDS:
            scenes.append([])
    return tuple(tuple(scene) for scene in scenes if scene)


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
    return Chapter(number, began.at, _scenes(entries))


def _stop(table: Table, bookmark: Bookmark) -> Stop:
    up = table.find(bookmark.up)
    return Stop(bookmark.round, up.name if up and not up.hidden else "", not bookmark.up)


def recap(table: Table, entries: tuple[Entry, ...], bookmark: Bookmark | None) -> Recap:
    """The best of the last game night among `entries`."""
    nights = [tuple(night) for _, night in groupby(entries, lambda entry: entry.night)]
    last = next((night for night in reversed(nights) if _is_game_night(night)), ())
    # The same thing twice is told once.
    told = {line.event._replace(condition=None): line for scene in _scenes(last) for line in scene}
    lines = list(told.values())
    best = sorted(lines, key=lambda line: line.event.meaning.keepsake)[-RECAP_LINES:]
    return Recap(
        tuple(line for line in lines if line in best), _stop(table, bookmark) if bookmark else None
    )
