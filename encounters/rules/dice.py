"""One d20 against a number (2.1 to 2.4)."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from . import book, conditions
from .book import Edge, Purpose, Skill, Stat
from .events import Audience, Kind, Rolled
from .refusals import Reason, Refusal, Why, require_range
from .table import Character, Table

Roller = Callable[[int], int]  # sides to face


class Throw(NamedTuple):
    """How a roll is answered: a face, the narrator's word, or the app's own roller."""

    die: int | None = None
    passed: bool | None = None
    roller: Roller | None = None
    inspired: bool = False


class Challenge(NamedTuple):
    """What a d20 is up against. Screens show it, and `resolve` settles it."""

    purpose: Purpose
    stat: Stat
    bonus: int
    dc: int
    edge: Edge | None
    skill: Skill | None = None

    def needs(self, inspired: int = 0) -> int:
        """The lowest face that succeeds."""
        return self.dc - self.bonus - inspired


class Outcome(NamedTuple):
    total: int | None
    success: bool
    edge: Edge | None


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
    held: set[Edge] = {edge for edge in (*own, *edges) if edge}
    if who.helped:
        held.add("advantage")
    # Any of both cancel out.
    return Challenge(
        purpose, stat, who.stat(stat), dc, held.pop() if len(held) == 1 else None, skill
    )


def inspiration(who: Character) -> int:
    """What someone could add to a d20."""
    return book.INSPIRED_BONUS if who.has(book.INSPIRED) else 0


def face(throw: Throw, sides: int, edge: Edge | None = None) -> int:
    if throw.roller and edge:
        return (max if edge == "advantage" else min)(throw.roller(sides), throw.roller(sides))
    if throw.roller:
        return throw.roller(sides)
    if throw.die is None:
        raise Refusal(Reason.NO_DIE)
    require_range("die", throw.die, 1, sides)
    return throw.die


def resolve(
    table: Table, who: Character, test: Challenge, throw: Throw, *, secret: bool = False
) -> Outcome:
    glow = who.has(book.INSPIRED) if throw.inspired else None
    if throw.inspired and not glow:
        raise Refusal(Why(Reason.NOT_HELD, who.name, condition=table.rule(book.INSPIRED)))
    inspired = inspiration(who) if glow else 0

    if throw.passed is None:
        die = face(throw, 20, test.edge)
        outcome = Outcome(die + test.bonus + inspired, die >= test.needs(inspired), test.edge)
    else:
        die, outcome = None, Outcome(None, throw.passed, test.edge)

    if glow:
        conditions.remove(table, who, glow)
    who.helped = False
    rolled = Rolled(
        test.purpose, outcome.success, test.stat, test.skill, die, test.bonus, inspired, test.dc
    )
    audience = Audience.NARRATOR if secret else Audience.EVERYONE
    table.tell(Kind.ROLLED, who, audience=audience, roll=rolled)
    return outcome
