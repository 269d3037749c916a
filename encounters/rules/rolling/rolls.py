"""Checks, and the rolls that wait until someone answers them (2.5 to 2.9)."""

from dataclasses import replace

from encounters.rules import book
from encounters.rules.book import Edge, Skill, Stat
from encounters.rules.events import Audience, Kind, Rolled
from encounters.rules.powers import effects, pending
from encounters.rules.refusals import Reason, Refusal, refuse_if, require_range
from encounters.rules.story import challenges, deeds, spotlight
from encounters.rules.table import Character, Roll, Stakes, Table, new_key
from encounters.rules.taking_turns import players
from encounters.rules.troubles import conditions, specks
from encounters.rules.who.eligibility import (
    why_not_awake,
    why_not_here,
    why_not_in_play,
    why_not_playing,
)

from . import dice
from .dice import Challenge, Outcome, Throw

FOOLED_BY_CHARM = book.SKILLS  # those that have Disadvantage against one's charmer


def check_challenge(
    table: Table, who: Character, stat: Stat, dc: int, skill: Skill | None = None, against: str = ""
) -> Challenge:
    fooled = skill in FOOLED_BY_CHARM and against and who.has(book.CHARMED, against)
    edge: Edge | None = "disadvantage" if fooled else None
    return dice.challenge(table, who, "check", stat, dc, skill=skill, edges=[edge])


def challenge_of(table: Table, roll: Roll) -> Challenge | None:
    """What a waiting roll is up against; None for a die that gives HP or takes it."""
    who = table.get(roll.who)
    match roll.kind:
        case "hold_fast":
            return dice.challenge(table, who, roll.kind, "warm", table.rulebook.house.speck_dc)
        case "snap_out":
            return dice.challenge(table, who, roll.kind, "warm", book.DC)
        case "endure" | "shake_off":
            save = table.rule_of(who.condition(roll.condition)).save
            assert save
            return dice.challenge(table, who, roll.kind, save.stat, save.dc)
        case "check":
            assert roll.stat
            test = check_challenge(table, who, roll.stat, roll.dc, roll.skill, roll.against)
            return test.with_edge(roll.edge)
        case "resist":
            assert roll.stat
            return dice.challenge(table, who, roll.kind, roll.stat, roll.dc)
        case "surge" | "amount":
            return None


def sides(roll: Roll) -> int:
    if roll.effect and roll.kind == "amount":
        return roll.effect.power.die
    return 6 if roll.kind == "surge" else 20


def answerable(table: Table) -> list[Roll]:
    """In the order that screens ask for them: a d6 for new HP first, and then the oldest."""
    waiting = [roll for roll in table.rolls if not why_not_here(table.get(roll.who))]
    return sorted(waiting, key=lambda roll: roll.kind != "surge")


def _surge(table: Table, roll: Roll, throw: Throw) -> None:
    who, die = table.get(roll.who), dice.plain(throw, sides(roll))
    who.hp = min(die, who.max_hp)
    table.rolls.remove(roll)
    table.tell(Kind.BOUNCED_BACK, who, roll=Rolled("surge", True, die=die), amount=who.hp)


def _pay(table: Table, roll: Roll, throw: Throw, *, fire: bool, speck: bool) -> None:
    assert roll.effect
    who, die = table.get(roll.who), dice.plain(throw, sides(roll))
    power = effects.with_switches(roll.effect.power, fire=fire, speck=speck)
    effect = replace(roll.effect, power=power, amount=die)
    effects.require_next_step(table, effect)
    table.rolls.remove(roll)
    # The children see their own dice. A foe's damage to a hero tells them its die anyway.
    is_seen = who.on_heroes_side and not players.is_secret(table, roll)
    audience = Audience.EVERYONE if is_seen else Audience.NARRATOR
    table.tell(Kind.PAID, who, audience=audience, amount=die)
    effects.next_step(table, effect)


