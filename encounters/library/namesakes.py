"""Our villagers and creatures, as a family might name them in any language."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from django.conf import settings
from django.utils import translation

from encounters.art import gallery
from encounters.models.library import PICTURES
from encounters.tales import creatures, deck, shelf
from encounters.wording.stored import story

Sheet = dict[str, Any]


class Namesake(NamedTuple):
    name: str
    picture: str
    name_id: str = ""


def _plain(words: str) -> str:
    return " ".join(re.findall(r"\w+", words.casefold()))


def _ours() -> Iterator[Sheet]:
    cards = deck.cards()
    yield from map(creatures.sheet, creatures.BEASTS)
    yield from (card["friend"] for card in cards.friends.values())
    for tale in shelf.tales().values():
        yield from (member for scene in tale.scenes for member in scene["cast"])
    yield from (card["foe"] for card in cards.troubles.values())


@cache
def _by_name() -> dict[str, Namesake]:
    """A picture's own name, such as Dragon, counts too."""
    named = [one for one in _ours() if "name_id" in one and "picture" in one]
    found: dict[str, Namesake] = {}
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            for one in named:
                ours = Namesake(one["name"], one["picture"], one["name_id"])
                found.setdefault(_plain(story(ours.name_id)), ours)
            for picture, name in PICTURES.items():
                found.setdefault(_plain(str(name)), Namesake(str(name), picture))
    return found


def picture_of(name: str) -> str | None:
    """A number, as in Honey Hopper 2, makes no difference. The party's own drawings come first."""
    plain = _plain(name).rstrip("0123456789 ")
    for drawn in gallery.active().of_kind("creature"):
        if drawn.name and _plain(drawn.name) == plain:
            return drawn.picture
    found = _by_name().get(plain)
    return found and found.picture


def mentioned_in(words: str) -> list[Namesake]:
    """One for each picture, in order. Another language's names could be ordinary words."""
    named = {story(one.name_id): one for one in _by_name().values() if one.name_id}
    # So could a short one: a drip is not Drip.
    ours = {_plain(name): one for name, one in named.items() if " " in name or name in words}
    drawn = {_plain(str(name)): Namesake(str(name), picture) for picture, name in PICTURES.items()}
    known = drawn | ours
    either = "|".join(sorted(known, key=len, reverse=True))
    found: dict[str, Namesake] = {}
    for name in re.findall(rf"\b({either})s?\b", _plain(words)):
        found.setdefault(known[name].picture, known[name])
    return list(found.values())
