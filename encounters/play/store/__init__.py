"""Rows to rules state and back."""

from .drawings import gallery, note_shown
from .formats import copy
from .game import (
    Bookmark,
    Entry,
    Game,
    Newcomer,
    Recipe,
    Retold,
    SeatInfo,
    Step,
    Stop,
    readers,
)
from .log import STOP, entries, last_nights, retold, standing, story
from .reading import current, load, lock, played_last, remember, stamps
from .snapshots import freeze, thaw
from .writing import save_table

__all__ = [
    "STOP",
    "Bookmark",
    "Entry",
    "Game",
    "Newcomer",
    "Recipe",
    "Retold",
    "SeatInfo",
    "Step",
    "Stop",
    "copy",
    "current",
    "entries",
    "freeze",
    "gallery",
    "last_nights",
    "load",
    "lock",
    "note_shown",
    "played_last",
    "readers",
    "remember",
    "retold",
    "save_table",
    "stamps",
    "standing",
    "story",
    "thaw",
]
