"""Who can be named in a move, and who can spend which part of a turn (1.3, 1.4, 3.1)."""

from encounters.rules import book
from encounters.rules.book import TurnPart
from encounters.rules.refusals import Reason, Why
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Table


def why_not_here(who: Character) -> Why | None:
    return Why(Reason.AWAY, who.name) if who.away else None


def why_not_in_play(*named: Character | None) -> Why | None:
    for who in named:
        if who and who.away:
            return why_not_here(who)
        if who and who.out:
            return Why(Reason.OUT, who.name)
    return None


def why_not_hero(who: Character) -> Why | None:
    return why_not_here(who) if who.is_hero else Why(Reason.FOR_HEROES)


def why_not_playing(who: Character) -> Why | None:
    return why_not_hero(who) or (Why(Reason.TAGGING_ALONG, who.name) if who.tagging else None)


def why_not_creature(who: Character) -> Why | None:
    return Why(Reason.FOR_CREATURES) if who.is_hero else why_not_in_play(who)


def why_not_foe(who: Character) -> Why | None:
    return Why(Reason.ALREADY_A_FRIEND, who.name) if who.on_heroes_side else why_not_in_play(who)


def blocker(table: Table, who: Character, part: TurnPart) -> ConditionRule | None:
    """The first condition that blocks a Move, an Action or a Quick Action."""
    for rule in table.rules_on(who):
        if part in rule.blocks:
            return rule
    return None


def sleep(table: Table, who: Character) -> ConditionRule | None:
    """The condition that keeps someone asleep."""
    for rule in table.rules_on(who):
        if rule.asleep:
            return rule
    return None


def is_spent(who: Character, part: TurnPart) -> bool:
    return (part == "action" and who.spent_action) or (part == "quick" and who.spent_quick)


def can(table: Table, who: Character) -> list[TurnPart]:
    if why_not_in_play(who):
        return []
    return [p for p in book.TURN_PARTS if not blocker(table, who, p) and not is_spent(who, p)]


def why_not_awake(table: Table, who: Character) -> Why | None:
    return why_not_in_play(who) or (Why(Reason.ASLEEP, who.name) if sleep(table, who) else None)


def why_not_turn(table: Table, who: Character) -> Why | None:
    if not table.is_turn_of(who):
        return why_not_in_play(who) or Why(Reason.NOT_THEIR_TURN, who.name)
    return why_not_awake(table, who)


def why_not_spend(table: Table, who: Character, part: TurnPart) -> Why | None:
    if why := why_not_turn(table, who):
        return why
    if rule := blocker(table, who, part):
        return Why(Reason.BLOCKED, who.name, condition=rule, terms=(part,))
    return Why(Reason.SPENT, who.name, terms=(part,)) if is_spent(who, part) else None


def spend(who: Character, part: TurnPart) -> None:
    if part == "action":
        who.spent_action = True
    else:
        who.spent_quick = True


def regain(who: Character, part: TurnPart) -> None:
    if part == "action":
        who.spent_action = False
    else:
        who.spent_quick = False


def refresh(who: Character) -> None:
    """Give someone a fresh turn (3.6)."""
    who.spent_action = who.spent_quick = who.tried_escape = False
    for condition in who.conditions:
        condition.fresh = False


def same_side(one: Character, other: Character) -> bool:
    """Anyone may help anyone, but screens offer help between these first (4.8)."""
    return one.on_heroes_side == other.on_heroes_side
