"""What a file's pictures and drawings must hold to."""

import re
from collections.abc import Iterable, Iterator

from encounters.art import gallery
from encounters.rules import pictures

from . import causes, schema


def stand_in(picture: str) -> str:
    """The one of ours that it names. It may name a drawing too, even one that was deleted."""
    ours = pictures.ours(picture)
    return ours if ours and re.fullmatch(pictures.DRAWN, picture[len(ours) :]) else picture


def drawing_faults(drawings: Iterable[schema.SharedDrawing]) -> Iterator[str]:
    keys = set()
    for one in drawings:
        where = ("drawings", one.name or one.key)
        if not one.key:
            yield causes.say(causes.NOT_A_KEY, where, "key")
        if one.key in keys:
            yield causes.say(causes.TAKEN, where, "key")
        if one.kind not in gallery.KINDS:
            yield causes.say(causes.NO_SUCH, where, "kind", one.kind)
        keys.add(one.key)
