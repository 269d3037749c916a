"""A roll put as a question.

A pad has choices, such as the target, the stat or Inspired. What it says for each of them comes
with it, under a `when` that names the choices as a query, so that the page works nothing out.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from encounters.art.portraits import Portrait, face
from encounters.rules import book
from encounters.rules.book import Edge, Stat
from encounters.rules.powers.definition import GIVEN, HIT, Power
from encounters.rules.rolling import dice, rolls
from encounters.rules.rolling.dice import Challenge
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Effect, Roll, Table
from encounters.rules.taking_turns import actions
from encounters.wording import rolls as words
from encounters.wording import simply, stored, terms

from .parts import query

PICTURES = {"surge": "heart", "hold_fast": "speck-hover"}


class Odds(NamedTuple):
    test: Challenge
    inspired: int
    when: str
    shown: bool
    is_for_its_user: bool = False  # of the power that it resists

    @property
    def needs(self) -> int:
        return self.test.needs(self.inspired)

    @property
    def words(self) -> str:
        if self.is_for_its_user:
            return words.odds_for_its_user(self.test)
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
    purpose: str  # one of `words.PURPOSES`
    picture: str
    face: Portrait
    sides: int = 20
    inspired: int = 0
    stats: tuple[StatChoice, ...] = ()  # where the roller picks
    odds: tuple[Odds, ...] = ()
    two_dice: tuple[TwoDice, ...] = ()
    term: str = ""  # the stat or skill that names it
    subject: ConditionRule | Power | str = ""
    whom: str = ""
    in_pictures: bool = False

    @property
    def is_d20(self) -> bool:
        return self.sides == 20

    @property
    def die(self) -> str:
        return f"d{self.sides}"

    @property
    def needs(self) -> int | None:
        return next((odds.needs for odds in self.odds if odds.shown), None)

    @property
    def title(self) -> str:
        return self._words(for_child=False)

    @property
    def for_child(self) -> str:
        plainer = self.in_pictures and simply.question(self.purpose, self.term, self._subject())
        return plainer or self._words(for_child=True)

    @property
    def topic(self) -> str:
        """The same for each child who is asked the same thing, in whatever language."""
        return f"{self.purpose}-{self.term}-{self.sides}"

    def _subject(self) -> str:
        if isinstance(self.subject, ConditionRule):
            return terms.condition_name(self.subject)
        if isinstance(self.subject, Power):
            return terms.power_name(self.subject)
        return stored.story(self.subject)

    def _words(self, *, for_child: bool) -> str:
        return words.purpose(
            self.purpose, self.term, self._subject(), self.whom, self.sides, for_child=for_child
        )


def stat_choices(who: Character, stats: Sequence[Stat] = book.STATS) -> tuple[StatChoice, ...]:
    best = max(stats, key=who.stat)
    return tuple([StatChoice(stat, who.stat(stat), stat == best) for stat in stats])


def _odds(
    who: Character, test: Challenge, stats: Sequence[Stat], when: str, shown: bool
) -> list[Odds]:
    by_bonus, glow = defaultdict(list), dice.inspiration(who)
    for stat in stats:
        by_bonus[who.stat(stat)].append(stat)
    odds = []
    for bonus, alike in by_bonus.items():
        picked = [when, query(stat=[*alike]) if len(by_bonus) > 1 else ""]
        with_it, is_best = test._replace(bonus=bonus), shown and bonus == max(by_bonus)
        choices = {0: "inspired=" if glow else ""} | ({glow: "inspired=on"} if glow else {})
        for added, choice in choices.items():
            chosen = "&".join(filter(None, [*picked, choice]))
            odds.append(Odds(with_it, added, chosen, is_best and not added))
    return odds


def d20(
    who: Character,
    tap: str,
    picture: str,
    tests: Mapping[str, Challenge],
    stats: Sequence[Stat] = (),
) -> Prompt:
    """`tests` are by target, the usual one first. With `stats`, the roller picks."""
    groups = defaultdict(list)
    for target, test in tests.items():
        groups[test].append(target)
    first, odds, two_dice = next(iter(groups)), [], []
    for test, targets in groups.items():
        rest = [target for target, other in tests.items() if other != test]
        # The shorter way to say it, which in a crowd is by those that it isn't for.
        when = query(not_target=rest) if len(rest) < len(targets) else query(target=targets)
        odds += _odds(who, test, stats or [test.stat], when, test is first)
        if test.edge:
            two_dice.append(TwoDice(test.edge, when, test is first))
    return Prompt(
        who.name,
        tap,
        first.purpose,
        picture,
        face(who),
        inspired=dice.inspiration(who),
        stats=stat_choices(who, stats) if stats else (),
        odds=tuple(odds),
        two_dice=tuple(two_dice),
        term=first.skill or first.stat,
    )


def _owed(table: Table, prompt: Prompt, effect: Effect, *, secrets: bool) -> Prompt:
    targets = [table.get(key) for key in effect.targets]
    whom = ", ".join([one.name for one in targets if secrets or not one.hidden])
    picture = "damage" if effect.power.id == HIT.id else effect.power.picture
    return prompt._replace(purpose=effect.power.change or "", picture=picture, whom=whom)


def _resisted(table: Table, prompt: Prompt, effect: Effect, *, secrets: bool) -> Prompt:
    user, power = table.find(effect.user), effect.power
    if user and user.hidden and not secrets:
        return prompt._replace(picture="resist")
    subject = table.rule_in(power, power.condition) if power.id == GIVEN.id else power
    return prompt._replace(purpose="resist_it", picture=subject.picture, subject=subject)


def _ending(table: Table, prompt: Prompt, roll: Roll, *, secrets: bool) -> Prompt:
    held = table.get(roll.who).condition(roll.condition)
    rule, charmer = table.rule_of(held), table.find(held.charmer)
    if charmer and (secrets or not charmer.hidden):
        prompt = prompt._replace(purpose="snap_out_of", whom=charmer.name)
    return prompt._replace(picture=rule.picture, subject=rule)


def waiting(table: Table, roll: Roll, *, secrets: bool) -> Prompt:
    who, tap = table.get(roll.who), query(do="roll", roll=roll.key)
    test, picture = rolls.challenge_of(table, roll), PICTURES.get(roll.kind, "")
    if test is None:
        prompt = Prompt(who.name, tap, roll.kind, picture, face(who, table), rolls.sides(roll))
        return _owed(table, prompt, roll.effect, secrets=secrets) if roll.effect else prompt
    prompt = d20(who, tap, picture or test.stat, {"": test})._replace(face=face(who, table))
    if roll.kind == "resist" and roll.effect:
        return _resisted(table, prompt, roll.effect, secrets=secrets)
    if roll.condition:
        return _ending(table, prompt, roll, secrets=secrets)
    return prompt._replace(purpose="check_for", subject=roll.purpose) if roll.purpose else prompt


def for_its_user(prompt: Prompt) -> Prompt:
    """A creature's roll to resist, as it is put to the child whose power it is."""
    odds = Odds(prompt.odds[0].test, 0, "", shown=True, is_for_its_user=True)
    return prompt._replace(purpose="resist_mine", whom=prompt.name, inspired=0, odds=(odds,))


def own_rolls(table: Table, who: Character) -> dict[str, Prompt]:
    """Escape and courage where they are possible, by the names of their panels."""
    found = {}
    if not actions.why_not_escape(table, who) and (held := actions.bonds(table, who)):
        way, tap = held[1], query(do="escape", who=who.key)
        test = actions.escape_challenge(table, who, way, way.stats[0])
        found[f"escape-{who.key}"] = d20(who, tap, "escape", {"": test}, way.stats)
    if not actions.why_not_courage(table, who):
        test, tap = actions.courage_challenge(table, who), query(do="courage", who=who.key)
        found[f"courage-{who.key}"] = d20(who, tap, "courage", {"": test})
    return found
