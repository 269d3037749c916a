"""Conditions landing, counting down and ending (3.4, 3.5, 4)."""

import math
from dataclasses import replace
from typing import Any

from encounters.rules import book
from encounters.rules.book import Duration
from encounters.rules.events import Audience, Kind, Topic
from encounters.rules.powers import pending
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if, require_range
from encounters.rules.rolling import questions
from encounters.rules.rulebook import ConditionRule, Cure, rule_for
from encounters.rules.table import Character, Condition, Roll, Table, new_key
from encounters.rules.who.eligibility import refresh, sleep, why_not_in_play


def applicable(table: Table, kind: str) -> ConditionRule:
    if kind == book.OVERWHELMED:
        raise Refusal(Reason.FOLLOWS_SPECKS)
    return table.rule(kind)


def duration(rule: ConditionRule, turns: Duration) -> int | None:
    if turns is None:
        return rule.turns
    if not rule.adjustable:
        raise Refusal(Why(Reason.TAKES_NO_DURATION, condition=rule))
    if turns == "open":
        if not rule.until_cured:
            raise Refusal(Why(Reason.NEEDS_DURATION, condition=rule))
        return None
    require_range("turns", turns, 1, book.MAX_TURNS)
    return turns


def _as_given(rule: ConditionRule, turns: Duration) -> ConditionRule:
    """The bearer's copy of a made-up condition says how long it lasts for them."""
    if turns is None or not rule.made_up:
        return rule
    lasting = duration(rule, turns)
    return rule_for(replace(rule.made_up, lasts="turns" if lasting else "cured", turns=lasting))


def _ends(table: Table, held: Condition) -> tuple[float, bool]:
    """Greater for one that ends later."""
    if held.turns is None:
        return math.inf, table.rule_of(held).outlasts_scene
    return held.turns + held.fresh, False


def _does_the_same(held: Condition, landed: Condition) -> bool:
    if not (held.made_up and landed.made_up):
        return True
    lasts, turns = landed.made_up.lasts, landed.made_up.turns
    return replace(held.made_up, lasts=lasts, turns=turns) == landed.made_up


def why_not_charm(who: Character, charmer: Character | None) -> Why | None:
    return Why(Reason.CHARMS_SELF, who.name) if charmer is who else None


def apply(table: Table, who: Character, kind: str, **terms: Any) -> None:
    inflict(table, who, applicable(table, kind), **terms)


def inflict(
    table: Table,
    who: Character,
    rule: ConditionRule,
    *,
    turns: Duration = None,
    by: Character | None = None,
    cause: str = "",
    power: Topic | None = None,
) -> None:
    charmer = by if rule.id == book.CHARMED else None
    refuse_if(why_not_in_play(who, by) or why_not_charm(who, charmer))
    rule = _as_given(rule, turns)
    landed = Condition(
        new_key(),
        rule.id,
        duration(rule, turns),
        charmer.key if charmer else "",
        fresh=table.current == who.key,
        cause=cause,
        made_up=rule.made_up,
    )
    held = who.has(rule.id, landed.charmer)
    if held and _ends(table, landed) <= _ends(table, held):
        table.tell(Kind.ALREADY_HELD, who, condition=table.topic(held))
        return
    if held and _does_the_same(held, landed):
        held.made_up = landed.made_up
        held.turns, held.fresh, held.cause = landed.turns, landed.fresh, cause or held.cause
    else:
        if held:
            remove(table, who, held)  # it has been edited since
        who.conditions.append(held := landed)

    topic = table.topic(held)
    if rule.adjustable:
        topic = topic._replace(
            turns=held.turns, until_cured=not held.turns and rule.lasts_until_cured
        )
    # A cause such as "a Shadow Fox's gaze" could name a creature that the children have not met.
    audience = Audience.GIST if any(one.hidden for one in table.creatures) else Audience.EVERYONE
    facts: dict[str, Any] = {"power": power} if power else {"typed": cause}
    table.tell(
        Kind.LANDED, who, charmer, audience=audience, condition=topic, picture=rule.picture, **facts
    )
    if who.is_hero and not (held.look or held.look_picture):
        questions.ask(table, "look", who, condition=held.key)


