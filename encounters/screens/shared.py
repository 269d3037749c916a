"""Parts that more than one screen shows."""

from typing import NamedTuple

from encounters.access import links
from encounters.access.seats import Viewer
from encounters.play.store import Game
from encounters.rules import scenes, turns
from encounters.storybook import chapters

from . import cards
from .parts import Part

MOST_CHEERED = 3


class Turn(NamedTuple):
    round: int
    up: str  # empty in story mode, and on a hidden creature's turn for children
    next: str


class Invite(NamedTuple):
    link: str
    address: str
    code: str


def turn(game: Game, *, secrets: bool) -> Turn:
    table = game.table
    if not table.in_encounter:
        return Turn(0, "", "")
    up = table.get(table.current)
    following = turns.up_next(table, seen_only=not secrets)
    return Turn(table.round, up.name if secrets or not up.hidden else "", following[0].name)


def invite(game: Game, viewer: Viewer) -> Invite:
    code = game.party.code
    return Invite(links.to_scan(viewer.origin, code), viewer.origin.removeprefix("http://"), code)


def recap(game: Game, template: str = "parts/recap") -> list[Part]:
    return (
        [Part("recap", template, chapters.recap(game.table, game.last_nights))]
        if game.paused
        else []
    )


def celebration(game: Game) -> list[Part]:
    if not (game.table.in_encounter and scenes.all_creatures_out(game.table)):
        return []
    calmed = [card.portrait for card in cards.public_cards(game).values() if card.portrait.out]
    return [Part("hooray", "parts/hooray", tuple(calmed[:MOST_CHEERED]))]
