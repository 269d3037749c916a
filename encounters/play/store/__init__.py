"""Rows to rules state and back."""

from .formats import copy, freeze, thaw
from .game import Bookmark, Entry, Game, Newcomer, Plan, Recipe, SeatInfo, Step, readers
from .log import entries, last_nights, standing, story
from .reading import current, load, lock, played_last, remember, stamps
from .writing import save_table

__all__ = [
    "Bookmark",
    "Entry",
    "Game",
    "Newcomer",
    "Plan",
    "Recipe",
    "SeatInfo",
    "Step",
    "copy",
    "current",
    "entries",
    "freeze",
    "last_nights",
    "load",
    "lock",
    "played_last",
    "readers",
    "remember",
    "save_table",
    "stamps",
    "standing",
    "story",
    "thaw",
]
