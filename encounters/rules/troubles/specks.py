"""Shadow Specks and Hope (5.3, 5.4, 5.6, 5.7)."""

from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.refusals import Reason, Why, refuse_if
from encounters.rules.rolling import questions
from encounters.rules.table import Character, Roll, Table, new_key
from encounters.rules.who.eligibility import why_not_hero


def hovering(table: Table, who: Character) -> int:
    return len(table.waiting(who, "hold_fast"))


def fear(settled: int, hovering: int) -> int:
    """How a hero feels. Hovering specks frighten too, but only settled ones overwhelm."""
    return max(settled, min(settled + hovering, book.MAX_SPECKS - 1))


def hover(table: Table, who: Character, how: Kind) -> None:
    if who.is_hero and not who.overwhelmed:
        table.rolls.append(Roll(new_key(), who.key, "hold_fast"))
        table.tell(how, who)


def set_specks(table: Table, who: Character, specks: int) -> None:
    who.specks = specks
    if who.overwhelmed:
        table.drop_rolls(who, "hold_fast")


def settle(table: Table, who: Character) -> None:
    set_specks(table, who, who.specks + 1)
    table.tell(Kind.OVERWHELMED if who.overwhelmed else Kind.SETTLED, who, term=who.mood)


def lift(table: Table, who: Character, *, thanks_to: Character | None = None) -> None:
    came_back = who.overwhelmed
    who.specks -= 1
    table.tell(Kind.CAME_BACK if came_back else Kind.LIFTED, who, term=who.mood)
    if came_back and thanks_to and not why_not_give_hope(thanks_to):
        questions.ask(table, "hope", who, by=thanks_to)


def why_not_give_speck(who: Character) -> Why | None:
    return why_not_hero(who) or (Why(Reason.SPECKS_FULL, who.name) if who.overwhelmed else None)


def give_speck(table: Table, who: Character, *, hold_fast: bool = False) -> None:
    refuse_if(why_not_give_speck(who))
    if hold_fast:
        hover(table, who, Kind.HOVERS)
    else:
        settle(table, who)


def why_not_lift_speck(who: Character) -> Why | None:
    return why_not_hero(who) or (None if who.specks else Why(Reason.NO_SPECKS, who.name))


def lift_speck(table: Table, who: Character) -> None:
    refuse_if(why_not_lift_speck(who))
    lift(table, who)


def why_not_give_hope(who: Character) -> Why | None:
    if who.is_hero and who.hope >= book.MAX_HOPE:
        return why_not_hero(who) or Why(Reason.HOPE_FULL, who.name, most=book.MAX_HOPE)
    return why_not_hero(who)


def give_hope(table: Table, who: Character) -> None:
    refuse_if(why_not_give_hope(who))
    who.hope += 1
    questions.settle(table, "hope", by=who.key)
    table.tell(Kind.HOPE_GIVEN, who)


def why_not_spend_hope(who: Character) -> Why | None:
    return why_not_lift_speck(who) or (None if who.hope else Why(Reason.NO_HOPE, who.name))


def spend_hope(table: Table, who: Character) -> None:
    refuse_if(why_not_spend_hope(who))
    who.hope -= 1
    table.tell(Kind.HOPE_SPENT, who)
    lift(table, who)


def all_overwhelmed(table: Table) -> bool:
    return bool(table.heroes) and all(hero.overwhelmed for hero in table.heroes)
