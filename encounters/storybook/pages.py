"""The log as a picture book: a page for each scene, as the children know it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from encounters.art.portraits import Portrait, remembered
from encounters.models import Retelling
from encounters.play.store import Entry, Retold
from encounters.rules import book
from encounters.rules.events import Event, Kind, Mention, timing

from . import moments
from .moments import Line

SCENE_ENDS = {Kind.SCENE_ENDED, Kind.SHORT_REST, Kind.LONG_REST}
MOST_CREATURES = 6  # in a page's picture


class Page(NamedTuple):
    number: int  # of its first entry
    place: str
    title: str
    cast: tuple[Mention, ...]
    lines: tuple[Line, ...]

    @property
    def heroes(self) -> list[Portrait]:
        return [remembered(one) for one in self.cast if one.is_hero]

    @property
    def creatures(self) -> list[Portrait]:
        return [remembered(one) for one in self.cast if not one.is_hero][:MOST_CREATURES]

    @property
    def standing(self) -> list[Line]:
        return [line for line in self.lines if not line.is_left_out]


def _scenes(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    """What rounds a scene off, such as its treasure, stays with it after it has ended."""
    scene: list[Entry] = []
    has_script = is_over = False
    for entry in entries:
        kinds = {event.counts_as for event in entry.events}
        something_new = kinds & {Kind.APPEARS, Kind.STARTED, Kind.CHALLENGE}
        goes_on = something_new or (not has_script and timing(entry.events) != "tidying")
        if kinds & {Kind.SCENE, Kind.ARRIVED} or (is_over and goes_on):
            yield from [scene] * bool(scene)
            scene, has_script, is_over = [], Kind.SCENE in kinds, False
        scene.append(entry)
        is_over = is_over or bool(kinds & SCENE_ENDS)
    yield from [scene] * bool(scene)


def _cast(events: Iterable[Event]) -> tuple[Mention, ...]:
    first: dict[str, Mention] = {}
    for event in events:
        for one in (*event.others, event.who, event.by):
            if one and one.picture:
                first.setdefault(one.key, one)
    return tuple(first.values())


def _everything(entries: Sequence[Entry]) -> Iterator[Line]:
    for entry in entries:
        # The words that open a scene have introduced its cast.
        is_introduced = any(event.kind is Kind.SCENE and event.typed for event in entry.events)
        for at, event in enumerate(entry.events):
            if not (is_introduced and event.kind in (Kind.APPEARS, Kind.GLIMPSED)):
                yield Line(entry.number, at, event)


def _reworded(lines: Iterable[Line], retold: Sequence[Retold]) -> Iterator[Line]:
    changes = {
        (one.number, one.index_in_entry): one for one in retold if one.kind == Retelling.Kind.REWORD
    }
    for line in lines:
        change = changes.get((line.number, line.place_in_entry))
        if change:
            line = line._replace(
                retold=change.words, is_left_out=change.left_out or not change.words
            )
        yield line


def _added(retold: Sequence[Retold]) -> list[Line]:
    return [
        Line(one.number, one.index_in_entry, None, retold=one.words, is_left_out=one.left_out)
        for one in retold
        if one.kind == Retelling.Kind.ADD
    ]


def pages(entries: Iterable[Entry], retold: Sequence[Retold]) -> tuple[Page, ...]:
    found: list[Page] = []
    told: Counter[Kind] = Counter()
    for scene in _scenes(entries):
        mine = [one for one in retold if scene[0].number <= one.number <= scene[-1].number]
        chosen = moments.choose(list(_reworded(_everything(scene), mine)))
        events = [event for entry in scene for event in entry.events]
        title = next((event.title for event in events if event.kind is Kind.SCENE), "")
        if lines := moments.varied(chosen, told) + _added(mine):
            place = scene[0].place or book.PLACES[0]
            found.append(Page(scene[0].number, place, title, _cast(events), tuple(lines)))
    return tuple(found)
