"""Every tap that a live screen can post: a form that checks it, and the verb that it calls."""

# Importing a module registers its taps.
from . import (  # noqa: F401
    characters,
    conditions,
    devices,
    drawings,
    growing,
    ideas,
    players,
    powers,
    scenes,
    storytelling,
    tales,
)
from .base import TAPS, BadInputError
from .submitting import Made, submit

__all__ = ["TAPS", "BadInputError", "Made", "submit"]
