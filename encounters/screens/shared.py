"""Parts that more than one screen shows."""

from itertools import takewhile
from typing import NamedTuple

from encounters.access import links
from encounters.access.seats import Viewer
from encounters.play.store import Bookmark, Game
from encounters.rules.events import Event
from encounters.rules.kindness import winning
from encounters.rules.table import Shown, Table
from encounters.rules.taking_turns import turns
from encounters.storybook import chapters

from . import cards
from .parts import Part, panel, part

MOST_CHEERED = 3
LANGUAGE = panel("language", "shared/language")


class Turn(NamedTuple):
    round: int
    up: str  # empty in story mode, and on a hidden creature's turn for children
    next: str


class Gift(NamedTuple):
    entry: int
    event: Event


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


def invite(viewer: Viewer, code: str) -> Invite:
    return Invite(links.to_scan(viewer.origin, code), viewer.origin.removeprefix("http://"), code)


def recap(game: Game, *, play_on: str = "") -> list[Part]:
    if not game.paused:
        return []
    last_time = chapters.recap(game.table, game.last_nights, game.retold, Bookmark.of(game.table))
    return [part("recap", "shared/recap", recap=last_time, play_on=play_on)]


def celebration(game: Game) -> list[Part]:
    if not winning.has_won(game.table):
        return []
    seen = cards.public_cards(game).values()
    at_peace = [card.portrait for card in seen if card.portrait.out or card.friend]
    return [part("hooray", "shared/hooray", faces=tuple(at_peace[-MOST_CHEERED:]))]


def on_stage(game: Game) -> Shown | None:
    """The End is not left up for the next night."""
    up = game.table.shown
    is_tonights = bool(game.log) and game.log[0].night == game.night
    return None if up and up.kind == "end" and not is_tonights else up


def shown(game: Game, *, words: bool) -> list[Part]:
    """What the narrator has put up. Words that are being read are for the TV alone."""
    up = on_stage(game)
    if game.paused or not up or (up.kind == "words" and not words):
        return []
    return [part("shown", "shared/shown", shown=up)]


def track_of(table: Table, id: str, template: str) -> Part:
    slips = {"slips": table.slips, "slipped": table.slipped}
    return part(id, template, steps=table.steps, filled=table.filled, **slips)


def track(game: Game) -> list[Part]:
    if game.paused or not game.table.steps:
        return []
    return [track_of(game.table, "track", "shared/track")]


def glimpses(game: Game, template: str) -> list[Part]:
    """They have nothing of the creatures, not even their keys."""
    count = sum(one.glimpsed and not one.out for one in game.table.creatures)
    return [part(f"glimpse-{number}", template) for number in range(count)]


def gifts(game: Game) -> list[Gift]:
    """Those just given, newest first. Several in a row each keep their moment."""
    if game.paused:
        return []
    latest = takewhile(lambda entry: entry.events[0].meaning.gift and not entry.undone, game.heard)
    return [Gift(entry.number, event) for entry in latest for event in entry.events]
