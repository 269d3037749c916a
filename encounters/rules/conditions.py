"""Conditions landing, counting down and ending (3.4, 3.5, 4)."""

import math
from typing import Literal

from . import book
from .able import refresh, why_not_in_play
from .state import Combatant, Condition, Refusal, Roll, Table, new_key, refuse_if, require_range

Duration = int | Literal["open"] | None  # None is the usual duration


def _turns(rule: book.ConditionRule, turns: Duration) -> int | None:
    if turns is None:
        return rule.turns
    if not rule.adjustable:
        raise Refusal(f"{rule.name} takes no duration, so leave the turns empty.")
    if turns == "open":
        if not rule.until_cured:
            raise Refusal(f"{rule.name} can't last until cured. Give it a number of turns.")
        return None
    require_range("A duration", turns, 1, book.MAX_TURNS)
    return turns


def _turn_ends_left(condition: Condition) -> float:
    return math.inf if condition.turns is None else condition.turns + condition.fresh


def turns_phrase(turns: int) -> str:
    return "1 turn" if turns == 1 else f"{turns} turns"


def apply(
    table: Table,
    who: Combatant,
    kind: str,
    *,
    turns: Duration = None,
    by: Combatant | None = None,
    cause: str = "",
) -> None:
    refuse_if(why_not_in_play(who, by))
    if kind not in book.APPLICABLE:
        raise Refusal("Overwhelmed comes only from Shadow Specks.")
    rule = book.CONDITIONS[kind]
    charmer = by if kind == "charmed" else None
    if charmer is who:
        raise Refusal(f"{who.name} can't charm themselves.")
    landed = Condition(
        new_key(),
        kind,
        _turns(rule, turns),
        charmer.key if charmer else "",
        fresh=table.current == who.key,
        cause=cause,
    )
    if held := who.has(kind, landed.charmer):
        if _turn_ends_left(landed) <= _turn_ends_left(held):
            table.tell("unchanged", "{who} is already {name}.", who, name=rule.name)
            return
        held.turns, held.fresh, held.cause = landed.turns, landed.fresh, cause or held.cause
    else:
        who.conditions.append(landed)

    words = "{who} is {name}" + (" by {by}" if charmer else "")
    if rule.adjustable:
        words += f" for {turns_phrase(landed.turns)}" if landed.turns else " until cured"
    told = words + (" ({cause})." if cause else ".")
    # A cause such as "a Shadow Fox's gaze" could name a creature that the children have not met.
    public = f"{words}." if any(one.hidden for one in table.creatures) else told
    table.tell(
        "condition", told, who, charmer, public=public, detail=kind, name=rule.name, cause=cause
    )


def use_trick(table: Table, by: Combatant, target: Combatant) -> None:
    if not by.trick_condition:
        raise Refusal(f"{by.name} has no trick.")
    apply(table, target, by.trick_condition, by=by, cause=by.trick)


def remove(table: Table, who: Combatant, condition: Condition) -> None:
    """End a condition in silence, with any roll that would have ended it (2.5)."""
    who.conditions.remove(condition)
    table.rolls = [roll for roll in table.rolls if roll.condition != condition.key]


def end_if_held(table: Table, who: Combatant, kind: str, words: str) -> None:
    if condition := who.has(kind):
        remove(table, who, condition)
        table.tell("cured", words, who, detail=kind)


def break_charm(table: Table, who: Combatant, by: Combatant | None, words: str) -> None:
    if charm := who.charm_by(by):
        remove(table, who, charm)
        table.tell("cured", words, who, by, detail="charmed")


def end_charms_cast_by(table: Table, charmer: Combatant) -> None:
    for who in table.combatants:
        break_charm(table, who, charmer, "{who} is no longer Charmed by {by}.")


def matching(who: Combatant, kind: str, by: Combatant | None) -> list[Condition]:
    """The conditions that a kind and a charmer name. No charmer means the unnamed charm, or all."""
    if exact := who.has(kind, by.key if by and kind == "charmed" else ""):
        return [exact]
    return [] if by else [held for held in who.conditions if held.kind == kind]


def end(table: Table, who: Combatant, kind: str, *, by: Combatant | None = None) -> None:
    refuse_if(why_not_in_play(who, by))
    if kind not in book.APPLICABLE:
        raise Refusal("Overwhelmed ends when a Shadow Speck lifts.")
    ending = matching(who, kind, by)
    if not ending:
        raise Refusal(f"{who.name} isn't {kind.title()}.")
    for condition in ending:
        remove(table, who, condition)
    table.tell("cured", "{who} is no longer {name}.", who, detail=kind, name=kind.title())


def describe(table: Table, who: Combatant, key: str, look: str) -> None:
    refuse_if(why_not_in_play(who))
    condition = who.condition(key)
    condition.look = look
    words = "{who} says what {name} looks like: “{look}”"
    table.tell("look", words, who, detail=condition.kind, name=condition.kind.title(), look=look)


def end_turn(table: Table, who: Combatant) -> None:
    """The one clock for all durations."""
    slept = who.has("sleepy") is not None
    for condition in list(who.conditions):
        if condition.turns is None or condition.fresh:
            continue
        condition.turns -= 1
        if condition.turns == 0:
            remove(table, who, condition)
            name = condition.kind.title()
            table.tell("cured", "{name} wears off for {who}.", who, name=name)
    ice = who.has("frozen")
    if ice and not slept and not table.waiting(who, "endure"):
        table.rolls.append(Roll(new_key(), who.key, "endure", ice.key))
        table.tell("waits", "{who} is still Frozen, and may roll to crack the ice.", who)
    refresh(who)


def outlasts_scene(condition: Condition) -> bool:
    return condition.kind == "stuck" or (condition.kind == "blinded" and condition.turns is None)


def end_scene_for(table: Table, who: Combatant) -> None:
    """What the end of a scene does to one combatant (6.3)."""
    for condition in list(who.conditions):
        if not outlasts_scene(condition):
            remove(table, who, condition)
    table.drop_rolls(who, "check")
    who.helped = False
    refresh(who)
