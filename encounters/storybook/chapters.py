"""The log retold, as the children know it: the storybook's chapters, and the recap."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.db.models import Q

from encounters.models import Retelling
from encounters.play import store
from encounters.play.store import Bookmark, Entry, Retold
from encounters.rules.events import Mention, timing
from encounters.rules.table import Table
from encounters.wording import story

from . import highlights
from .contents import is_game_night, scripted_titles
from .lines import Line
from .pages import Page, pages
from .pictures.attendance import Attendance
from .scenes import Scene, scenes

RECAP_SCENES = 6


class Chapter(NamedTuple):
    number: int
    night: int
    began: datetime
    title: str
    pages: tuple[Page, ...]

    @property
    def ends_a_tale(self) -> bool:
        return has_ended(self.pages)


class Stop(NamedTuple):
    round: int
    up: Mention | None  # while the children still know them
    narrators_moment: bool

    @property
    def words(self) -> str:
        return story.stopped(self.round, self.up) if self.up else ""


class Recap(NamedTuple):
    quest: str
    scenes: tuple[str, ...]  # the titles of last time's
    lines: tuple[Line, ...]
    onlookers: tuple[Mention, ...]
    stop: Stop | None
    has_ended: bool

    @property
    def about_onlookers(self) -> str:
        return story.came_along(self.onlookers)


def has_ended(told: Sequence[Page | Scene]) -> bool:
    return [one.ends_a_tale for one in told if one.is_shown][-1:] == [True]


def chapter(party_id: str, nights: Sequence[int], number: int) -> Chapter:
    """One game night, with any getting ready since the one before."""
    before, night = (-1, *nights)[number - 1 : number + 1]
    rows = store.standing(party_id).filter(night__gt=before, night__lte=night)
    entries = store.story(party_id, rows)
    began = next((one for one in entries if timing(one.events) == "play"), entries[0])
    its_title = Q(kind=Retelling.Kind.TITLE, number=night)
    retold = store.retold(
        party_id, its_title | Q(number__range=(entries[0].number, entries[-1].number))
    )
    titles = (one.words for one in retold if one[:2] == (Retelling.Kind.TITLE, night))
    title = next(titles, next(iter(scripted_titles(entries)), ""))
    told = pages(scenes(entries, retold), Attendance(entries))
    return Chapter(number, night, began.at, title, told)


def _stop(table: Table, bookmark: Bookmark) -> Stop:
    up = table.find(bookmark.up)
    return Stop(bookmark.round, up.mention if up and not up.hidden else None, not bookmark.up)


def recap(
    table: Table, entries: tuple[Entry, ...], retold: Sequence[Retold], bookmark: Bookmark | None
) -> Recap:
    """The quest so far, and the best of the last game night among `entries`."""
    nights = [tuple(night) for _, night in groupby(entries, lambda entry: entry.night)]
    last = scenes(next((night for night in reversed(nights) if is_game_night(night)), ()), retold)
    lines = highlights.of(last)
    return Recap(
        table.quest,
        tuple(dict.fromkeys(scene.title for scene in last if scene.title))[-RECAP_SCENES:],
        lines,
        highlights.onlookers(last, lines, [hero.mention for hero in table.heroes]),
        _stop(table, bookmark) if bookmark else None,
        has_ended(last),
    )
