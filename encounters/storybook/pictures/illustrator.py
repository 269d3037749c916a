"""Choosing what each page of a chapter shows, so that pages differ and every hero has one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from encounters.rules.events import Kind, Mention
from encounters.storybook.lines import Line
from encounters.storybook.scenes import Scene

from . import acts, company
from .acts import Act
from .attendance import Attendance
from .company import Company
from .tableau import ALONE, FAR_OFF, SECOND, WATCHING, Figure, Pose, Tableau

VIEWS = 6
MOST_BEHIND, MOST_OPPOSITE, MOST_ABREAST = 3, 2, 5
NOT_YET_LARGE = 3  # added to the appeal of a hero's act
SEEN_JUST_NOW = 2  # taken from it, for each thing that it shares with the page before
SIDE_BY_SIDE = (Kind.GREW, Kind.ANSWERED)  # all who do these on a page share its front
CURES = (Kind.BROKE_FREE, Kind.CURED_ONESELF, Kind.RESCUED, *company.AT_PEACE)
NOBODY = Company((), frozenset(), frozenset(), is_a_fight=False, rustles=False)


class Candidate(NamedTuple):
    kind: Kind | None
    act: Act
    company: Company = NOBODY

    @property
    def heroes(self) -> list[Figure]:
        return [one for one in self.act.figures if one.who.is_hero]

    @property
    def creatures(self) -> list[Figure]:
        return [one for one in self.act.figures if not one.who.is_hero]


def _candidate(line: Line, there: Company) -> Candidate:
    assert line.event
    one = Candidate(line.event.kind, acts.of(line), there)
    if there.rustles and not there.newcomers:
        return one._replace(act=acts.RUSTLE)
    if one.creatures or line.is_an_echo or not (spoken_of := there.spoken_of(line.event)):
        return one
    act = one.act._replace(figures=(*one.act.figures, *spoken_of), appeal=max(one.act.appeal, 3))
    if spoken_of[0].pose is Pose.LOOM:
        act = act._replace(friends=Pose.WORRY)
    return one._replace(act=act)


def _unscathed(page: Sequence[Candidate]) -> list[Candidate]:
    """A power that didn't work knocks nobody over."""
    found = list(page)
    for at, (power, outcome) in enumerate(pairwise(page)):
        if outcome.kind is Kind.SPARED:
            figures = _once_each((*outcome.act.figures, *power.act.figures))
            figures.sort(key=lambda one: one.pose is not Pose.CAST)
            found[at] = power._replace(act=power.act._replace(figures=tuple(figures)))
    return found


def _conditions(lines: Iterable[Line]) -> dict[str, str]:
    """The picture of what befalls each, on this page."""
    found = {}
    for line in lines:
        if line.event and line.event.kind is Kind.LANDED and line.event.who:
            for one in line.event.others or (line.event.who,):
                found[one.key] = line.event.picture
    return found


def _once_each(figures: Iterable[Figure]) -> list[Figure]:
    first: dict[str, Figure] = {}
    for one in figures:
        first.setdefault(one.who.key, one)
    return list(first.values())


def _scaled(figures: Iterable[Figure], scale: float) -> tuple[Figure, ...]:
    return tuple([one._replace(scale=scale) for one in figures])


def _one_behind_the_other(figures: Sequence[Figure], scale: float) -> tuple[Figure, ...]:
    return (*_scaled(figures[:1], scale), *_scaled(figures[1:], SECOND))


