"""The log retold: the latest news, the recap and the storybook. Only public words are used."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from encounters.play.store import Entry, Game
from encounters.rules.state import Event, Table
from encounters.screens.cards import Portrait, face

TURN_STARTS = ("turn", "moment", "start", "scene", "rest")
# Events worth a line in the storybook, and the picture for each. None takes the event's detail.
MOMENTS = {
    "appears": "paw",
    "condition": None,
    "look": "describe",
    "aid": None,
    "overwhelmed": "overwhelmed",
    "rescued": "sun",
    "courage": "courage",
    "held_fast": "courage",
    "broke_free": "escape",
    "hope_spent": "hope",
    "hope_given": "hope",
    "freed": "party",
    "calmed": "party",
    "companion": "friend",
    "rest": "camp",
}
CREATURE_EVENTS = ("appears", "freed", "calmed", "companion")  # their detail is a picture
HIGHLIGHTS = ("freed", "companion", "aid", "courage", "calmed", "look", "held_fast", "broke_free")
RECAP_LINES = 4


class Line(NamedTuple):
    kind: str
    text: str
    icon: str
    faces: tuple[Portrait, ...]


class Chapter(NamedTuple):
    number: int
    began: datetime
    scenes: tuple[tuple[Line, ...], ...]


class Recap(NamedTuple):
    lines: tuple[Line, ...]
    now: str


def this_turn(game: Game) -> Iterator[Event]:
    """What has happened since the turn began, newest first."""
    for entry in game.log:
        if not entry.undone:
            for event in reversed(entry.events):
                if event.kind in TURN_STARTS:
                    return
                yield event


def public_news(game: Game) -> Entry | None:
    return next((e for e in game.log if not e.undone and e.public(game.table)), None)


def _line(table: Table, event: Event) -> Line:
    faces = [face(one) for key in (event.by, event.who) if (one := table.find(key)) and one.is_hero]
    if event.kind in CREATURE_EVENTS:
        faces = [Portrait(event.detail, out=event.kind in ("freed", "calmed"))]
    return Line(event.kind, event.public, MOMENTS[event.kind] or event.detail, tuple(faces))


def _scenes(table: Table, entries: Iterable[Entry]) -> tuple[tuple[Line, ...], ...]:
    scenes: list[list[Line]] = [[]]
    for event in (event for entry in entries for event in entry.public_events(table)):
        if event.kind in MOMENTS:
            scenes[-1].append(_line(table, event))
        if event.kind in ("scene", "rest"):
            scenes.append([])
    return tuple(tuple(scene) for scene in scenes if scene)


def chapter(table: Table, number: int, entries: tuple[Entry, ...]) -> Chapter:
    """One game night, from its entries that stand, oldest first."""
    return Chapter(number, entries[0].at, _scenes(table, entries))


def recap(table: Table, entries: tuple[Entry, ...]) -> Recap:
    """The best of the last night on which anything worth telling happened."""
    nights = [_scenes(table, night) for _, night in groupby(entries, lambda entry: entry.night)]
    scenes = next((night for night in reversed(nights) if night), ())
    lines = list({line.text: line for scene in scenes for line in scene}.values())
    ranks = {kind: rank for rank, kind in enumerate(HIGHLIGHTS)}
    newest_first = lines[::-1]
    best = sorted(newest_first, key=lambda line: ranks.get(line.kind, len(ranks)))[:RECAP_LINES]
    if not table.in_encounter:
        now = "The story goes on from here."
    elif (up := table.get(table.current)).hidden:
        now = f"We stopped in round {table.round}, at the narrator's moment."
    else:
        now = f"We stopped in round {table.round}, on {up.name}'s turn."
    return Recap(tuple(line for line in lines if line in best), now)
