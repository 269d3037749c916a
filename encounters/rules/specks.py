"""Shadow Specks and Hope (5.3, 5.4, 5.6, 5.7)."""

from . import book
from .able import why_not_hero
from .state import Combatant, Roll, Table, new_key, refuse_if


def hovering(table: Table, who: Combatant) -> int:
    return len(table.waiting(who, "hold_fast"))


def hover(table: Table, who: Combatant, words: str) -> None:
    if who.is_hero and not who.overwhelmed:
        table.rolls.append(Roll(new_key(), who.key, "hold_fast"))
        table.tell("hovers", words, who)


def set_specks(table: Table, who: Combatant, specks: int) -> None:
    who.specks = specks
    if who.overwhelmed:
        table.drop_rolls(who, "hold_fast")


def settle(table: Table, who: Combatant) -> None:
    set_specks(table, who, who.specks + 1)
    words = "A Shadow Speck settles: {who} is {mood}."
    if who.overwhelmed:
        table.tell("overwhelmed", words + " {who} needs a friend!", who, mood="Overwhelmed")
    else:
        table.tell("speck", words, who, mood=who.mood.title())


def lift(table: Table, who: Combatant) -> None:
    rescued = who.overwhelmed
    who.specks -= 1
    if rescued:
        table.tell("rescued", "A Shadow Speck blows away, and {who} is back!", who)
    else:
        words = "A Shadow Speck blows away: {who} is {mood}."
        table.tell("lifted", words, who, mood=who.mood.title())


def why_not_give_speck(who: Combatant) -> str | None:
    full = f"{who.name} is Overwhelmed, and can't gain another speck."
    return why_not_hero(who) or (full if who.overwhelmed else None)


def give_speck(table: Table, who: Combatant, *, hold_fast: bool = False) -> None:
    refuse_if(why_not_give_speck(who))
    if hold_fast:
        hover(table, who, "A Shadow Speck hovers over {who}, who can Hold Fast.")
    else:
        settle(table, who)


def why_not_lift_speck(who: Combatant) -> str | None:
    return why_not_hero(who) or (None if who.specks else f"{who.name} has no Shadow Specks.")


def lift_speck(table: Table, who: Combatant) -> None:
    refuse_if(why_not_lift_speck(who))
    lift(table, who)


def why_not_give_hope(who: Combatant) -> str | None:
    full = f"{who.name} can't hold more than {book.MAX_HOPE} Hope Tokens."
    return why_not_hero(who) or (full if who.hope >= book.MAX_HOPE else None)


def give_hope(table: Table, who: Combatant) -> None:
    refuse_if(why_not_give_hope(who))
    who.hope += 1
    table.tell("hope_given", "{who} gets a Hope Token.", who)


def why_not_spend_hope(who: Combatant) -> str | None:
    return why_not_lift_speck(who) or (None if who.hope else f"{who.name} has no Hope Token.")


def spend_hope(table: Table, who: Combatant) -> None:
    refuse_if(why_not_spend_hope(who))
    who.hope -= 1
    table.tell("hope_spent", "{who} holds on to Hope.", who)
    lift(table, who)


def all_overwhelmed(table: Table) -> bool:
    return bool(table.heroes) and all(hero.overwhelmed for hero in table.heroes)
