"""Every tap that a live screen can post: a form that checks it, and the verb that it calls."""

from . import characters, devices, players, scenes  # noqa: F401 - importing registers their taps
from .base import TAPS, BadInputError
from .submitting import Made, submit

__all__ = ["TAPS", "BadInputError", "Made", "submit"]
