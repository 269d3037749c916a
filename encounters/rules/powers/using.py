"""Using a power, springing a trap, and giving a condition with a roll to resist (8.3, 8.7)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from encounters.rules import book
from encounters.rules.book import Duration, Stat
from encounters.rules.events import Audience, Kind, Topic
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if, require_range
from encounters.rules.rolling import dice
from encounters.rules.rolling.dice import Outcome, Throw
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Effect, Holding, Table
from encounters.rules.taking_turns import actions
from encounters.rules.troubles import conditions
from encounters.rules.who.eligibility import spend, why_not_creature, why_not_in_play, why_not_spend

from . import effects, holdings
from .definition import GIVEN, Power

NO_ROLL = Throw()


class Resist(NamedTuple):
    stat: Stat
    dc: int


def why_not_use(table: Table, who: Character, held: Holding) -> Why | None:
    return why_not_spend(table, who, held.power.takes) or holdings.why_not_left(who, held)


def why_not_aim(who: Character, power: Power, target: Character) -> Why | None:
    if why := why_not_in_play(target):
        return why
    if power.reach == "self" and target is not who:
        return Why(Reason.ONLY_ITS_USER, who.name)
    if power.attack and target is who:
        return Why(Reason.ATTACKS_SELF)
    if power.harms and who.charm_by(target):
        return Why(Reason.ATTACKS_CHARMER, who.name, target.name)
    return None


def reaches_several(power: Power) -> bool:
    return power.reach == "several" and not power.attack


def aimed_at(who: Character, power: Power, named: Sequence[Character]) -> Sequence[Character]:
    """A power that reaches only its user needs nobody named."""
    return named or ([who] if power.reach == "self" else [])


def _keys(targets: Sequence[Character]) -> tuple[str, ...]:
    if not targets:
        raise Refusal(Reason.NO_TARGET)
    return tuple([one.key for one in targets])


def _announce(table: Table, kind: Kind, effect: Effect) -> None:
    targets, power = [table.get(key) for key in effect.targets], effect.power
    table.tell(
        kind,
        table.find(effect.user),
        audience=Audience.NARRATOR if all(one.hidden for one in targets) else Audience.EVERYONE,
        others=tuple([one.mention for one in targets if effect.targets != (effect.user,)]),
        power=Topic.of(power),
        picture=power.picture,
    )


def use(
    table: Table, who: Character, key: str, targets: Sequence[Character], throw: Throw = NO_ROLL
) -> Outcome | None:
    held = who.holding(key)
    power = held.power
    refuse_if(why_not_use(table, who, held))
    targets = aimed_at(who, power, targets)
    effect = Effect(power, who.key, _keys(targets))
    if len(targets) > 1 and not reaches_several(power):
        raise Refusal(Reason.ONE_TARGET)
    for target in targets:
        refuse_if(why_not_aim(who, power, target))
    effects.require_room(table, effect)

    cast = None
    if power.attack:
        test = actions.attack_challenge(table, who, targets[0], power.attack)
        cast = dice.judge(table, who, test, throw)
    works = cast is None or cast.outcome.success
    if works:
        effects.require_next_step(table, effect)

    spend(who, power.takes)
    holdings.use_up(who, held)
    _announce(table, Kind.USED, effect)
    if cast:
        actions.strike(table, who, targets[0], cast)
    if works:
        effects.next_step(table, effect)
    return cast.outcome if cast else None


def spring(
    table: Table, power: Power, targets: Sequence[Character], throw: Throw = NO_ROLL
) -> None:
    if power.attack:
        raise Refusal(Reason.TRAPS_DONT_AIM)
    refuse_if(why_not_in_play(*targets))
    effect = Effect(power, "", _keys(targets), dice.plain(throw, power.die) if power.die else 0)
    effects.require_room(table, effect)
    effects.require_next_step(table, effect)
    _announce(table, Kind.SPRUNG, effect)
    effects.next_step(table, effect)


def tricks(who: Character) -> list[Holding]:
    """The powers whose condition the narrator can give at any time, for free."""
    return [] if why_not_creature(who) else [h for h in who.holdings if h.power.condition]


def play_trick(
    table: Table,
    by: Character,
    key: str,
    target: Character,
    *,
    turns: Duration = None,
    cause: str = "",
    resist: Resist | None = None,
) -> None:
    refuse_if(why_not_in_play(by))
    if (held := by.holding(key)) not in tricks(by):
        raise Refusal(Why(Reason.NO_TRICK, by.name))
    power = held.power
    rule, turns = table.rule_in(power, power.condition), turns or power.duration
    topic = None if by.hidden or cause else Topic.of(power)
    cause = cause or power.stored_name
    if resist:
        threaten(table, target, rule, resist, turns=turns, by=by, cause=cause)
    else:
        conditions.inflict(table, target, rule, turns=turns, by=by, cause=cause, power=topic)


def with_condition(power: Power, rule: ConditionRule, turns: Duration = None) -> Power:
    """`power`, made to give this condition."""
    conditions.duration(rule, turns)
    return replace(
        power,
        condition=rule.id,
        turns=None if turns == "open" else turns,
        until_cured=turns == "open",
        made_up=(rule.made_up,) if rule.made_up else (),
    )


def with_cure(table: Table, power: Power, kind: str) -> Power:
    rule = conditions.applicable(table, kind)
    return replace(power, cures=(kind,), made_up=(*power.made_up, *filter(None, [rule.made_up])))


def threaten(
    table: Table,
    who: Character,
    rule: ConditionRule,
    resist: Resist,
    *,
    turns: Duration = None,
    by: Character | None = None,
    cause: str = "",
) -> None:
    """Give a condition unless it is resisted."""
    charmer = by if rule.id == book.CHARMED else None
    refuse_if(why_not_in_play(who, by) or conditions.why_not_charm(who, charmer))
    require_range("dc", resist.dc, 1, book.MAX_DC)
    given = replace(GIVEN, name=cause, resist=resist.stat, dc=resist.dc)
    power = with_condition(given, rule, turns)
    effect = Effect(power, charmer.key if charmer else "", (who.key,))
    effects.require_room(table, effect)
    table.tell(Kind.THREATENED, who, term=resist.stat)
    effects.next_step(table, effect)
