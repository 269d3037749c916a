"""The read-only screen for a TV."""

from typing import NamedTuple

from encounters.access.seats import Viewer
from encounters.play.store import Game
from encounters.storybook import chapters

from . import cards, shared
from .parts import Part, Screen

# The sound for an entry is that of the first of these events that it holds.
CUES = {
    "freed": "cheer",
    "calmed": "cheer",
    "rescued": "cheer",
    "overwhelmed": "hush",
    "speck": "hush",
    "condition": "shimmer",
    "heal": "shimmer",
    "aid": "shimmer",
    "damage": "bump",
    "turn": "turn",
}


class News(NamedTuple):
    number: int
    text: str
    cue: str


def _news(game: Game) -> News:
    entry = chapters.public_news(game)
    if entry is None:
        return News(0, "Once upon a time…", "")
    kinds = {event.kind for event in entry.public_events(game.table)}
    cue = next((CUES[kind] for kind in CUES if kind in kinds), "")
    return News(entry.number, entry.public(game.table), cue)


def screen(game: Game, viewer: Viewer) -> Screen:
    everyone_in = all(game.seat_of(hero.key) for hero in game.table.heroes)
    invite = [] if everyone_in else [Part("invite", "table/invite", shared.invite(game, viewer))]
    return {
        "top": [Part("turn", "table/turn", (game.party.name, shared.turn(game, secrets=False)))],
        "notes": shared.recap(game) or shared.celebration(game),
        "cards": [
            Part(f"card-{key}", "table/card", card)
            for key, card in cards.public_cards(game).items()
        ],
        "news": [Part("latest", "table/news", _news(game))],
        "door": invite,
    }
