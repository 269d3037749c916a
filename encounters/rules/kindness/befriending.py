"""Befriending a foe, heart by heart (9.1, 9.2)."""

from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.refusals import Reason, Why, refuse_if
from encounters.rules.rolling import dice
from encounters.rules.rolling.dice import Challenge, Outcome, Throw
from encounters.rules.table import Character, Table
from encounters.rules.troubles import conditions
from encounters.rules.who.eligibility import spend, why_not_foe, why_not_spend

from . import winning

HP_A_HEART = 4
FEWEST_HEARTS = 2


def hearts_needed(who: Character) -> int:
    by_hp = max(FEWEST_HEARTS, min(book.MAX_HEARTS, -(-who.max_hp // HP_A_HEART)))
    return who.hearts_needed or by_hp


def why_not_befriend(table: Table, who: Character, target: Character) -> Why | None:
    if not who.is_hero:
        return Why(Reason.HEROES_BEFRIEND)
    return why_not_spend(table, who, "action") or why_not_foe(target)


def challenge(table: Table, who: Character) -> Challenge:
    return dice.challenge(table, who, "befriend", "warm", book.DC)


def fill_heart(table: Table, who: Character, by: Character) -> None:
    who.hearts += 1
    if who.hearts >= hearts_needed(who):
        winning.win_over(table, who, by=by)
    else:
        table.tell(Kind.HEART, who, by)


def befriend(table: Table, who: Character, target: Character, throw: Throw) -> Outcome:
    refuse_if(why_not_befriend(table, who, target))
    outcome = dice.resolve(table, who, challenge(table, who), throw, secret=target.hidden)
    spend(who, "action")
    if not outcome.success:
        table.tell(Kind.NOT_YET, target, who)
        return outcome
    fill_heart(table, target, who)
    if not target.friend:
        conditions.apply(table, target, book.CHARMED, by=who)
    return outcome
