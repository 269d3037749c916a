"""A gift that waits for a child to pick it. It never holds up play (13.1)."""

from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules.events import Kind
from encounters.rules.table import Character
from encounters.screens import growing
from encounters.screens.growing import GiftCard
from encounters.screens.parts import Part, panel

from .stage import rolls_for


class Choice(NamedTuple):
    name: str
    number: int  # so that each of several is a new question
    cards: tuple[GiftCard, ...]


def choice(me: Character) -> Choice | None:
    cards = growing.gift_cards(me)
    return Choice(me.name, len(me.gifts), cards) if cards else None


def _was_just_given(game: Game) -> bool:
    """Nothing has happened since, but for picking."""
    moves = ({event.kind for event in entry.events} for entry in game.heard if not entry.undone)
    return Kind.OWED in next((kinds for kinds in moves if Kind.GREW not in kinds), ())


def is_the_main_thing(game: Game, me: Character) -> bool:
    """Otherwise it is one tap away."""
    table = game.table
    if not me.owed:
        return False
    if game.paused:
        return True
    is_busy = table.deal or table.current == me.key or me.overwhelmed or rolls_for(game, me)
    return not is_busy and (table.at_home or _was_just_given(game))


def panels(me: Character) -> list[Part]:
    waiting = choice(me)
    return [panel(f"gift-{me.key}", "hero/gift_panel", choice=waiting)] if waiting else []
