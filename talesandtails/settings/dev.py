"""Home play with Django's debug pages, for `scripts/dev`."""

from .home import *  # noqa: F403

DEBUG = True
