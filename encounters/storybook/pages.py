"""Scenes as a picture book: each page has one picture and a few lines.

Pages turn at the same lines in every language, however they are reworded, so what the narrator
puts on a page stays there.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from encounters.art import gallery
from encounters.models import Retelling
from encounters.play.store import Retold
from encounters.rules.events import Kind
from encounters.tales.passages import in_english

from .lines import Line
from .pictures.attendance import Attendance
from .pictures.illustrator import Illustrator
from .pictures.tableau import Tableau
from .scenes import Scene

ROOM = 400  # on a page, in letters of English
MOMENT = 110  # the least that a line takes up, so that a page is about only a few things
REPLY = 60  # the same for an answer, or a line that leans on the one before
LEANING = (Kind.LANDED, Kind.SPARED, Kind.DESCRIBED, Kind.SAID, Kind.NAMED, Kind.HOPE_GIVEN)
# An added line's index counts up from here. Below it are those of release 2.0.0, when a scene
# had one page, and they stay at the foot of their scene.
ON_ITS_PAGE = 1_000_000


class Page(NamedTuple):
    number: int  # of its first line's entry
    place: str
    lines: tuple[Line, ...]
    tableau: Tableau
    drawn: Retold | None = None
    title: str = ""  # of the scene that it begins
    opens: str = ""  # the title of a night's tale that is not the first in its chapter
    ends_a_tale: bool = False

    @property
    def drawing(self) -> gallery.Hung | None:
        """The family's own picture for it, until that is deleted."""
        return gallery.find(self.drawn.words) if self.drawn else None

    @property
    def standing(self) -> list[Line]:
        return [line for line in self.lines if not line.is_left_out]

    @property
    def is_shown(self) -> bool:
        return bool(self.standing or self.ends_a_tale or self.drawing)


def _question(line: Line) -> str:
    return line.event.title if line.event and line.event.kind is Kind.ANSWERED else ""


def _leans(line: Line, before: Line) -> bool:
    """A page would rather be overfull than turn between the two."""
    assert line.event
    if _question(line):
        return _question(line) == _question(before)
    return line.is_an_echo or line.number == before.number or line.event.kind in LEANING


def _length(line: Line, before: Line | None) -> int:
    assert line.event
    least = REPLY if before and _leans(line, before) else MOMENT
    if _question(line) and least == MOMENT:
        return MOMENT + 2 * REPLY  # with room for the answers to come
    return max(len(in_english(line.event.typed)), least)


def _stands_apart(line: Line, before: Line) -> bool:
    """Gifts have their own pages. A newcomer begins one, and so do a tale's closing words."""
    assert line.event
    return line.is_a_gift != before.is_a_gift or line.event.kind in (Kind.APPEARS, Kind.TALE_ENDED)


def _split(lines: Sequence[Line]) -> list[list[Line]]:
    found: list[list[Line]] = [[]]
    numbers, used = {line.number for line in lines[:1]}, 0
    for before, line in zip((None, *lines), lines, strict=False):
        length = _length(line, before)
        if before and line.number not in numbers:
            room = ROOM + 2 * MOMENT * _leans(line, before)
            if not line.is_an_echo and (used + length > room or _stands_apart(line, before)):
                found.append([])
                used = 0
        found[-1].append(line)
        numbers.add(line.number)
        used += length
    return found


def _page_for(one: Retold, numbers: Sequence[int]) -> int:
    """Among a scene's. After an undo, the line that began its page may be gone."""
    if one.kind == Retelling.Kind.ADD and one.index_in_entry < ON_ITS_PAGE:
        return numbers[-1]
    return max((number for number in numbers if number <= one.number), default=numbers[0])


def _pages_of(scene: Scene, illustrator: Illustrator) -> Iterator[Page]:
    split = _split(scene.lines)
    numbers = [lines[0].number if lines else scene.entries[0].number for lines in split]
    on_page = defaultdict(list)
    for one in scene.retold:
        on_page[_page_for(one, numbers)].append(one)
    for number, lines, tableau in zip(numbers, split, illustrator.draw(scene, split), strict=True):
        mine = on_page[number]
        added = [
            Line(one.number, one.index_in_entry, None, retold=one.words, is_left_out=one.left_out)
            for one in mine
            if one.kind == Retelling.Kind.ADD
        ]
        drawn = next((one for one in mine if one.kind == Retelling.Kind.DRAW), None)
        yield Page(number, scene.place, (*lines, *added), tableau, drawn)


def pages(scenes: Sequence[Scene], attendance: Attendance) -> tuple[Page, ...]:
    found: list[Page] = []
    illustrator = Illustrator(scenes, attendance)
    for scene in scenes:
        own = list(_pages_of(scene, illustrator))
        first = next((at for at, page in enumerate(own) if page.is_shown), len(own) - 1)
        own[first] = own[first]._replace(title=scene.title, opens=scene.opens)
        own[-1] = own[-1]._replace(ends_a_tale=scene.ends_a_tale)
        found += own
    tableaux = illustrator.leaving_nobody_out([page.tableau for page in found])
    return tuple([page._replace(tableau=one) for page, one in zip(found, tableaux, strict=True)])
