"""What holds for every table that play can reach. Imported games are held to it."""

from collections.abc import Iterator

from . import book, rolls
from .state import Combatant, Condition, Roll, Table

ENDED_BY = {"endure": "frozen", "snap_out": "charmed"}


def _condition_is_sound(table: Table, who: Combatant, held: Condition) -> bool:
    if held.kind not in book.APPLICABLE or who.has(held.kind, held.charmer) is not held:
        return False
    if held.charmer and (held.kind != "charmed" or table.find(held.charmer) in (None, who)):
        return False
    rule = book.CONDITIONS[held.kind]
    if held.turns is None:
        return rule.turns is None or rule.until_cured
    return rule.turns is not None and 1 <= held.turns <= book.MAX_TURNS


def _roll_is_sound(table: Table, roll: Roll) -> bool:
    who = table.find(roll.who)
    if who is None or who.out or roll.kind not in rolls.KINDS or not 1 <= roll.dc <= book.MAX_DC:
        return False
    if roll.stat not in ("", *book.STATS) or roll.skill not in ("", *book.SKILLS):
        return False
    if roll.kind in ENDED_BY:
        return any((c.key, c.kind) == (roll.condition, ENDED_BY[roll.kind]) for c in who.conditions)
    if roll.condition or not who.is_hero:
        return False
    return {"check": bool(roll.stat), "hold_fast": not who.overwhelmed}.get(roll.kind, True)


def _combatant_faults(table: Table, who: Combatant) -> Iterator[str]:
    for number, (label, low, high) in book.NUMBERS.items():
        if not low <= getattr(who, number) <= (who.max_hp if number == "hp" else high):
            yield f"{who.name}'s {label} is out of range"
    if who.is_hero and len(table.waiting(who, "surge")) != (who.hp == 0):
        yield f"{who.name}'s HP and waiting d6 disagree"
    if who.is_hero and (who.hidden or who.unmet or who.corrupted or who.companion or who.retired):
        yield f"{who.name} is a hero with a creature's marks"
    if not who.is_hero and (who.specks or who.hope or (who.retired and not who.away)):
        yield f"{who.name} is in a state that no creature can be in"
    if who.trick_condition not in ("", *book.APPLICABLE):
        yield f"{who.name}'s trick is no condition"
    if not all(_condition_is_sound(table, who, held) for held in who.conditions):
        yield f"{who.name} has an impossible condition"


def faults(table: Table) -> Iterator[str]:
    keys = [one.key for one in table.combatants] + [roll.key for roll in table.rolls]
    keys += [held.key for one in table.combatants for held in one.conditions]
    if len(keys) != len(set(keys)):
        yield "two things share a key"
    heroes = sum(one.is_hero for one in table.combatants)
    if heroes > book.MAX_HEROES or len(table.creatures) > book.MAX_CREATURES:
        yield "there are too many heroes or creatures"
    for who in table.combatants:
        yield from _combatant_faults(table, who)
    if not all(_roll_is_sound(table, roll) for roll in table.rolls):
        yield "a waiting roll belongs to nothing"
    if not 0 <= table.round < 2**30 or not all(table.find(key) for key in table.gone):
        yield "the round is impossible"
    up = table.find(table.current)
    if table.in_encounter and (not up or up.away or up.key not in table.gone or not table.heroes):
        yield "the turn belongs to nobody"
    if not table.in_encounter and (table.current or table.gone):
        yield "someone has the turn in story mode"
