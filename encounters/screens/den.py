"""Home, between tales: what is in the room. static/css/den.css says where each thing goes."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from encounters.art.gallery import Hung
from encounters.art.portraits import Portrait, face
from encounters.play.store import Game

from . import cards, growing

SHELVES, MOST_IN_A_ROW, MOST_KEEPSAKES = 2, 8, 48
MOST_ON_THE_WALL, MOST_UNDER_THE_SHELVES = 6, 5

Shelf = tuple[tuple[str, ...], ...]  # rows of keepsakes' pictures, from the top down


class Room(NamedTuple):
    shelves: tuple[Shelf, ...]
    drawings: tuple[Hung, ...]
    friends: tuple[Portrait, ...]


def is_open(game: Game) -> bool:
    table = game.table
    return (table.at_home or game.paused) and not table.in_encounter and game.has_a_den


def is_bedtime(game: Game) -> bool:
    """From Stop for tonight until that night is over. The next begins with Last time…"""
    return game.paused and game.stop is not None and game.has_a_den


def company(game: Game) -> dict[str, cards.Card]:
    """Whom the children's screens show. The cast of a scene doesn't come home for the night."""
    seen, table = cards.public_cards(game), game.table
    if table.at_home or not is_open(game):
        return seen
    return {key: card for key, card in seen.items() if card.is_hero or card.companion}


def _in_parts(pictures: Sequence[str], parts: int) -> list[tuple[str, ...]]:
    each = ceil(len(pictures) / parts)
    return [tuple(pictures[at * each : (at + 1) * each]) for at in range(parts)]


def shelved(pictures: Sequence[str]) -> tuple[Shelf, ...]:
    """They shrink as the shelves fill, and then stand on each other."""
    layers = 1 if len(pictures) <= SHELVES * MOST_IN_A_ROW else 2
    return tuple([tuple(_in_parts(one, layers)[::-1]) for one in _in_parts(pictures, SHELVES)])


def room(game: Game) -> Room:
    """The wall is the children's own, once they have drawn anything."""
    pictures = [power.picture for power in growing.keepsakes(game.table)][-MOST_KEEPSAKES:]
    drawings = [one for one in game.drawings if one.is_shown][:MOST_ON_THE_WALL]
    latest = game.table.album[::-1][: MOST_UNDER_THE_SHELVES if drawings else MOST_ON_THE_WALL]
    friends = [growing.Page(friend).face for friend in latest]
    return Room(shelved(pictures), tuple(drawings), tuple(friends))


def figures(game: Game) -> tuple[Portrait, ...]:
    """The heroes and their companions, on the rug."""
    here = [game.table.get(key) for key in company(game)]
    return (
        *[face(one) for one in here if one.is_hero],
        *[face(one) for one in here if one.companion],
    )
