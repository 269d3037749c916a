"""What someone does for themselves on their own turn (2.6, 3.1, 4.2, 5.7)."""

from . import book, conditions, dice, specks
from .able import spend, why_not_in_play, why_not_spend, why_not_turn
from .dice import Challenge, Outcome, Throw
from .state import Combatant, Refusal, Table, refuse_if


def why_not_attack(table: Table, who: Combatant, target: Combatant) -> str | None:
    if reason := why_not_spend(table, who, "action") or why_not_in_play(target):
        return reason
    if target is who:
        return "Choose someone else to attack."
    if who.charm_by(target):
        return f"{who.name} is Charmed, and takes {target.name} for a friend."
    return None


def attack_challenge(who: Combatant, target: Combatant, stat: str) -> Challenge:
    return dice.challenge(
        who,
        "to attack",
        stat,
        target.dodge,
        advantage=target.has("blinded") is not None,
        disadvantage=who.has("blinded") is not None,
    )


def attack(table: Table, who: Combatant, target: Combatant, stat: str, throw: Throw) -> Outcome:
    refuse_if(why_not_attack(table, who, target))
    test = attack_challenge(who, target, stat)
    outcome = dice.resolve(table, who, test, throw, secret=target.hidden)
    spend(who, "action")
    if outcome.success:
        table.tell("hit", "{by} hits {who}.", target, who)
    else:
        table.tell("miss", "{by} misses {who}.", target, who)
    conditions.break_charm(table, target, who, "The charm breaks: {by} attacked {who}.")
    return outcome


def why_not_escape(table: Table, who: Combatant) -> str | None:
    bonds = who.has("stuck")
    if bonds is None:
        return f"{who.name} isn't Stuck."
    if reason := why_not_turn(table, who):
        return reason
    if bonds.fresh or who.tried_escape:
        return f"{who.name} can try to get free next turn."
    return None


def escape_challenge(who: Combatant, stat: str) -> Challenge:
    if stat not in book.ESCAPES:
        raise Refusal("Getting free takes Might or Swift.")
    return dice.challenge(who, book.ESCAPES[stat], stat, book.DC)


def escape(table: Table, who: Combatant, stat: str, throw: Throw) -> Outcome:
    refuse_if(why_not_escape(table, who))
    outcome = dice.resolve(table, who, escape_challenge(who, stat), throw)
    who.tried_escape = True
    if outcome.success and (bonds := who.has("stuck")):
        conditions.remove(table, who, bonds)
        table.tell("broke_free", "{who} wriggles free.", who, detail="stuck")
    return outcome


def why_not_courage(table: Table, who: Combatant) -> str | None:
    if not who.overwhelmed:
        return f"{who.name} isn't Overwhelmed."
    if reason := why_not_turn(table, who):
        return reason
    return f"{who.name} can try for courage next turn." if who.spent_action else None


def courage_challenge(table: Table, who: Combatant) -> Challenge:
    return dice.challenge(who, "for courage", "warm", table.house.speck_dc)


def courage(table: Table, who: Combatant, throw: Throw) -> Outcome:
    refuse_if(why_not_courage(table, who))
    outcome = dice.resolve(table, who, courage_challenge(table, who), throw)
    who.spent_action = who.spent_quick = True
    if outcome.success:
        table.tell("courage", "{who} finds their courage.", who)
        specks.lift(table, who)
    return outcome


def something_else(table: Table, who: Combatant, part: str) -> None:
    refuse_if(why_not_spend(table, who, part))
    spend(who, part)
    table.tell("acted", "{who} uses their {part} for an idea.", who, part=book.PARTS[part])
