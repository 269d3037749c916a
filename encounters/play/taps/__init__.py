"""Every tap that a live screen can post: a form that checks it, and the verb that it calls."""

from . import (
    characters,  # noqa: F401 - importing them registers their moves
    players,  # noqa: F401 - importing them registers their moves
    scenes,  # noqa: F401 - importing them registers their moves
)
from .base import MOVES, BadInput, Made, submit

__all__ = ["MOVES", "BadInput", "Made", "submit"]
