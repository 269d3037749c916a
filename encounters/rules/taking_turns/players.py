"""What a player may do, where that is less than the narrator may do for them (7.4)."""

from collections.abc import Collection

from encounters.rules import book
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Reason, Why
from encounters.rules.table import Character, Roll, Table


def played(table: Table, heroes: Collection[str]) -> list[Character]:
    """A device's heroes, and then their companions."""
    companions = [one for one in table.creatures if one.player in heroes and not one.hidden]
    return [*map(table.get, heroes), *companions]


def why_not_harm(target: Character) -> Why | None:
    return Why(Reason.FOES_ONLY, target.name) if target.on_heroes_side else None


def why_not_help(target: Character) -> Why | None:
    """Who else counts as a friend is for the narrator to say (4.8)."""
    return None if target.on_heroes_side else Why(Reason.TAKES_A_FRIEND)


def hurts(power: Power) -> bool:
    return power.harms or power.speck == "leave"


def hinders(table: Table, power: Power) -> bool:
    if not power.condition:
        return False
    rule = table.rule_in(power, power.condition)
    is_bent = "disadvantage" in (rule.attacks, rule.checks) or rule.attacked == "advantage"
    return bool(rule.blocks) or rule.id == book.CHARMED or is_bent


def why_not_aim(table: Table, who: Character, power: Power, target: Character) -> Why | None:
    """To put a sibling to sleep takes an idea."""
    is_own_hero = target.key == (who.player or who.key)
    if hurts(power) or (hinders(table, power) and not is_own_hero):
        return why_not_harm(target)
    return None


def is_secret(table: Table, roll: Roll) -> bool:
    """A roll by the hidden, or one that is owed for them alone."""
    aimed_at = roll.effect.targets if roll.effect and roll.kind == "amount" else (roll.who,)
    return table.get(roll.who).hidden or all(table.get(key).hidden for key in aimed_at)


def roller(table: Table, roll: Roll) -> str:
    """Whose player is asked for a roll. A creature's against a power goes to the power's user."""
    who = table.get(roll.who)
    if is_secret(table, roll):
        return ""
    if roll.effect and roll.kind == "resist" and not (who.is_hero or who.player):
        return roll.effect.user
    return who.key


def why_not_end_turn(table: Table, who: Character) -> Why | None:
    if not table.rulebook.house.players_end_turns:
        return Why(Reason.NARRATOR_ENDS_TURNS)
    return None if table.current == who.key else Why(Reason.NOT_THEIR_TURN, who.name)


def is_in_pictures(table: Table, one: Character) -> bool:
    """A companion is played as its player's hero is."""
    return (table.get(one.player) if one.player else one).in_pictures
