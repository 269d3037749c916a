"""Words as a game stores them: a family's as they typed them, and ours by id."""

import re

from django.utils.translation import gettext, pgettext

from encounters.rules.book import Fillings
from encounters.tales import passages

from .grammar import names_together

PLACE = re.compile(r"\{(hero|answer|friend|foe)\}")


def _passage(found: re.Match[str]) -> str:
    id = found[1]
    english = passages.english().get(id, id)
    return gettext(english) if id.startswith(passages.OF_A_POWER) else pgettext(id, english)


def story(words: str) -> str:
    """In the reader's language. A family's own words are never translated."""
    return passages.PATTERN.sub(_passage, words)


def _filling(place: str, fillings: Fillings) -> str:
    given = list(dict.fromkeys(words for name, words in fillings if name == place))
    if place == "answer":
        # Translators: a child's own words, inside a sentence of a tale.
        given = [gettext("“{words}”").format(words=words.strip('"“”„«» ')) for words in given]
    return names_together([story(words) for words in given])


def read_aloud(words: str, fillings: Fillings = ()) -> str:
    """A script's words, with the names and answers that were in them when they were read."""
    return PLACE.sub(lambda found: _filling(found[1], fillings) or found[0], story(words))
