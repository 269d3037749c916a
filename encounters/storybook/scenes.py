"""The log as a story: the lines of each scene, as the children know it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from encounters.models import Retelling
from encounters.play.store import Entry, Retold
from encounters.rules import book
from encounters.rules.events import Event, Kind, Mention, timing

from . import moments, repeats
from .lines import Line

SCENE_ENDS = {Kind.SCENE_ENDED, Kind.SHORT_REST, Kind.LONG_REST, Kind.TALE_ENDED}


class Scene(NamedTuple):
    entries: tuple[Entry, ...]
    retold: tuple[Retold, ...]
    place: str
    title: str
    cast: tuple[Mention, ...]
    lines: tuple[Line, ...]
    opens: str = ""  # the title of a night's tale that is not the first in its chapter
    ends_a_tale: bool = False

    @property
    def standing(self) -> list[Line]:
        return [line for line in self.lines if not line.is_left_out]

    @property
    def is_shown(self) -> bool:
        is_added_to = any(
            one.kind == Retelling.Kind.ADD and not one.left_out for one in self.retold
        )
        return bool(self.standing) or self.ends_a_tale or is_added_to


def _opening(entry: Entry) -> Hashable:
    """The same for a scene that is begun again."""
    titles = [event.title for event in entry.events if event.kind is Kind.SCENE]
    cast = [event.who.name for event in entry.events if event.kind is Kind.APPEARS and event.who]
    return (entry.place, titles[0] or tuple(cast)) if titles and (titles[0] or cast) else None


def _cut_up(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    """What rounds a scene off, such as its treasure, stays with it after it has ended."""
    scene: list[Entry] = []
    has_script = is_over = False
    for entry in entries:
        kinds = {event.counts_as for event in entry.events}
        something_new = kinds & {Kind.APPEARS, Kind.STARTED, Kind.CHALLENGE}
        goes_on = something_new or (not has_script and timing(entry.events) != "tidying")
        if has_script and (opening := _opening(entry)) and opening == _opening(scene[0]):
            is_over = False
        elif kinds & {Kind.SCENE, Kind.ARRIVED} or (is_over and goes_on):
            yield from [scene] * bool(scene)
            scene, has_script, is_over = [], Kind.SCENE in kinds, False
        scene.append(entry)
        is_over = is_over or bool(kinds & SCENE_ENDS)
        has_script = has_script and Kind.TALE_ENDED not in kinds
    yield from [scene] * bool(scene)


def _with_their_gifts(scenes: Iterable[list[Entry]]) -> list[list[Entry]]:
    """However late they were picked, gifts belong to the tale that has just ended."""
    found: list[list[Entry]] = []
    ended: list[Entry] | None = None
    for scene in scenes:
        kinds = {event.kind for entry in scene for event in entry.events}
        if ended and not kinds & {Kind.SCENE, Kind.TALE_ENDED}:
            gifts = [entry for entry in scene if _first(entry.events, Kind.GREW)]
            ended += gifts
            found.append([entry for entry in scene if entry not in gifts])
        else:
            found.append(scene)
            ended = scene if Kind.TALE_ENDED in kinds else None
    return [scene for scene in found if scene]


def _cast(events: Sequence[Event]) -> tuple[Mention, ...]:
    """Of a scene that was begun again, those who were there the last time."""
    begun = max((at for at, event in enumerate(events) if event.kind is Kind.SCENE), default=0)
    first: dict[str, Mention] = {}
    for event in events[begun:]:
        for one in (*event.others, event.who, event.by):
            if one and one.picture:
                first.setdefault(one.key, one)
    return tuple(first.values())


def _everything(entries: Sequence[Entry]) -> Iterator[Line]:
    """A tale's closing words come last, after any presents that followed them."""
    for entry in sorted(entries, key=lambda entry: bool(_first(entry.events, Kind.TALE_ENDED))):
        # The words that open a scene have introduced its cast.
        is_introduced = any(event.kind is Kind.SCENE and event.typed for event in entry.events)
        for at, event in enumerate(entry.events):
            if not (is_introduced and event.kind in (Kind.APPEARS, Kind.GLIMPSED)):
                yield Line(entry.number, at, event)
            if event.kind is Kind.TALE_ENDED:
                break  # the rest is its Long Rest


def _true_of_tracks(lines: Iterable[Line], heroes: Sequence[Mention]) -> list[Line]:
    """A full track names everyone only if each filled a step. One emptied again was not full."""
    found: list[Line] = []
    helpers: set[str] = set()
    full = None
    for line in lines:
        assert line.event
        if line.event.kind is Kind.CHALLENGE:
            helpers, full = set(), None
        elif line.event.kind is Kind.STEP:
            helpers.add(line.event.who.key if line.event.who else "")
            if full and not full.retold:
                found.remove(full)
            full = None
        elif line.event.kind is Kind.TRACK_FULL:
            together = len(heroes) > 1 and helpers >= {hero.key for hero in heroes}
            everyone = tuple(heroes) if together else ()
            full = line = line._replace(event=line.event._replace(who=None, others=everyone))
        found.append(line)
    return found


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


def _first(events: Iterable[Event], kind: Kind) -> Event | None:
    return next((event for event in events if event.kind is kind), None)


def _shared_out(retold: Sequence[Retold], scenes: Sequence[list[Entry]]) -> list[list[Retold]]:
    """For each scene, those of its entries, and of any undone ones among them."""
    starts = sorted((entry.number, at) for at, scene in enumerate(scenes) for entry in scene)
    shares: list[list[Retold]] = [[] for _ in scenes]
    for one in retold:
        is_in_reach = starts and starts[0][0] <= one.number <= starts[-1][0]
        if is_in_reach and one.kind != Retelling.Kind.TITLE:
            _, at = starts[bisect_right(starts, (one.number, len(scenes))) - 1]
            if one.number <= scenes[at][-1].number:
                shares[at].append(one)
    return shares


def scenes(entries: Iterable[Entry], retold: Sequence[Retold]) -> tuple[Scene, ...]:
    found: list[Scene] = []
    told: Counter[Hashable] = Counter()
    heard: set[str] = set()
    titles: set[str] = set()
    heroes: list[Mention] = []
    played = _with_their_gifts(_cut_up(entries))
    for scene, mine in zip(played, _shared_out(retold, played), strict=True):
        events = [event for entry in scene for event in entry.events]
        cast, begun = _cast(events), _first(events, Kind.SCENE)
        heroes = [*{one.key: one for one in (*heroes, *cast) if one.is_hero}.values()]
        happened = _true_of_tracks(_reworded(_everything(scene), mine), heroes)
        once = list(repeats.echoed(list(repeats.unheard(moments.choose(happened), heard))))
        lines = tuple(moments.varied(once, told))

        chapter, has_ended = _first(events, Kind.CHAPTER), bool(_first(events, Kind.TALE_ENDED))
        opens = chapter.title if chapter and chapter.title not in titles else ""
        is_first = not (titles or any(one.title or one.ends_a_tale for one in found))
        titles.update([opens] if opens else [])
        if lines or has_ended or any(one.kind == Retelling.Kind.ADD for one in mine):
            place, title = scene[0].place or book.PLACES[0], begun.title if begun else ""
            opens = "" if is_first else opens
            found.append(
                Scene(tuple(scene), tuple(mine), place, title, cast, lines, opens, has_ended)
            )
        if has_ended:
            heard.clear()
    return tuple(found)
