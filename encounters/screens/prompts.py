"""A roll put as a question."""

from typing import NamedTuple

from encounters.rules import actions, book, rolls
from encounters.rules.dice import Challenge, signed
from encounters.rules.state import Combatant, Roll, Table

from .parts import query

# Each kind of waiting roll: its picture, what it is for, and the same for a child.
PURPOSES = {
    "surge": ("heart", "for new HP", "Bounce back!"),
    "hold_fast": ("speck-hover", "to shake off a speck", "Shake off the Shadow Speck!"),
    "endure": ("frozen", "to crack the ice", "Crack the ice!"),
    "snap_out": ("charmed", "to snap out of the charm", "Snap out of it!"),
}
EDGES = {
    "advantage": "Roll two dice. Keep the bigger one!",
    "disadvantage": "Roll two dice. Keep the smaller one.",
}


class Way(NamedTuple):
    """One stat that a roll can use."""

    stat: str
    label: str
    sum: str
    best: bool


class Prompt(NamedTuple):
    name: str
    tap: str
    icon: str
    title: str
    cheer: str  # the title, for a child
    sides: int = 20
    sum: str = ""
    needs: int = 0  # the lowest face that succeeds, where only one sum is possible
    edge: str = ""
    inspired: int = 0
    ways: tuple[Way, ...] = ()


def target_words(needs: int) -> str:
    if needs <= 1:
        return "any roll"
    if needs > 20:
        return "out of reach"
    return f"{'an' if needs in (8, 11, 18) else 'a'} {needs}{' or more' if needs < 20 else ''}"


def sum_words(test: Challenge) -> str:
    return f"d20 {signed(test.bonus)}, needs {test.dc}: {target_words(test.needs)}"


def glow(who: Combatant) -> int:
    return book.INSPIRED_BONUS if who.has("inspired") else 0


def _d20(who: Combatant, tap: str, icon: str, title: str, cheer: str, *tests: Challenge) -> Prompt:
    """With several challenges, the player picks which stat to use."""
    best = max(tests, key=lambda test: test.bonus)
    asked = Prompt(
        who.name, tap, icon, title, cheer, 20, "", 0, EDGES.get(best.edge or "", ""), glow(who)
    )
    if len(tests) == 1:
        return asked._replace(sum=sum_words(best), needs=best.needs)
    return asked._replace(
        ways=tuple(Way(t.stat, t.stat.title(), sum_words(t), t is best) for t in tests)
    )


def waiting(table: Table, roll: Roll) -> Prompt:
    who, tap = table.get(roll.who), query(do="roll", roll=roll.key)
    test = rolls.challenge_of(table, roll)
    if test is None:
        icon, purpose, cheer = PURPOSES[roll.kind]
        return Prompt(who.name, tap, icon, f"a d6 {purpose}", cheer, sides=6)
    icon, purpose, cheer = PURPOSES.get(roll.kind, (roll.stat, "", f"Roll {test.title}!"))
    return _d20(who, tap, icon, f"{test.title} {purpose}".strip(), cheer, test)


def _escape(who: Combatant) -> Prompt:
    tests = [actions.escape_challenge(who, stat) for stat in book.ESCAPES]
    tap = query(do="escape", who=who.key)
    return _d20(who, tap, "escape", "Brace or Dodge to get free", "Wriggle free!", *tests)


def _courage(table: Table, who: Combatant) -> Prompt:
    tap, test = query(do="courage", who=who.key), actions.courage_challenge(table, who)
    return _d20(who, tap, "courage", "Hold Fast for courage", "Find your courage!", test)


def own_roll(table: Table, who: Combatant, name: str) -> Prompt:
    """The question behind one of `offers.own_rolls`."""
    return _escape(who) if name == "escape" else _courage(table, who)


def attack(who: Combatant, target: Combatant) -> Prompt:
    tests = [actions.attack_challenge(who, target, stat) for stat in book.STATS]
    tap = query(do="attack", who=who.key, target=target.key)
    return _d20(who, tap, "attack", f"to attack {target.name}", f"Attack {target.name}!", *tests)