def remove(table: Table, who: Character, condition: Condition) -> None:
    """End a condition in silence, with any roll or question about it (2.5)."""
    who.conditions.remove(condition)
    table.rolls = [roll for roll in table.rolls if roll.condition != condition.key]
    questions.lapse(table, lambda question: question.condition == condition.key)


def end_with(
    table: Table,
    who: Character,
    condition: Condition,
    kind: Kind,
    by: Character | None = None,
    **values: Any,
) -> None:
    """End a condition, and tell how."""
    remove(table, who, condition)
    table.tell(kind, who, by, condition=table.topic(condition), **values)


def cure(table: Table, who: Character, by: Cure) -> None:
    for condition in list(who.conditions):
        rule = table.rule_of(condition)
        if by in rule.cured_by:
            end_with(table, who, condition, Kind.CURED, term=by)
        elif by == "fire" and rule.fire_may_free:
            table.tell(Kind.SINGED, who, audience=Audience.NARRATOR)
            questions.ask(table, "fire", who, condition=condition.key)


def break_charm(table: Table, who: Character, by: Character | None, how: Kind) -> None:
    if charm := who.charm_by(by):
        end_with(table, who, charm, how, by)


def end_charms_cast_by(table: Table, charmer: Character) -> None:
    for who in table.characters:
        break_charm(table, who, charmer, Kind.ENDED)


def matching(who: Character, kind: str, by: Character | None) -> list[Condition]:
    """The conditions that a kind and a charmer name. No charmer means the unnamed charm, or all."""
    if exact := who.has(kind, by.key if by and kind == book.CHARMED else ""):
        return [exact]
    return [] if by else [held for held in who.conditions if held.kind == kind]


def end(table: Table, who: Character, kind: str, *, by: Character | None = None) -> None:
    refuse_if(why_not_in_play(who, by))
    ending = matching(who, kind, by)
    if not ending:
        raise Refusal(Why(Reason.NOT_HELD, who.name, condition=applicable(table, kind)))
    for condition in ending:
        end_with(table, who, condition, Kind.ENDED, table.find(condition.charmer))


def describe(table: Table, who: Character, key: str, look: str, picture: str = "") -> None:
    refuse_if(why_not_in_play(who))
    condition = who.condition(key)
    condition.look, condition.look_picture = look, picture
    questions.settle(table, "look", condition=key)
    table.tell(Kind.DESCRIBED, who, condition=table.topic(condition), typed=look, term=picture)


def _call_for_saves(table: Table, who: Character) -> None:
    already = {roll.condition for roll in table.waiting(who)}
    saves = [(save, held) for held in who.conditions if (save := table.rule_of(held).save)]
    for save, held in sorted(saves, key=lambda pair: pair[0].kind != "endure"):
        if held.key not in already:
            table.rolls.append(Roll(new_key(), who.key, save.kind, held.key))
            table.tell(Kind.STILL_HELD, who, condition=table.topic(held))


def end_turn(table: Table, who: Character) -> None:
    """The one clock for all durations."""
    slept = sleep(table, who)
    for condition in [held for held in who.conditions if not held.fresh]:
        questions.settle(table, "look", condition=condition.key)
        if condition.turns is not None:
            condition.turns -= 1
            if condition.turns == 0:
                end_with(table, who, condition, Kind.WORE_OFF)
    if who.conditions and not (slept or who.tagging):
        _call_for_saves(table, who)
    refresh(who)


def end_scene_for(table: Table, who: Character) -> None:
    """What the end of a scene does to one character (6.3)."""
    for condition in list(who.conditions):
        if condition.turns is not None or not table.rule_of(condition).outlasts_scene:
            remove(table, who, condition)
    table.drop_rolls(who, "check")
    pending.lapse_for(table, who)
    questions.lapse_for(table, who)
    who.helped, who.edge, who.hearts, who.order_roll = False, None, 0, 0
    refresh(who)
