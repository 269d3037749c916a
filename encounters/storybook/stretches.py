"""What the contents need of a night: where each of its scenes begins, and who stood out in it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from encounters.art.portraits import Portrait
from encounters.play.store import Entry
from encounters.rules import book
from encounters.rules.events import Kind


class Plate(NamedTuple):
    """The picture that stands for a scene, a chapter or a tale."""

    mentions: int = 0
    place: str = book.PLACES[0]
    creature: str = ""
    shadowy: bool = False

    @property
    def figure(self) -> Portrait | None:
        return Portrait(self.creature, shadowy=self.shadowy) if self.creature else None


def plate_for(scenes: Sequence[Plate]) -> Plate:
    """Whoever was told of most, in the middle scene's place: most tales begin and end at home."""
    return max(scenes)._replace(place=scenes[len(scenes) // 2].place)


class Stretch(NamedTuple):
    """From one scene of a script to the next. A night may begin with one that has no scene."""

    number: int  # of its first entry
    is_a_scene: bool = False
    title: str = ""
    chapter: str = ""
    ends: str = ""  # the name of a tale
    plate: Plate = Plate()
    tale: str = ""  # its key


def begins_a_scene(entry: Entry) -> bool:
    return any(event.kind is Kind.SCENE for event in entry.events)


def _after(stretch: Stretch, entry: Entry, seen: Counter[tuple[str, bool]]) -> Stretch:
    for event in entry.events:
        if event.kind is Kind.SCENE:
            stretch = stretch._replace(is_a_scene=True, title=event.title, tale=event.term)
        elif event.kind is Kind.CHAPTER:
            stretch = stretch._replace(chapter=event.title)
        elif event.kind is Kind.TALE_ENDED:
            stretch = stretch._replace(ends=event.title)
        for one in (event.who, event.by):
            if one and one.picture and not one.is_hero:
                seen[figure := (one.picture, one.shadowy)] += 1
                plate = Plate(seen[figure], entry.place or book.PLACES[0], *figure)
                stretch = stretch._replace(plate=max(stretch.plate, plate))
    return stretch


def stretches(entries: Iterable[Entry]) -> Iterator[Stretch]:
    stretch: Stretch | None = None
    seen: Counter[tuple[str, bool]] = Counter()
    for entry in entries:
        if not stretch or begins_a_scene(entry):
            yield from [stretch] if stretch else []
            stretch = Stretch(entry.number, plate=Plate(place=entry.place or book.PLACES[0]))
            seen.clear()
        stretch = _after(stretch, entry, seen)
    yield from [stretch] if stretch else []
