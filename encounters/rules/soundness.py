"""What holds for every table that play can reach. Imported games are held to it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from . import book
from .table import Character, Condition, Question, Roll, Table


class Flaw(Enum):
    SHARED_KEY = auto()
    CROWDED = auto()
    OUT_OF_RANGE = auto()
    D6_DISAGREES = auto()
    WRONG_MARKS = auto()
    NO_SUCH_TRICK = auto()
    IMPOSSIBLE_CONDITION = auto()
    STRAY_ROLL = auto()
    STRAY_QUESTION = auto()
    IMPOSSIBLE_ROUND = auto()
    STRAY_TURN = auto()


class Fault(NamedTuple):
    flaw: Flaw
    who: str = ""
    number: str = ""


def _is_applicable(table: Table, kind: str) -> bool:
    return kind in table.rulebook.conditions and kind != book.OVERWHELMED


def _condition_is_sound(table: Table, who: Character, held: Condition) -> bool:
    if not _is_applicable(table, held.kind) or who.has(held.kind, held.charmer) is not held:
        return False
    if held.charmer and (held.kind != book.CHARMED or table.find(held.charmer) in (None, who)):
        return False
    rule = table.rule(held.kind)
    if held.turns is None:
        return rule.turns is None or rule.until_cured
    return rule.turns is not None and 1 <= held.turns <= book.MAX_TURNS


def _kind_held(who: Character, key: str) -> str:
    return next((held.kind for held in who.conditions if held.key == key), "")


def _roll_is_sound(table: Table, roll: Roll) -> bool:
    who = table.find(roll.who)
    if who is None or who.out or not 1 <= roll.dc <= book.MAX_DC:
        return False
    if roll.kind == "snap_out":
        return _kind_held(who, roll.condition) == book.CHARMED
    if roll.kind in ("endure", "shake_off"):
        rule = table.rulebook.conditions.get(_kind_held(who, roll.condition))
        return bool(rule and rule.save and rule.save.kind == roll.kind)
    if roll.condition or not who.is_hero:
        return False
    return {"check": bool(roll.stat), "hold_fast": not who.overwhelmed}.get(roll.kind, True)


def _question_is_sound(table: Table, question: Question) -> bool:
    who, by = table.find(question.who), table.find(question.by)
    if who is None or who.away or who.out:
        return False
    if question.kind in ("fire", "look"):
        return not question.by and bool(_kind_held(who, question.condition))
    return by is not None and not (by.away or by.out or question.condition)


def _marks_are_sound(who: Character) -> bool:
    if who.is_hero:
        marks = (who.hidden, who.unmet, who.corrupted, who.freed, who.companion, who.retired)
        return not any(marks)
    return not (
        who.specks or who.hope or (who.retired and not who.away) or (who.out and who.corrupted)
    )


def _character_faults(table: Table, who: Character) -> Iterator[Fault]:
    for number, (low, high) in book.NUMBERS.items():
        if not low <= getattr(who, number) <= (who.max_hp if number == "hp" else high):
            yield Fault(Flaw.OUT_OF_RANGE, who.name, number)
    if not 0 <= who.order_roll <= 20:
        yield Fault(Flaw.OUT_OF_RANGE, who.name, "die")
    if who.is_hero and len(table.waiting(who, "surge")) != (who.hp == 0):
        yield Fault(Flaw.D6_DISAGREES, who.name)
    if not _marks_are_sound(who):
        yield Fault(Flaw.WRONG_MARKS, who.name)
    if who.trick_condition and not _is_applicable(table, who.trick_condition):
        yield Fault(Flaw.NO_SUCH_TRICK, who.name)
    if not all(_condition_is_sound(table, who, held) for held in who.conditions):
        yield Fault(Flaw.IMPOSSIBLE_CONDITION, who.name)


def _turn_is_sound(table: Table) -> bool:
    if not table.in_encounter:
        return not (table.current or table.gone)
    up = table.find(table.current)
    return bool(up and not up.away and up.key in table.gone and table.heroes)


def faults(table: Table) -> Iterator[Fault]:
    keys = [
        one.key for things in (table.characters, table.rolls, table.questions) for one in things
    ]
    keys += [held.key for one in table.characters for held in one.conditions]
    if len(keys) != len(set(keys)):
        yield Fault(Flaw.SHARED_KEY)
    heroes = sum(one.is_hero for one in table.characters)
    if heroes > book.MAX_HEROES or len(table.creatures) > book.MAX_CREATURES:
        yield Fault(Flaw.CROWDED)
    for who in table.characters:
        yield from _character_faults(table, who)
    if not all(_roll_is_sound(table, roll) for roll in table.rolls):
        yield Fault(Flaw.STRAY_ROLL)
    if not all(_question_is_sound(table, question) for question in table.questions):
        yield Fault(Flaw.STRAY_QUESTION)
    if not 0 <= table.round < 2**30 or not all(table.find(key) for key in table.gone):
        yield Fault(Flaw.IMPOSSIBLE_ROUND)
    if not _turn_is_sound(table):
        yield Fault(Flaw.STRAY_TURN)
