"""The book by tale. A night can hold the end of one tale and the start of another, or no tale.

A scene names its tale in the log. One from before format 3, or of a tale that has been removed,
is known by its title.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from encounters.models import Retelling
from encounters.play import store
from encounters.rules.book import passage
from encounters.rules.story import script
from encounters.tales import shelf
from encounters.wording.stored import story

from . import contents
from .chapters import Chapter
from .stretches import Plate, Stretch, plate_for

NO_TALE = ""  # the name of all that was played outside one


@dataclass
class Part:
    """As much of a chapter as belongs to one tale."""

    number: int  # the chapter's
    title: str = ""
    scenes: list[Plate] = field(default_factory=list)
    spans: list[range] = field(default_factory=list)  # of entries' numbers
    first_page: int | None = None  # once it is bound, if it is not the chapter's first too

    @property
    def plate(self) -> Plate:
        return plate_for(self.scenes)

    def of(self, chapter: Chapter) -> Chapter:
        pages = [one for one in chapter.pages if any(one.number in span for span in self.spans)]
        pages[:1] = [first._replace(opens="") for first in pages[:1]]  # the title says that
        return chapter._replace(title=self.title, pages=tuple(pages))


@dataclass
class Tale:
    number: int
    name: str
    parts: list[Part] = field(default_factory=list)

    @property
    def title(self) -> str:
        return story(self.name) or _("Our own adventures")

    @property
    def plate(self) -> Plate:
        return plate_for([scene for part in self.parts for scene in part.scenes])


class Contents(NamedTuple):
    nights: list[int]  # that each chapter ends with
    tales: list[Tale]


class _Sorter:
    """Is handed the stretches in their order, and says which tale each belongs to."""

    def __init__(self, scripts: Iterable[script.Tale]) -> None:
        self.tales: list[Tale] = []
        self.unfinished: dict[str, Tale] = {}  # by name; the latest comes last
        self.current: Tale | None = None
        self.names: dict[str, list[str]] = defaultdict(list)  # of the tales that have a title
        self.known = {NO_TALE}
        self.by_key: dict[str, str] = {}
        for one in scripts:
            name = self.by_key[one.key] = NO_TALE if one.is_loose else one.name
            self._learn(name, [title for its in one.scenes for title in (its.name, its.chapter)])
        for ours in shelf.tales().values():  # which a party may have taken off its shelf
            self._learn(ours.name, map(passage, ours.english))

    def _learn(self, name: str, titles: Iterable[str]) -> None:
        self.known.add(name)
        for title in filter(None, titles):
            self.names[title].append(name)

    def _name_for(self, stretch: Stretch) -> str:
        if stretch.tale in self.by_key:
            return self.by_key[stretch.tale]
        title = stretch.chapter or stretch.title
        if names := self.names.get(title):
            return next((name for name in reversed(self.unfinished) if name in names), names[0])
        # No script has it any more, so it begins a tale only if it can't be part of this one.
        name = self.current.name if self.current else NO_TALE
        if name == NO_TALE:
            return title or stretch.ends
        return title if stretch.chapter and name in self.known else name

    def sort(self, stretch: Stretch) -> Tale:
        name = self._name_for(stretch) or stretch.ends
        if not (tale := self.unfinished.pop(name, None)):
            self.tales.append(tale := Tale(len(self.tales) + 1, name))
        if stretch.ends:
            tale.name, self.current = name if name in self.known else stretch.ends, None
        else:
            self.unfinished[name] = self.current = tale
        return tale


def _share_out(number: int, outline: Sequence[Stretch], sorter: _Sorter, retitled: str) -> None:
    """Give each tale its part of one chapter."""
    cuts = [0, *(stretch.number for stretch in outline[1:]), sys.maxsize]
    parts = []
    for at, stretch in enumerate(outline):
        tale = sorter.sort(stretch)
        if not tale.parts or tale.parts[-1].number != number:
            tale.parts.append(Part(number))
        parts.append(part := tale.parts[-1])
        part.title = part.title or stretch.chapter
        part.scenes.append(stretch.plate)
        part.spans.append(range(cuts[at], cuts[at + 1]))
    if retitled:  # in place of the first title that a script gave it
        next((part for part in parts if part.title), parts[0]).title = retitled


def of(game: store.Game) -> Contents:
    titles = store.retold(game.party.pk, Q(kind=Retelling.Kind.TITLE))
    retitled = {one.number: one.words for one in titles}
    outlines, sorter = contents.outlines(game.party.pk), _Sorter(game.adventures)
    for number, (night, outline) in enumerate(outlines.items(), 1):
        _share_out(number, outline or [Stretch(0)], sorter, retitled.get(night, ""))
    return Contents(list(outlines), sorter.tales)
