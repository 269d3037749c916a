"""The narrator sets a number, and nothing is triggered (7.1)."""

from . import book, health, specks
from .able import why_not_hero, why_not_in_play
from .state import Combatant, Table, refuse_if, require_range


def correctable(who: Combatant) -> list[str]:
    return [n for n in book.NUMBERS if who.is_hero or n not in ("specks", "hope")]


def set_max_hp(who: Combatant, max_hp: int) -> None:
    who.max_hp, who.hp = max_hp, min(who.hp, max_hp)


def correct(table: Table, who: Combatant, number: str, value: int) -> None:
    refuse_if(why_not_in_play(who) if number in correctable(who) else why_not_hero(who))
    label, low, high = book.NUMBERS[number]
    if number == "hp":
        low, high = (1 if who.is_hero else 0), who.max_hp
    require_range(f"{who.name}'s {label}", value, low, high)

    words = "{who} now has {value} {label}."
    table.tell(
        "corrected", words, who, public=words if who.is_hero else "", label=label, value=value
    )
    if number == "max_hp":
        set_max_hp(who, value)
    elif number == "specks":
        specks.set_specks(table, who, value)
    else:
        setattr(who, number, value)
    if number == "hp":
        table.drop_rolls(who, "surge")
    if who.out:
        health.go_out(table, who)
