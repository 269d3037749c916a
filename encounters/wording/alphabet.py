"""Names in the order of the reader's dictionary."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from django.utils.translation import get_language

Thing = TypeVar("Thing")

LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
OWN_LETTERS = {"es": str.maketrans({"ñ": "nω"})}  # behind every other word with an n there


def _place(name: str) -> tuple[str, str]:
    """Capitals, accents and punctuation only settle a tie."""
    own = OWN_LETTERS.get((get_language() or "").partition("-")[0], {})
    folded = unicodedata.normalize("NFC", name).casefold().translate(LIGATURES).translate(own)
    return re.sub(r"[^\w ]", "", unicodedata.normalize("NFKD", folded)), folded


def in_order(things: Iterable[Thing], name: Callable[[Thing], str] = str) -> list[Thing]:
    return sorted(things, key=lambda thing: _place(name(thing)))
