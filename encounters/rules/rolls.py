"""Checks, and the rolls that wait until someone answers them (2.5 to 2.7)."""

from . import book, conditions, dice, specks
from .able import why_not_awake, why_not_here, why_not_in_play
from .book import Skill, Stat
from .dice import Challenge, Outcome, Throw
from .events import Kind, Rolled
from .refusals import Reason, Refusal, Why, refuse_if, require_range
from .table import Character, Roll, Table, new_key

FOOLED_BY_CHARM = book.SKILLS  # those that have Disadvantage against one's charmer


def check_challenge(
    table: Table, who: Character, stat: Stat, dc: int, skill: Skill | None = None, against: str = ""
) -> Challenge:
    fooled = skill in FOOLED_BY_CHARM and against and who.has(book.CHARMED, against)
    edge: book.Edge | None = "disadvantage" if fooled else None
    return dice.challenge(table, who, "check", stat, dc, skill=skill, edges=[edge])


def challenge_of(table: Table, roll: Roll) -> Challenge | None:
    """What a waiting roll is up against; None for the d6."""
    who = table.get(roll.who)
    match roll.kind:
        case "hold_fast":
            return dice.challenge(table, who, roll.kind, "warm", table.rulebook.house.speck_dc)
        case "snap_out":
            return dice.challenge(table, who, roll.kind, "warm", book.DC)
        case "endure" | "shake_off":
            save = table.rule(who.condition(roll.condition).kind).save
            assert save
            return dice.challenge(table, who, roll.kind, save.stat, save.dc)
        case "check":
            assert roll.stat
            return check_challenge(table, who, roll.stat, roll.dc, roll.skill, roll.against)
        case "surge":
            return None


def answerable(table: Table) -> list[Roll]:
    return [roll for roll in table.rolls if not why_not_here(table.get(roll.who))]


def _surge(table: Table, who: Character, throw: Throw) -> None:
    if throw.inspired or throw.passed is not None:
        raise Refusal(Reason.PLAIN_D6)
    die = dice.face(throw, 6)
    who.hp = min(die, who.max_hp)
    table.tell(Kind.BOUNCED_BACK, who, roll=Rolled("surge", True, die=die), amount=who.hp)


def answer(table: Table, roll: Roll, throw: Throw) -> Outcome | None:
    who = table.get(roll.who)
    refuse_if(why_not_here(who))
    test = challenge_of(table, roll)
    if test is None:
        _surge(table, who, throw)
        table.rolls.remove(roll)
        return None

    outcome = dice.resolve(table, who, test, throw)
    table.rolls.remove(roll)
    if roll.kind == "hold_fast" and outcome.success:
        table.tell(Kind.HELD_FAST, who)
    elif roll.kind == "hold_fast":
        specks.settle(table, who)
    elif roll.condition and outcome.success:
        conditions.end_with(table, who, who.condition(roll.condition), Kind.BROKE_FREE)
    return outcome


def check(
    table: Table,
    who: Character,
    stat: Stat,
    dc: int,
    throw: Throw,
    *,
    skill: Skill | None = None,
    against: Character | None = None,
) -> Outcome:
    refuse_if(why_not_awake(table, who) or why_not_in_play(against))
    require_range("dc", dc, 1, book.MAX_DC)
    test = check_challenge(table, who, stat, dc, skill, against.key if against else "")
    return dice.resolve(table, who, test, throw)


def ask(
    table: Table,
    heroes: list[Character],
    stat: Stat,
    dc: int,
    *,
    skill: Skill | None = None,
    against: Character | None = None,
) -> None:
    if not heroes or not all(hero.is_hero for hero in heroes):
        raise Refusal(Reason.NOBODY_TO_ASK)
    refuse_if(why_not_in_play(*heroes, against))
    require_range("dc", dc, 1, book.MAX_DC)
    for hero in heroes:
        if len(table.waiting(hero, "check")) >= book.MAX_WAITING:
            raise Refusal(Why(Reason.TOO_MANY_ROLLS, hero.name, most=book.MAX_WAITING))
    for hero in heroes:
        table.rolls.append(
            Roll(new_key(), hero.key, "check", "", stat, dc, skill, against.key if against else "")
        )
    if len(heroes) == len(table.heroes) > 1:
        table.tell(Kind.ASKED_EVERYONE, term=skill or stat)
    else:
        table.tell(Kind.ASKED, others=tuple(hero.mention for hero in heroes), term=skill or stat)


def withdraw(table: Table, roll: Roll) -> None:
    if roll.kind != "check":
        raise Refusal(Reason.ROLL_STANDS)
    table.rolls.remove(roll)
    table.tell(Kind.WITHDRAWN, table.get(roll.who))
