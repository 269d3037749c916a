"""Our villagers and creatures, as a family might name them in any language."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.conf import settings
from django.utils import translation

from encounters.models.library import PICTURES
from encounters.tales import creatures, deck, shelf
from encounters.wording.stored import story

Sheet = dict[str, Any]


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
def _pictures() -> dict[str, str]:
    """By name. A picture's own, such as Dragon, counts too."""
    named = [one for one in _ours() if "name_id" in one and "picture" in one]
    found: dict[str, str] = {}
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            for one in named:
                found.setdefault(_plain(story(one["name_id"])), one["picture"])
            for picture, name in PICTURES.items():
                found.setdefault(_plain(str(name)), picture)
    return found


def picture_of(name: str) -> str | None:
    """A number, as in Honey Hopper 2, makes no difference."""
    return _pictures().get(_plain(name).rstrip("0123456789 "))
