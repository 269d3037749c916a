"""Home, between tales: where everything stands in static/art/den.svg, which is 1600 by 900."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from encounters.art.portraits import Portrait, face
from encounters.play.store import Game

from . import cards, growing

SHELF_LEFT, SHELF_WIDTH, SHELF_TOPS, HEADROOM = 416, 496, (360, 243), 100
LARGEST_KEEPSAKE, MOST_IN_A_ROW, MOST_KEEPSAKES = 88, 8, 48
FRAMES = tuple([(x, y) for y in (256, 384) for x in (932, 1044, 1156)])
FRAME = 104
FLOOR_LEFT, FLOOR_WIDTH, FLOOR, LARGEST_FIGURE = 100, 1400, 880, 360


class Spot(NamedTuple):
    what: str | Portrait  # a keepsake's picture, or someone
    x: int
    y: int
    size: int


class Room(NamedTuple):
    shelves: tuple[Spot, ...]
    wall: tuple[Spot, ...]


def is_open(game: Game) -> bool:
    table = game.table
    return (table.at_home or game.paused) and not table.in_encounter and game.has_a_den


def company(game: Game) -> dict[str, cards.Card]:
    """Whom the children's screens show. The cast of a scene doesn't come home for the night."""
    seen, table = cards.public_cards(game), game.table
    if table.at_home or not is_open(game):
        return seen
    return {key: card for key, card in seen.items() if card.is_hero or card.companion}


def _row(
    things: Sequence[str | Portrait], left: int, width: int, foot: int, size: int
) -> Iterator[Spot]:
    start = left + (width - size * len(things)) // 2
    return (Spot(one, start + at * size, foot - size, size) for at, one in enumerate(things))


def shelved(pictures: Sequence[str]) -> Iterator[Spot]:
    """They shrink as the shelves fill, and then stand on each other."""
    each = ceil(len(pictures) / len(SHELF_TOPS))
    layers = 1 if each <= MOST_IN_A_ROW else 2
    across = ceil(each / layers) or 1
    size = min(LARGEST_KEEPSAKE, SHELF_WIDTH // across, HEADROOM // layers)
    feet = [top - layer * size for layer in range(layers) for top in SHELF_TOPS]
    for at, foot in enumerate(feet):
        row = pictures[at * across : (at + 1) * across]
        yield from _row(row, SHELF_LEFT, SHELF_WIDTH, foot, size)


def room(game: Game) -> Room:
    pictures = [power.picture for power in growing.keepsakes(game.table)][-MOST_KEEPSAKES:]
    latest = zip(reversed(game.table.album), FRAMES, strict=False)
    wall = [Spot(growing.Page(friend).face, x, y, FRAME) for friend, (x, y) in latest]
    return Room(tuple(shelved(pictures)), tuple(wall))


def figures(game: Game) -> tuple[Spot, ...]:
    """The heroes and their companions, on the rug."""
    here = [game.table.get(key) for key in company(game)]
    faces = [face(one) for one in here if one.is_hero]
    faces += [face(one) for one in here if one.companion]
    size = min(LARGEST_FIGURE, FLOOR_WIDTH // (len(faces) or 1))
    return tuple(_row(faces, FLOOR_LEFT, FLOOR_WIDTH, FLOOR, size))
