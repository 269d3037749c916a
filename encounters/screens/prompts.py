"""A roll put as a question.

A pad has choices, such as the stat or Inspired. What it says for each of them comes with it, under
a `when` that names the choices as a query, so that the page only picks and works nothing out.
"""

from typing import NamedTuple

from encounters.rules import actions, book, dice, rolls
from encounters.rules.book import Edge, Purpose, Stat
from encounters.rules.dice import Challenge
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Roll, Table
from encounters.wording import rolls as words
from encounters.wording import terms

from .parts import query

PICTURES = {"surge": "heart", "hold_fast": "speck-hover"}


class Odds(NamedTuple):
    test: Challenge
    inspired: int
    when: str
    shown: bool

    @property
    def needs(self) -> int:
        return self.test.needs(self.inspired)

    @property
    def words(self) -> str:
        return words.odds(self.test, self.inspired)


class TwoDice(NamedTuple):
    edge: Edge
    when: str = ""
    shown: bool = True


class StatChoice(NamedTuple):
    stat: Stat
    bonus: int
    chosen: bool


class Prompt(NamedTuple):
    name: str
    tap: str
    purpose: Purpose
    picture: str
    inspired: int = 0
    stats: tuple[StatChoice, ...] = ()  # where the roller picks
    odds: tuple[Odds, ...] = ()
    two_dice: tuple[TwoDice, ...] = ()
    term: str = ""  # the stat or skill that names it
    target: str = ""
    ends: ConditionRule | None = None

    @property
    def sides(self) -> int:
        return 6 if self.purpose == "surge" else 20

    @property
    def needs(self) -> int | None:
        return next((odds.needs for odds in self.odds if odds.shown), None)

    @property
    def title(self) -> str:
        return self._words(for_child=False)

    @property
    def for_child(self) -> str:
        return self._words(for_child=True)

    def _words(self, *, for_child: bool) -> str:
        subject = terms.condition_name(self.ends) if self.ends else self.target
        return words.purpose(self.purpose, self.term, subject, for_child=for_child)


def stat_choices(who: Character, stats: tuple[Stat, ...] = book.STATS) -> tuple[StatChoice, ...]:
    best = max(stats, key=who.stat)
    return tuple([StatChoice(stat, who.stat(stat), stat == best) for stat in stats])


def _d20(who: Character, tap: str, picture: str, *tests: Challenge) -> Prompt:
    """With several challenges, the roller picks which stat to use."""
    best, glow = max(tests, key=lambda test: test.bonus), dice.inspiration(who)
    odds = []
    for test in tests:
        stat = [f"stat={test.stat}"] if len(tests) > 1 else []
        odds.append(Odds(test, 0, "&".join(stat + ["inspired="] * bool(glow)), test is best))
        if glow:
            odds.append(Odds(test, glow, "&".join([*stat, "inspired=on"]), False))
    return Prompt(
        who.name,
        tap,
        best.purpose,
        picture,
        glow,
        stat_choices(who, tuple([test.stat for test in tests])) if len(tests) > 1 else (),
        tuple(odds),
        (TwoDice(best.edge),) if best.edge else (),
        best.skill or best.stat,
    )


def waiting(table: Table, roll: Roll) -> Prompt:
    who, tap = table.get(roll.who), query(do="roll", roll=roll.key)
    test = rolls.challenge_of(table, roll)
    if test is None:
        return Prompt(who.name, tap, roll.kind, PICTURES[roll.kind])
    if roll.condition:
        rule = table.rule(who.condition(roll.condition).kind)
        return _d20(who, tap, rule.picture, test)._replace(ends=rule)
    return _d20(who, tap, PICTURES.get(roll.kind, test.stat), test)


def own_rolls(table: Table, who: Character) -> dict[str, Prompt]:
    """Escape and courage where they are possible, by the names of their panels."""
    found = {}
    if not actions.why_not_escape(table, who) and (held := actions.bonds(table, who)):
        tests = actions.escape_challenges(table, who, held[1]).values()
        found[f"escape-{who.key}"] = _d20(who, query(do="escape", who=who.key), "escape", *tests)
    if not actions.why_not_courage(table, who):
        test = actions.courage_challenge(table, who)
        found[f"courage-{who.key}"] = _d20(who, query(do="courage", who=who.key), "courage", test)
    return found


def attack(table: Table, who: Character, target: Character) -> Prompt:
    tests = [actions.attack_challenge(table, who, target, stat) for stat in book.STATS]
    tap = query(do="attack", who=who.key, target=target.key)
    return _d20(who, tap, "attack", *tests)._replace(target=target.name)