class Illustrator:
    """Is handed one chapter's scenes, in their order."""

    def __init__(self, scenes: Sequence[Scene], attendance: Attendance) -> None:
        cast = [one for scene in reversed(scenes) for one in scene.cast if one.is_hero]
        self.everyone = {one.key: one for one in cast}
        self.attendance = attendance
        self.heroes: dict[str, Mention] = {}  # of the page in hand, in what they wear by now
        self.times_large: Counter[str] = Counter()
        self.last = Tableau(view=-1)
        self.who_was_there: list[dict[str, Mention]] = []  # on each page so far

    def draw(self, scene: Scene, pages: Sequence[Sequence[Line]]) -> Iterator[Tableau]:
        cast = {one.key: one for one in scene.cast if one.is_hero}
        if not scene.title:  # only a script says who was there
            cast = self.everyone | cast
        there = company.at_each(scene.entries, {line.number for line in scene.lines})
        for page in pages:
            lines = [line for line in page if not line.is_left_out]
            candidates = [_candidate(line, there[line.number]) for line in lines]
            busy = {one.who.key: one.who for some in candidates for one in some.heroes}
            cast |= busy
            self.heroes = self._present(cast, (page or scene.entries)[0].number) | busy
            candidates = _unscathed(candidates)
            best = max(candidates, key=self._appeal, default=Candidate(None, Act(0)))
            tableau = self._composed(best, candidates)
            conditions = {} if best.kind in CURES else _conditions(lines)
            self.last = _as_they_were(tableau, conditions, best.company.calm)
            self.times_large.update(self.last.large)
            self.who_was_there.append(dict(self.heroes))
            yield self.last

    def _present(self, cast: dict[str, Mention], number: int) -> dict[str, Mention]:
        return {key: one for key, one in cast.items() if not self.attendance.is_away(key, number)}

    def _appeal(self, one: Candidate) -> int:
        appeal = one.act.appeal
        for star in one.heroes[:1] if appeal else ():
            appeal += NOT_YET_LARGE * (not self.times_large[star.who.key])
            for before in self.last.front[:1]:
                alike = (before.who.key == star.who.key) + (before.pose is star.pose)
                appeal -= SEEN_JUST_NOW * alike
        return appeal

    def _composed(self, best: Candidate, page: Sequence[Candidate]) -> Tableau:
        act, front, opposite = best.act, best.heroes, best.creatures[:MOST_OPPOSITE]
        waiting = sorted(self.heroes.values(), key=lambda hero: self.times_large[hero.key])
        friends = [Figure(hero, act.friends) for hero in waiting]
        if best.kind in SIDE_BY_SIDE:
            front = _once_each(one for it in page if it.kind is best.kind for one in it.heroes)
            opposite = opposite[: len(front) < MOST_BEHIND]
        elif act.is_everyones:
            front, opposite = friends[:MOST_ABREAST], opposite[:1]
            opposite = [one._replace(pose=act.friends) for one in opposite]
        elif len(front) > 1 and not opposite:
            front, opposite = front[:1], front[1:]
        elif not front and best.kind is not Kind.SCENE:
            front = [one._replace(pose=self._listening(one.pose)) for one in friends[:1]]

        # The rest are further off, at whatever this page tells of them.
        busy = [one for it in page for one in it.heroes] if act.friends is Pose.STAND else []
        placed = {one.who.key for one in (*front, *opposite)}
        rest = [one for one in _once_each((*busy, *friends)) if one.who.key not in placed]
        if not (front or opposite):
            front, rest = rest[:1], rest[1:]
        is_alone = len(front) == 1 and not opposite
        return Tableau(
            _scaled(rest[:MOST_BEHIND], FAR_OFF if front else WATCHING),
            _scaled(front, ALONE if is_alone else 1),
            act.thing,
            _one_behind_the_other(opposite, ALONE if len(opposite) == 1 and not front else 1),
            (self.last.view + 1) % VIEWS,
        )

    def _listening(self, pose: Pose) -> Pose:
        """Two pages running that only tell of others still look different."""
        stood_just_now = any(one.pose is Pose.STAND for one in self.last.front)
        return Pose.PEER if pose is Pose.STAND and stood_just_now else pose

    def leaving_nobody_out(self, tableaux: Sequence[Tableau]) -> list[Tableau]:
        """A hero who was never large steps forward, where they are busy and there is most room."""
        found = list(tableaux)
        for key in [key for key in self.everyone if not self.times_large[key]]:
            theirs = [at for at, there in enumerate(self.who_was_there) if key in there]
            if theirs:  # or they were away all night
                at = min(theirs, key=lambda at: _crowding(found[at], key))
                found[at] = found[at].starring(self.who_was_there[at][key])
        return found


def _crowding(tableau: Tableau, hero: str) -> int:
    is_busy = any(one.who.key == hero and one.pose is not Pose.STAND for one in tableau.behind)
    return len(tableau.large) - is_busy


def _as_they_were(tableau: Tableau, conditions: dict[str, str], calm: frozenset[str]) -> Tableau:
    def each(figures: Iterable[Figure]) -> tuple[Figure, ...]:
        return tuple(
            one.befallen_by(conditions.get(one.who.key, ""))._replace(is_calm=one.who.key in calm)
            for one in figures
        )

    return tableau._replace(
        behind=each(tableau.behind), front=each(tableau.front), opposite=each(tableau.opposite)
    )
