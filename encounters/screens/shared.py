"""Parts that more than one screen shows."""

from typing import NamedTuple

from .. import links
from ..rules import scenes, turns
from ..seats import Viewer
from ..store import Game
from . import story
from .parts import Part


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
    return Invite(links.join(viewer.origin, code), viewer.origin.removeprefix("http://"), code)


def recap(game: Game, template: str = "parts/recap") -> list[Part]:
    return (
        [Part("recap", template, story.recap(game.table, game.last_night))] if game.paused else []
    )


def celebration(game: Game) -> list[Part]:
    cheering = game.table.in_encounter and scenes.all_creatures_out(game.table)
    return [Part("hooray", "parts/hooray")] if cheering else []
