"""What holds for every table that play can reach. Imported games are held to it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from . import book
from .growing import gifts
from .powers import holdings
from .powers.book_powers import POWERS
from .powers.definition import Power
from .refusals import Refusal
from .table import Character, Condition, Deal, Effect, Holding, Question, Roll, Table
from .troubles import conditions
from .troubles.made_up import MadeUp
from .who.styles import STYLES


class Flaw(Enum):
    SHARED_KEY = auto()
    CROWDED = auto()
    OUT_OF_RANGE = auto()
    D6_DISAGREES = auto()
    WRONG_MARKS = auto()
    IMPOSSIBLE_POWER = auto()
    IMPOSSIBLE_CONDITION = auto()
    STRAY_ROLL = auto()
    STRAY_QUESTION = auto()
    IMPOSSIBLE_ROUND = auto()
    STRAY_TURN = auto()
    IMPOSSIBLE_STAGE = auto()


class Fault(NamedTuple):
    flaw: Flaw
    who: str = ""
    number: str = ""


def _is_a_duration(turns: int | None) -> bool:
    return turns is None or 1 <= turns <= book.MAX_TURNS


def unsound_in_made_up(made_up: MadeUp) -> list[str]:
    """The names of the fields that are impossible."""
    sound = {
        "blocks": len(set(made_up.blocks)) == len(made_up.blocks),
        "turns": _is_a_duration(made_up.turns) and (made_up.lasts != "turns" or made_up.turns),
        "dc": 1 <= made_up.dc <= book.MAX_DC,
    }
    return [name for name in sound if not sound[name]]


def made_up_is_sound(made_up: MadeUp) -> bool:
    return not unsound_in_made_up(made_up)


def _can_name(table: Table, power: Power, kind: str, lasting: book.Duration = None) -> bool:
    try:
        conditions.duration(table.rule_in(power, kind), lasting)
    except Refusal:
        return False
    return True


def unsound_in_power(table: Table, power: Power) -> list[str]:
    """The names of the fields that are impossible."""
    gives, by_number = power.condition, power.change and not power.die
    can_last = not gives or _can_name(table, power, gives, power.duration)
    sound = {
        "cures": all(_can_name(table, power, kind) for kind in set(power.cures)),
        "condition": not gives or (gives != book.OVERWHELMED and _can_name(table, power, gives)),
        "until_cured": can_last or not power.until_cured,
        "turns": can_last and _is_a_duration(power.turns),
        "die": not power.die or power.die in book.DICE,
        "amount": 1 <= power.amount <= book.MAX_HP if by_number else not power.amount,
        "change": power.change or not power.die,
        "dc": 1 <= power.dc <= book.MAX_DC,
        "uses": 0 <= power.uses <= book.MAX_COUNT,
        "made_up": all(map(made_up_is_sound, power.made_up)),
    }
    return [name for name in sound if not sound[name]]


def power_is_sound(table: Table, power: Power) -> bool:
    return not unsound_in_power(table, power)


def _holding_is_sound(table: Table, held: Holding) -> bool:
    if held.own is None:
        known = held.kind in POWERS
    else:
        known = held.own.id == held.kind and power_is_sound(table, held.own)
    return known and 0 <= held.count <= book.MAX_COUNT and 0 <= held.used <= book.MAX_COUNT


def _condition_is_sound(table: Table, who: Character, held: Condition) -> bool:
    if held.made_up:
        known = held.made_up.id == held.kind and made_up_is_sound(held.made_up)
    else:
        known = held.kind in table.rulebook.conditions
    if not known or held.kind == book.OVERWHELMED or who.has(held.kind, held.charmer) is not held:
        return False
    if held.charmer and (held.kind != book.CHARMED or table.find(held.charmer) in (None, who)):
        return False
    rule = table.rule_of(held)
    if held.turns is None:
        return rule.turns is None or rule.until_cured
    return rule.turns is not None and 1 <= held.turns <= book.MAX_TURNS


def _held(who: Character, key: str) -> Condition | None:
    return next((held for held in who.conditions if held.key == key), None)


def _in_play(table: Table, key: str) -> bool:
    one = table.find(key)
    return one is not None and not (one.away or one.out)


def _effect_is_sound(table: Table, roll: Roll, effect: Effect) -> bool:
    named = [*effect.targets, effect.user] if effect.user else effect.targets
    if not (effect.targets and all(_in_play(table, key) for key in named)):
        return False
    if len(set(effect.targets)) < len(effect.targets) or not power_is_sound(table, effect.power):
        return False
    if roll.kind == "amount":
        return effect.user == roll.who and bool(effect.power.die) and not effect.amount
    is_rolled = bool(effect.power.die) <= effect.amount <= effect.power.die
    return is_rolled and (roll.kind == "check" or effect.targets == (roll.who,))


def _roll_is_sound(table: Table, roll: Roll) -> bool:
    who = table.find(roll.who)
    if who is None or who.out or not 1 <= roll.dc <= book.MAX_DC:
        return False
    if roll.effect and not _effect_is_sound(table, roll, roll.effect):
        return False
    held = _held(who, roll.condition)
    match roll.kind:
        case "check" | "resist" | "amount":
            has_stat = bool(roll.stat) != (roll.kind == "amount")
            return has_stat and not roll.condition and bool(roll.effect or roll.kind == "check")
        case _ if roll.effect:
            return False
        case "snap_out":
            return held is not None and held.kind == book.CHARMED
        case "endure" | "shake_off":
            save = held and _condition_is_sound(table, who, held) and table.rule_of(held).save
            return bool(save and save.kind == roll.kind)
        case _:
            return who.is_hero and not (
                roll.condition or (roll.kind != "surge" and who.overwhelmed)
            )


def _question_is_sound(table: Table, question: Question) -> bool:
    if not _in_play(table, question.who):
        return False
    if question.kind == "keep":
        return not (question.by or question.condition or table.get(question.who).is_hero)
    if question.kind == "hope":
        return _in_play(table, question.by) and not question.condition
    is_about_one = bool(_held(table.get(question.who), question.condition))
    return not question.by and is_about_one != (question.kind == "idea")


def _marks_are_sound(table: Table, who: Character) -> bool:
    if who.is_hero:
        marks = (who.hidden, who.unmet, who.corrupted, who.freed, who.friend, who.companion)
        is_known = who.style in ("", *STYLES)
        is_known = is_known and not (who.tagging and (who.away or not table.playing))
        return is_known and not any((*marks, who.glimpsed, who.retired, who.player, who.hearts))
    player = table.find(who.player)
    return not (
        who.specks
        or who.hope
        or who.style
        or who.pronoun
        or who.in_pictures
        or (who.owed or who.gifts or who.wearing)
        or (who.glimpsed and not who.hidden)
        or (who.retired and not who.away)
        or (who.out and who.corrupted)
        or (who.friend and who.hearts)
        or (who.companion and not who.friend)
        or (who.tagging and not (player and player.tagging))
        or (who.player and not (who.companion and player and player.is_hero))
    )


def _character_faults(table: Table, who: Character) -> Iterator[Fault]:
    for number, (low, high) in book.NUMBERS.items():
        if not low <= getattr(who, number) <= (who.max_hp if number == "hp" else high):
            yield Fault(Flaw.OUT_OF_RANGE, who.name, number)
    for number, high in (
        ("hearts", book.MAX_HEARTS),
        ("hearts_needed", book.MAX_HEARTS),
        ("order_roll", 20),
        ("owed", gifts.MOST_OWED),
    ):
        if not 0 <= getattr(who, number) <= high:
            yield Fault(Flaw.OUT_OF_RANGE, who.name, number)
    if not set(who.gifts) <= gifts.EVERY.keys() or gifts.growth(who) > gifts.MOST_GROWTH:
        yield Fault(Flaw.OUT_OF_RANGE, who.name, "gifts")
    if who.damage_die not in book.DICE:
        yield Fault(Flaw.OUT_OF_RANGE, who.name, "damage_die")
    if who.is_hero and len(table.waiting(who, "surge")) != (who.hp == 0):
        yield Fault(Flaw.D6_DISAGREES, who.name)
    if not _marks_are_sound(table, who):
        yield Fault(Flaw.WRONG_MARKS, who.name)
    kinds = {(held.kind, held.is_item) for held in who.holdings}
    fits = len(kinds) == len(who.holdings) and holdings.room(who) >= 0
    if not (fits and all(_holding_is_sound(table, held) for held in who.holdings)):
        yield Fault(Flaw.IMPOSSIBLE_POWER, who.name)
    if not all(_condition_is_sound(table, who, held) for held in who.conditions):
        yield Fault(Flaw.IMPOSSIBLE_CONDITION, who.name)


def _turn_is_sound(table: Table) -> bool:
    if not table.in_encounter:
        return not (table.current or table.gone)
    up = table.find(table.current)
    return bool(up and not up.away and up.key in table.gone and table.heroes)


def _deal_is_sound(deal: Deal) -> bool:
    if len(deal.offers) != len(deal.picks) or all(deal.picks):
        return False
    pairs = zip(deal.offers, deal.picks, strict=True)
    return all(offer and pick in ("", *offer) for offer, pick in pairs)


def _stage_is_sound(table: Table) -> bool:
    low, high = book.STEPS
    if shown := table.shown:
        if (shown.kind == "treasure") != bool(shown.power):
            return False
        if shown.power and not power_is_sound(table, shown.power):
            return False
    if (deal := table.deal) and not _deal_is_sound(deal):
        return False
    if not 0 <= table.slipped <= table.slips <= book.SLIPS.high:
        return False
    return (low <= table.steps <= high or not table.steps) and 0 <= table.filled <= table.steps


def faults(table: Table) -> Iterator[Fault]:
    keys = [
        one.key for things in (table.characters, table.rolls, table.questions) for one in things
    ]
    keys += [held.key for one in table.characters for held in one.conditions]
    keys += [held.key for one in table.characters for held in one.holdings]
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
    if not _stage_is_sound(table):
        yield Fault(Flaw.IMPOSSIBLE_STAGE)
