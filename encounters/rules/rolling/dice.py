"""One d20 against a number (2.1 to 2.4, 2.8)."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from encounters.rules import book
from encounters.rules.book import Edge, Purpose, Skill, Stat
from encounters.rules.events import Audience, Kind, Rolled
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if, require_range
from encounters.rules.table import Character, Table
from encounters.rules.troubles import conditions
from encounters.rules.who.eligibility import why_not_in_play

Roller = Callable[[int], int]  # sides to face


class Throw(NamedTuple):
    """How a roll is answered: a face, the narrator's word, or the app's own roller."""

    die: int | None = None
    passed: bool | None = None
    roller: Roller | None = None
    inspired: bool = False
    edge: Edge | None = None  # the narrator's
    first: int | None = None  # of two dice, where the roller leaves it to us which to keep


class Challenge(NamedTuple):
    """What a d20 is up against. Screens show it, and `resolve` settles it."""

    purpose: Purpose
    stat: Stat
    bonus: int
    dc: int
    edges: frozenset[Edge]
    skill: Skill | None = None

    @property
    def edge(self) -> Edge | None:
        """Any of both cancel out."""
        return next(iter(self.edges)) if len(self.edges) == 1 else None

    def with_edge(self, edge: Edge | None) -> "Challenge":
        return self._replace(edges=self.edges | {edge}) if edge else self

    def needs(self, inspired: int = 0) -> int:
        """The lowest face that succeeds."""
        return self.dc - self.bonus - inspired


class Outcome(NamedTuple):
    total: int | None
    success: bool
    edge: Edge | None


class Cast(NamedTuple):
    """A d20 that has been thrown, and has changed nothing yet."""

    outcome: Outcome
    rolled: Rolled


def challenge(
    table: Table,
    who: Character,
    purpose: Purpose,
    stat: Stat,
    dc: int,
    *,
    skill: Skill | None = None,
    edges: Iterable[Edge | None] = (),
) -> Challenge:
    own = [rule.attacks if purpose == "attack" else rule.checks for rule in table.rules_on(who)]
    own += [who.edge, "advantage" if who.helped else None]
    held = frozenset(edge for edge in (*own, *edges) if edge)
    return Challenge(purpose, stat, who.stat(stat), dc, held, skill)


def give_edge(table: Table, who: Character, edge: Edge | None) -> None:
    """For their next d20, whoever enters it."""
    refuse_if(why_not_in_play(who))
    who.edge = edge
    table.tell(Kind.GIVEN_EDGE, who, term=edge or "")


def inspiration(who: Character) -> int:
    """What someone could add to a d20."""
    return book.INSPIRED_BONUS if who.has(book.INSPIRED) else 0


def _face(throw: Throw, sides: int, edge: Edge | None = None) -> int:
    if throw.roller:
        faces = [throw.roller(sides) for _ in range(2 if edge else 1)]
    elif throw.die is None:
        raise Refusal(Reason.NO_DIE)
    else:
        faces = [throw.die] if throw.first is None else [throw.first, throw.die]
    for face in faces:
        require_range("die", face, 1, sides)
    if edge is None:
        return faces[0]
    return max(faces) if edge == "advantage" else min(faces)


def plain(throw: Throw, sides: int) -> int:
    """A die for HP, to which nothing is added."""
    if throw.inspired or throw.edge or throw.passed is not None:
        raise Refusal(Reason.PLAIN_DIE)
    return _face(throw, sides)


def judge(table: Table, who: Character, test: Challenge, throw: Throw) -> Cast:
    if throw.inspired and not inspiration(who):
        raise Refusal(Why(Reason.NOT_HELD, who.name, condition=table.rule(book.INSPIRED)))
    inspired, edge = inspiration(who) if throw.inspired else 0, test.with_edge(throw.edge).edge

    if throw.passed is None:
        die = _face(throw, 20, edge)
        outcome = Outcome(die + test.bonus + inspired, die >= test.needs(inspired), edge)
    else:
        die, outcome = None, Outcome(None, throw.passed, edge)
    rolled = Rolled(
        test.purpose, outcome.success, test.stat, test.skill, die, test.bonus, inspired, test.dc
    )
    return Cast(outcome, rolled)


def record(
    table: Table, who: Character, cast: Cast, *, secret: bool = False, **values: Any
) -> Outcome:
    """Spend what the d20 used, and tell it."""
    if cast.rolled.inspired and (glow := who.has(book.INSPIRED)):
        conditions.remove(table, who, glow)
    who.helped, who.edge = False, None
    table.clear_the_words()
    audience = Audience.NARRATOR if secret else Audience.EVERYONE
    table.tell(Kind.ROLLED, who, audience=audience, roll=cast.rolled, **values)
    return cast.outcome


def resolve(
    table: Table, who: Character, test: Challenge, throw: Throw, *, secret: bool = False
) -> Outcome:
    return record(table, who, judge(table, who, test, throw), secret=secret)
