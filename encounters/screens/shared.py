"""Parts that more than one screen shows."""

from datetime import timedelta
from itertools import takewhile
from typing import NamedTuple

from django.utils import timezone

from encounters.access import links
from encounters.access.seats import Viewer
from encounters.play.store import Bookmark, Entry, Game
from encounters.rules.events import Event, Kind
from encounters.rules.kindness import winning
from encounters.rules.table import Shown, Table
from encounters.rules.taking_turns import turns
from encounters.storybook import chapters
from encounters.wording.gifts import name_of

from . import cards, den
from .parts import Part, panel, part

MOST_CHEERED = 3
A_MOMENT = timedelta(minutes=10)  # between nights, no next move comes to end one
LANGUAGE = panel("language", "shared/language")


class Turn(NamedTuple):
    round: int
    up: str  # empty in story mode, and on a hidden creature's turn for children
    next: str


class Gift(NamedTuple):
    entry: int
    event: Event

    @property
    def picked(self) -> str:
        """Its name, if it is one that a hero grew by."""
        return name_of(self.event.term) if self.event.kind is Kind.GREW else ""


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


def last_time(game: Game) -> chapters.Recap:
    return chapters.recap(game.table, game.last_nights, game.retold, Bookmark.of(game.table))


def recap(game: Game, *, play_on: str = "") -> list[Part]:
    if not game.paused:
        return []
    return [part("recap", "shared/recap", recap=last_time(game), play_on=play_on)]


def celebration(game: Game) -> list[Part]:
    if not winning.has_won(game.table):
        return []
    seen = cards.public_cards(game).values()
    at_peace = [card.portrait for card in seen if card.portrait.out or card.friend]
    return [part("hooray", "shared/hooray", faces=tuple(at_peace[-MOST_CHEERED:]))]


def on_stage(game: Game) -> Shown | None:
    """The End is not left up for the next night."""
    up = game.table.shown
    if not up or up.kind != "end":
        return up
    ends = [one for one in game.log if any(event.kind is Kind.TALE_ENDED for event in one.events)]
    return up if game.log and (ends[0] if ends else game.log[-1]).night == game.night else None


def shown(game: Game) -> list[Part]:
    """What the narrator has put up. Words that are being read are for the TV alone."""
    up = on_stage(game)
    if game.paused or not up or up.kind == "words":
        return []
    return [part("shown", "shared/shown", shown=up)]


def track_of(table: Table, id: str, template: str) -> Part:
    slips = {"slips": table.slips, "slipped": table.slipped}
    return part(id, template, steps=table.steps, filled=table.filled, **slips)


def track(game: Game) -> list[Part]:
    if game.paused or not game.table.steps:
        return []
    return [track_of(game.table, "track", "shared/track")]


def rustles(game: Game) -> int:
    """How many things the children know to be in the bushes."""
    if den.is_open(game):
        return 0
    return sum(one.glimpsed and not one.out for one in game.table.creatures)


def glimpses(game: Game, template: str) -> list[Part]:
    """They have nothing of the creatures, not even their keys."""
    return [part(f"glimpse-{number}", template) for number in range(rustles(game))]


def _was_just_picked(game: Game, entry: Entry) -> bool:
    is_since_the_stop = not game.stop or entry.number > game.stop.number
    is_recent = timezone.now() - entry.at < A_MOMENT
    return entry.events[0].kind is Kind.GREW and is_since_the_stop and is_recent


def gifts(game: Game) -> list[Gift]:
    """Those just given, newest first. Several in a row each keep their moment."""
    latest = takewhile(lambda entry: entry.events[0].meaning.gift and not entry.undone, game.heard)
    if game.paused:
        latest = takewhile(lambda entry: _was_just_picked(game, entry), latest)
    else:
        latest = takewhile(lambda entry: entry.night == game.night, latest)
    return [Gift(entry.number, event) for entry in latest for event in entry.events]


def latest_heard(game: Game) -> Entry | None:
    """Between nights, only a gift is news."""
    return game.heard[0] if game.heard and (not game.paused or gifts(game)) else None


def just_heard(game: Game) -> tuple[Event, ...]:
    latest = latest_heard(game)
    return latest.events if latest and not latest.undone else ()
