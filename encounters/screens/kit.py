"""Someone's powers and backpack, as a list to read."""

from typing import NamedTuple

from encounters.rules.powers.definition import Power
from encounters.rules.table import Character


class Thing(NamedTuple):
    key: str
    power: Power
    is_item: bool
    left: int | None


def things(who: Character) -> tuple[Thing, ...]:
    return tuple([Thing(held.key, held.power, held.is_item, held.left) for held in who.holdings])
