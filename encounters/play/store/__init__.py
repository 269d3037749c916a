"""Rows to rules state and back."""

from .game import Entry, Game, Plan, Recipe, SeatInfo, Step
from .reading import current, entries, last_nights, load, lock, played_last, remember, stamps
from .snapshots import copy, freeze, plain, thaw
from .writing import save_table

__all__ = [
    "Entry",
    "Game",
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
    "plain",
    "played_last",
    "remember",
    "save_table",
    "stamps",
    "thaw",
]
