"""One d20 against a number (2.1 to 2.4)."""

from collections.abc import Callable
from dataclasses import dataclass

from . import book, conditions
from .state import Combatant, Refusal, Table, require_range

Roller = Callable[[int], int]  # sides to face


@dataclass(frozen=True, slots=True)
class Throw:
    """How a roll is answered: a face, the narrator's word, or the app's own roller."""

    die: int | None = None
    passed: bool | None = None
    roller: Roller | None = None
    inspired: bool = False


@dataclass(frozen=True, slots=True)
class Challenge:
    """What a d20 is up against. Screens show it, and `resolve` settles it."""

    title: str
    stat: str
    bonus: int
    dc: int
    edge: str | None

    @property
    def needs(self) -> int:
        """The lowest face that succeeds."""
        return self.dc - self.bonus


@dataclass(frozen=True, slots=True)
class Outcome:
    total: int | None
    success: bool
    edge: str | None


def challenge(
    who: Combatant,
    title: str,
    stat: str,
    dc: int,
    *,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Challenge:
    advantage = advantage or who.helped
    edge = None if advantage == disadvantage else "advantage" if advantage else "disadvantage"
    return Challenge(title, stat, who.stat(stat), dc, edge)


def signed(number: int) -> str:
    return f"+ {number}" if number >= 0 else f"- {-number}"


def face(throw: Throw, sides: int, edge: str | None = None) -> int:
    if throw.roller and edge:
        return (max if edge == "advantage" else min)(throw.roller(sides), throw.roller(sides))
    if throw.roller:
        return throw.roller(sides)
    if throw.die is None:
        raise Refusal("Tap the number that the die shows.")
    require_range(f"A d{sides}", throw.die, 1, sides)
    return throw.die


def resolve(
    table: Table, who: Combatant, test: Challenge, throw: Throw, *, secret: bool = False
) -> Outcome:
    glow = who.has("inspired") if throw.inspired else None
    if throw.inspired and not glow:
        raise Refusal(f"{who.name} isn't Inspired.")

    if throw.passed is None:
        die = face(throw, 20, test.edge)
        total = die + test.bonus + (book.INSPIRED_BONUS if glow else 0)
        outcome = Outcome(total, total >= test.dc, test.edge)
        extra = f" + {book.INSPIRED_BONUS} Inspired" if glow else ""
        working = f"{die} {signed(test.bonus)}{extra} = {total}, needing {test.dc}. "
    else:
        outcome = Outcome(None, throw.passed, test.edge)
        working = ""

    if glow:
        conditions.remove(table, who, glow)
    who.helped = False
    table.tell(
        "roll",
        "{who} rolls {title}: {working}" + ("Yes!" if outcome.success else "Not this time."),
        who,
        public="" if secret else None,
        detail="yes" if outcome.success else "no",
        title=test.title,
        working=working,
    )
    return outcome
