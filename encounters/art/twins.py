"""The marks that tell apart any two who share a drawing."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple
from zlib import crc32

from encounters.rules import pictures
from encounters.rules.table import Character, Table
from encounters.rules.who import labels

from . import gallery

SHAPES = 6  # as many as are drawn
SHORT_MARKS = SHAPES + SHAPES**2  # of one shape or two


class _Claim(NamedTuple):
    """In the order in which marks are handed out, which the turn order has no part in."""

    is_unnumbered: bool
    name: str  # the same in every language
    number: int
    key: str


def shapes(mark: int) -> list[int]:
    """One shape for each of the first few marks, then pairs of them, and so on."""
    found = []
    while mark:
        mark, shape = divmod(mark - 1, SHAPES)
        found.append(shape + 1)
    return found


def by_number(one: Character) -> int:
    """The mark that goes with the number in a name, or 0."""
    number = labels.twin_number(one)
    return number and (number - 1) % SHORT_MARKS + 1


def _claim(one: Character) -> _Claim:
    number = by_number(one)
    return _Claim(not number, one.name_id or one.given_name or one.name, number, one.key)


@lru_cache(maxsize=64)
def _hand_out(claims: frozenset[_Claim]) -> dict[str, int]:
    """Each gets the mark that they would like if it is free, so that an arrival changes few."""
    numbered, marks = {claim.name for claim in claims if claim.number}, dict[str, int]()
    for claim in sorted(claims):
        by_name = 1 if claim.name in numbered else crc32(claim.name.encode()) % SHAPES + 1
        if (wish := claim.number or by_name) not in marks.values():
            marks[claim.key] = wish
    free = (mark for mark in count(1) if mark not in marks.values())
    for claim in sorted(claims):
        if claim.key not in marks:
            marks[claim.key] = next(free)
    return marks


def _looks(one: Character) -> tuple[str, str]:
    """A family's drawing takes no colour, and one that is deleted looks like its stand-in."""
    hung = gallery.find(one.picture)
    return (hung.key, "") if hung else (pictures.ours(one.picture), one.colour)


def mark(table: Table, one: Character) -> int:
    """0 for none. The hidden have no part in it, or a mark would give them away."""
    looks = _looks(one)
    alike = [other for other in table.present if not other.hidden and _looks(other) == looks]
    if one.away or one.hidden or len(alike) < 2:
        return by_number(one)
    return _hand_out(frozenset(map(_claim, alike)))[one.key]
