"""Checks, and the rolls that wait until someone answers them (2.5 to 2.7)."""

from . import book, conditions, dice, specks
from .able import why_not_awake, why_not_here, why_not_in_play
from .dice import Challenge, Outcome, Throw
from .state import Combatant, Refusal, Roll, Table, new_key, refuse_if, require_range

KINDS = ("surge", "hold_fast", "endure", "snap_out", "check")
MAX_WAITING = 20  # asked checks for one hero


def check_challenge(who: Combatant, stat: str, dc: int, skill: str, against: str) -> Challenge:
    fooled = skill in book.SKILLS and bool(against) and who.has("charmed", against) is not None
    return dice.challenge(who, book.SKILLS.get(skill, stat.title()), stat, dc, disadvantage=fooled)


def challenge_of(table: Table, roll: Roll) -> Challenge | None:
    """What a waiting roll is up against; None for the d6."""
    who = table.get(roll.who)
    match roll.kind:
        case "hold_fast":
            return dice.challenge(who, "Hold Fast", "warm", table.house.speck_dc)
        case "snap_out":
            return dice.challenge(who, "Hold Fast", "warm", book.DC)
        case "endure":
            return dice.challenge(who, "Endure", "brave", book.DC)
        case "check":
            return check_challenge(who, roll.stat, roll.dc, roll.skill, roll.against)
    return None


def answerable(table: Table) -> list[Roll]:
    return [roll for roll in table.rolls if not why_not_here(table.get(roll.who))]


def _surge(table: Table, who: Combatant, throw: Throw) -> None:
    if throw.inspired or throw.passed is not None:
        raise Refusal("Nothing is added to the d6. Tap the number that it shows.")
    die = dice.face(throw, 6)
    who.hp = min(die, who.max_hp)
    words = "{who} rolls a {die}, and bounces back with {hp} HP!"
    table.tell("roll", words, who, detail="yes", die=die, hp=who.hp)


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
        table.tell("held_fast", "{who} holds fast, and the Shadow Speck blows away.", who)
    elif roll.kind == "hold_fast":
        specks.settle(table, who)
    elif roll.condition and outcome.success:
        condition = who.condition(roll.condition)
        conditions.remove(table, who, condition)
        words = (
            "{who} cracks the ice." if roll.kind == "endure" else "{who} snaps out of the charm."
        )
        table.tell("broke_free", words, who, detail=condition.kind)
    return outcome


def check(
    table: Table,
    who: Combatant,
    stat: str,
    dc: int,
    throw: Throw,
    *,
    skill: str = "",
    against: Combatant | None = None,
) -> Outcome:
    refuse_if(why_not_awake(who) or why_not_in_play(against))
    require_range("A DC", dc, 1, book.MAX_DC)
    test = check_challenge(who, stat, dc, skill, against.key if against else "")
    return dice.resolve(table, who, test, throw)


def ask(
    table: Table,
    heroes: list[Combatant],
    stat: str,
    dc: int,
    *,
    skill: str = "",
    against: Combatant | None = None,
) -> None:
    if not heroes or not all(hero.is_hero for hero in heroes):
        raise Refusal("Choose which heroes should roll.")
    refuse_if(why_not_in_play(*heroes, against))
    require_range("A DC", dc, 1, book.MAX_DC)
    for hero in heroes:
        if len(table.waiting(hero, "check")) >= MAX_WAITING:
            raise Refusal(f"{hero.name} already has {MAX_WAITING} rolls to answer.")
    title = check_challenge(heroes[0], stat, dc, skill, "").title
    for hero in heroes:
        table.rolls.append(
            Roll(new_key(), hero.key, "check", "", stat, dc, skill, against.key if against else "")
        )
    everyone = len(heroes) == len(table.heroes) > 1
    names = "Everyone" if everyone else ", ".join(hero.name for hero in heroes)
    table.tell("asked", "{names}, roll {title}!", names=names, title=title)


def withdraw(table: Table, roll: Roll) -> None:
    if roll.kind != "check":
        raise Refusal("The rules call for this roll, so it can't be withdrawn.")
    table.rolls.remove(roll)
    table.tell("withdrawn", "{who} doesn't need to roll after all.", table.get(roll.who))
