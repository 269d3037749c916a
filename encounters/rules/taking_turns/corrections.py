"""The narrator sets a number, and nothing is triggered (7.1)."""

from encounters.rules import book
from encounters.rules.events import Audience, Kind
from encounters.rules.kindness import winning
from encounters.rules.refusals import refuse_if, require_range
from encounters.rules.table import Character, Table
from encounters.rules.troubles import specks
from encounters.rules.who.eligibility import why_not_hero, why_not_in_play


def correctable(who: Character) -> list[str]:
    return [n for n in book.NUMBERS if who.is_hero or n not in ("specks", "hope")]


def set_max_hp(who: Character, max_hp: int) -> None:
    who.max_hp, who.hp = max_hp, min(who.hp, max_hp)


def correct(table: Table, who: Character, number: str, value: int) -> None:
    refuse_if(why_not_in_play(who) if number in correctable(who) else why_not_hero(who))
    low, high = book.NUMBERS[number]
    if number == "hp":
        low, high = (1 if who.is_hero else 0), who.max_hp
    require_range(number, value, low, high)

    audience = Audience.EVERYONE if who.is_hero else Audience.NARRATOR
    table.tell(Kind.CORRECTED, who, audience=audience, term=number, amount=value)
    if number == "max_hp":
        set_max_hp(who, value)
    elif number == "specks":
        specks.set_specks(table, who, value)
    else:
        setattr(who, number, value)
    if number == "hp":
        table.drop_rolls(who, "surge")
    if who.out:
        winning.go_out(table, who)
