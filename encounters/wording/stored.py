"""Words as a game stores them: a family's as they typed them, and ours by id."""

import re

from django.utils.translation import gettext, pgettext

from encounters.tales import passages


def _passage(found: re.Match[str]) -> str:
    id = found[1]
    english = passages.english().get(id, id)
    return gettext(english) if id.startswith(passages.OF_A_POWER) else pgettext(id, english)


def story(words: str) -> str:
    """In the reader's language. A family's own words are never translated."""
    return passages.PATTERN.sub(_passage, words)
