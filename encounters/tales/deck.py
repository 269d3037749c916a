"""The deck: where, who needs help, what is wrong, and twists. See docs/developers/tales.md."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from .shelf import FOLDER, Plain, Tale, retired

ID = "deck"  # what a dealt tale has in place of a folder's name
CARDS = FOLDER / "cards"
DRAWN = "drawn"  # the place whose words fit any that a child has drawn
QUESTIONS = ("places", "friends", "troubles")


@dataclass
class Deck:
    """Each kind of card by id, with passages in place of words. `english` has the words."""

    places: dict[str, Plain] = field(default_factory=dict)
    friends: dict[str, Plain] = field(default_factory=dict)
    visitors: dict[str, Plain] = field(default_factory=dict)  # ways for anyone to ask and thank
    troubles: dict[str, Plain] = field(default_factory=dict)
    twists: dict[str, Plain] = field(default_factory=dict)
    english: dict[str, str] = field(default_factory=dict)

    @property
    def piles(self) -> tuple[tuple[str, ...], ...]:
        places = tuple([id for id in self.places if id != DRAWN])
        return places, tuple(self.friends), tuple(self.troubles)


def _by_id(words: Tale, card: str, name: str, part: Plain) -> Plain:
    """A part's passages go by its card and its key, which for a scene is where it stands."""
    key = part.get("key", name)
    put_away = words.member_by_id if "picture" in part else words.by_id
    found = put_away(part | {"key": f"{card}-{key}"}) | {"key": key}
    for inner in ("cast", "cues"):
        if inner in part:
            found[inner] = [_by_id(words, card, name, one) for one in part[inner]]
    return found


def read(folder: Path) -> Deck:
    deck, words = Deck(), Tale(ID)
    for kind in (*QUESTIONS, "visitors", "twists"):
        for path in sorted((folder / kind).glob("*.json")):
            parts = json.loads(path.read_bytes()).items()
            card = {name: _by_id(words, path.stem, name, part) for name, part in parts}
            getattr(deck, kind)[path.stem] = card
    deck.english = retired(folder) | words.english
    return deck


@cache
def cards() -> Deck:
    return read(CARDS)


def twists() -> dict[str, str]:
    """The words of each, by an id of its own."""
    piles = cards().twists.items()
    return {f"{pile}-{key}": one["words"] for pile, parts in piles for key, one in parts.items()}
