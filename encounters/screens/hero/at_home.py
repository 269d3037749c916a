"""What a child can do in the den. None of it is a move, so none of it begins a game night."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from encounters.art.portraits import face
from encounters.play.store import Game
from encounters.rules.table import Character
from encounters.rules.taking_turns import players
from encounters.screens import growing
from encounters.screens.parts import Part, panel

from .pictures import MOST_CHOICES

MOST_FOR_A_READER = 24
Thing = TypeVar("Thing")


class Doors(NamedTuple):
    """The panels to open. One with nothing in it is left out."""

    party: str
    hero: str  # whose drawing pad
    wardrobe: str
    album: str
    keepsakes: str


def _album(*, in_pictures: bool) -> str:
    return "faces" if in_pictures else "album"


def doors(game: Game, me: Character) -> Doors:
    table = game.table
    album = _album(in_pictures=players.is_in_pictures(table, me))
    return Doors(
        game.party.pk,
        me.player or me.key,
        f"wardrobe-{me.key}-0" if me.wardrobe else "",
        f"{album}-0" if table.album else "",
        "keepsakes" if growing.keepsakes(table) else "",
    )


def _leaves(
    name: str, things: Sequence[Thing], *, in_pictures: bool
) -> Iterator[tuple[str, tuple[Thing, ...], str]]:
    """A few at a time: each panel's name, what is on it, and the panel that More turns to."""
    most = MOST_CHOICES if in_pictures else MOST_FOR_A_READER
    each = most if len(things) <= most else most - 1
    starts = range(0, len(things), each)
    for at, start in enumerate(starts):
        more = f"{name}-{(at + 1) % len(starts)}" if len(starts) > 1 else ""
        yield f"{name}-{at}", tuple(things[start : start + each]), more


def _own(game: Game, me: Character) -> Iterator[Part]:
    yield panel(f"den-{me.key}", "hero/den_panel", doors=doors(game, me))
    in_pictures, newest_first = players.is_in_pictures(game.table, me), [*me.wardrobe][::-1]
    for name, garments, more in _leaves(
        f"wardrobe-{me.key}", newest_first, in_pictures=in_pictures
    ):
        yield panel(name, "hero/wardrobe", hero=me.key, face=face(me), garments=garments, more=more)


def _friends(game: Game, *, in_pictures: bool) -> Iterator[Part]:
    album = _album(in_pictures=in_pictures)
    everyone = [growing.Page(friend) for friend in reversed(game.table.album)]
    for name, pages, more in _leaves(album, everyone, in_pictures=in_pictures):
        yield panel(name, "hero/album", album=album, pages=pages, more=more)
        for page in pages:
            yield panel(f"met-{album}-{page.friend.key}", "hero/met", page=page, back=name)


def panels(game: Game, mine: Sequence[Character]) -> Iterator[Part]:
    for me in mine:
        yield from _own(game, me)
    ways = {players.is_in_pictures(game.table, me) for me in mine}
    for in_pictures in ways:
        yield from _friends(game, in_pictures=in_pictures)
    keepsakes = growing.keepsakes(game.table)
    yield panel("keepsakes", "hero/keepsakes", keepsakes=keepsakes)
    for at, power in enumerate(keepsakes):
        yield panel(f"keepsake-{at}", "hero/keepsake", power=power, pictures=any(ways))
