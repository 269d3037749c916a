"""Who can be named in a move, and who can spend which part of a turn (1.3, 1.4, 3.1)."""

from . import book
from .state import Combatant, Table


def why_not_here(who: Combatant) -> str | None:
    return f"{who.name} is away right now." if who.away else None


def why_not_in_play(*named: Combatant | None) -> str | None:
    for who in named:
        if who and who.away:
            return why_not_here(who)
        if who and who.out:
            return f"{who.name} is out of this encounter. Healing would bring them back."
    return None


def why_not_hero(who: Combatant) -> str | None:
    if not who.is_hero:
        return "Creatures have no Shadow Specks and no Hope."
    return why_not_here(who)


def blockers(who: Combatant, part: str) -> tuple[str, ...]:
    """The conditions that block a Move, an Action or a Quick Action."""
    return tuple(kind for kind in who.kinds if part in book.CONDITIONS[kind].blocks)


def is_spent(who: Combatant, part: str) -> bool:
    return (part == "action" and who.spent_action) or (part == "quick" and who.spent_quick)


def can(who: Combatant) -> list[str]:
    if why_not_in_play(who):
        return []
    return [part for part in book.PARTS if not blockers(who, part) and not is_spent(who, part)]


def why_not_awake(who: Combatant) -> str | None:
    return why_not_in_play(who) or (f"{who.name} is fast asleep." if who.has("sleepy") else None)


def why_not_turn(table: Table, who: Combatant) -> str | None:
    if not table.is_turn_of(who):
        return why_not_in_play(who) or f"It isn't {who.name}'s turn yet."
    return why_not_awake(who)


def why_not_spend(table: Table, who: Combatant, part: str) -> str | None:
    if reason := why_not_turn(table, who):
        return reason
    if blocked := blockers(who, part):
        return f"{who.name} is {blocked[0].title()}, and has no {book.PARTS[part]} just now."
    if is_spent(who, part):
        return f"{who.name} has used this turn's {book.PARTS[part]}."
    return None


def spend(who: Combatant, part: str) -> None:
    if part == "action":
        who.spent_action = True
    else:
        who.spent_quick = True


def refresh(who: Combatant) -> None:
    """Give someone a fresh turn (3.6)."""
    who.spent_action = who.spent_quick = who.tried_escape = False
    for condition in who.conditions:
        condition.fresh = False