def _triumph(table: Table, roll: Roll, who: Character) -> None:
    stakes = roll.stakes or Stakes()
    if roll.triumph:
        table.tell(Kind.TRIUMPH, who, typed=roll.triumph, fillings=stakes.fillings)
    if roll.for_track:
        challenges.step_on(table, who)
    if stakes.does:
        deeds.do(table, stakes.does, who)


def _mishap(table: Table, roll: Roll, who: Character) -> None:
    stakes = roll.stakes or Stakes()
    if stakes.miss:
        table.tell(Kind.MISHAP, who, typed=stakes.miss, fillings=stakes.fillings)
    deeds.befall(table, stakes.mishap, who)
    if roll.for_track:
        challenges.slip(table)


def _answer_d20(table: Table, roll: Roll, test: Challenge, throw: Throw) -> Outcome:
    who, effect = table.get(roll.who), roll.effect
    cast = dice.judge(table, who, test, throw)
    passed = cast.outcome.success
    lands = passed != (roll.kind == "resist")
    if effect and lands:
        effects.require_landing(table, effect)

    table.rolls.remove(roll)
    against = table.find(effect.user) if effect and roll.kind == "resist" else None
    dice.record(table, who, cast, by=against, typed=roll.purpose)
    (_triumph if passed else _mishap)(table, roll, who)
    if effect and lands:
        effects.land(table, effect)
    elif roll.kind == "resist":
        table.tell(Kind.SPARED, who)
    elif roll.kind == "hold_fast" and passed:
        table.tell(Kind.HELD_FAST, who)
    elif roll.kind == "hold_fast":
        specks.settle(table, who)
    elif roll.condition and passed:
        conditions.end_with(table, who, who.condition(roll.condition), Kind.BROKE_FREE)
    return cast.outcome


def answer(
    table: Table, roll: Roll, throw: Throw, *, fire: bool = False, speck: bool = False
) -> Outcome | None:
    """`fire` and `speck` are for a die of damage."""
    refuse_if(why_not_here(table.get(roll.who)))
    if test := challenge_of(table, roll):
        return _answer_d20(table, roll, test, throw)
    if roll.kind == "surge":
        _surge(table, roll, throw)
    else:
        _pay(table, roll, throw, fire=fire, speck=speck)
    return None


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
    edge: Edge | None = None,
    purpose: str = "",
    triumph: str = "",
    stakes: Stakes | None = None,
    for_track: bool = False,
) -> None:
    if not heroes or not all(hero.is_hero for hero in heroes):
        raise Refusal(Reason.NOBODY_TO_ASK)
    refuse_if(why_not_in_play(*heroes, against))
    require_range("dc", dc, 1, book.MAX_DC)
    for hero in heroes:
        refuse_if(why_not_playing(hero) or pending.why_too_much_waits(table, hero, "check"))
    terms = ("", stat, dc, skill, against.key if against else "", edge, purpose, triumph)
    counts = for_track and challenges.is_under_way(table)
    table.rolls += [
        Roll(new_key(), hero.key, "check", *terms, counts, stakes=stakes) for hero in heroes
    ]
    if len(heroes) == 1:
        spotlight.moment(table, heroes[0])
    if len(heroes) == len(table.playing) > 1:
        table.tell(Kind.ASKED_EVERYONE, term=skill or stat, typed=purpose)
    else:
        asked = tuple(hero.mention for hero in heroes)
        table.tell(Kind.ASKED, others=asked, term=skill or stat, typed=purpose)


def can_withdraw(roll: Roll) -> bool:
    return roll.kind in ("check", "amount")


def withdraw(table: Table, roll: Roll) -> None:
    if not can_withdraw(roll):
        raise Refusal(Reason.ROLL_STANDS)
    if roll.kind == "amount":
        pending.waive(table, roll)
    else:
        table.rolls.remove(roll)
        table.tell(Kind.WITHDRAWN, table.get(roll.who))


def hand_back(table: Table, roll: Roll) -> None:
    """Another hero will try it, so this one has not had their moment after all."""
    if roll.kind != "check":
        raise Refusal(Reason.ROLL_STANDS)
    table.rolls.remove(roll)
    table.moments = [roll.who, *(key for key in table.moments if key != roll.who)]
