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
        return [line for line in self.lines if not line.is_dropped]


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


def _retold(lines: list[Line], entries: Sequence[Entry], retold: Sequence[Retold]) -> list[Line]:
    mine = [one for one in retold if entries[0].number <= one.number <= entries[-1].number]
    words = {(n, at): words for kind, n, at, words in mine if kind == Retelling.Kind.REWORD}
    added = [
        Line(n, at, None, 0, words) for kind, n, at, words in mine if kind == Retelling.Kind.ADD
    ]
    return [line._replace(retold=words.get(line[:2])) for line in lines] + added


def pages(entries: Iterable[Entry], retold: Sequence[Retold]) -> tuple[Page, ...]:
    found: list[Page] = []
    told: Counter[Kind] = Counter()
    for scene in _scenes(entries):
        lines = moments.varied(moments.choose(list(_everything(scene))), told)
        events = [event for entry in scene for event in entry.events]
        title = next((event.title for event in events if event.kind is Kind.SCENE), "")
        if lines := _retold(lines, scene, retold):
            place = scene[0].place or book.PLACES[0]
            found.append(Page(scene[0].number, place, title, _cast(events), tuple(lines)))
    return tuple(found)
