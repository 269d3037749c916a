"""Telling twins apart by a number, in a way that gives no hidden one away."""

from itertools import count

from encounters.rules import book
from encounters.rules.table import Character, Table

STEM_LENGTH = book.NAME_LENGTH - 4  # leaves room for a number


def _number(creature: Character) -> int:
    """The one that the app gave. A number that was typed is just part of a name."""
    given = creature.name.rpartition(" ")[2]
    return int(given) if creature.name != creature.given_name and given.isdecimal() else 1


def twin_number(one: Character) -> int:
    """0 for one whom the app did not number."""
    return _number(one) if one.given_name and one.name != one.given_name else 0


def _twins(table: Table, given_name: str) -> list[Character]:
    return [one for one in table.characters if one.given_name.casefold() == given_name.casefold()]


def new_label(table: Table, given_name: str, *, numbered: bool) -> str:
    """A name that nobody at the table has: one past the highest number among its twins."""
    taken = {one.name.casefold() for one in table.characters}
    numbers = [_number(twin) for twin in _twins(table, given_name)]
    if given_name.casefold() in taken:
        numbers.append(1)
    if not numbers and not numbered:
        return given_name
    stem = given_name[:STEM_LENGTH].rstrip()
    labels = (f"{stem} {number % 999 + 1}" for number in count(max(numbers, default=0)))
    return next(label for label in labels if label.casefold() not in taken)


def take_lowest(table: Table, creature: Character) -> None:
    """Come into view with the lowest label of its unmet twins: a gap would give them away."""
    lowest = min((twin for twin in _twins(table, creature.given_name) if twin.unmet), key=_number)
    creature.name, lowest.name = lowest.name, creature.name
    creature.given_name, lowest.given_name = lowest.given_name, creature.given_name
    creature.name_id, lowest.name_id = lowest.name_id, creature.name_id
