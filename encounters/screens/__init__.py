"""What each kind of viewer is shown. Secrets are left out here, before any template.

A screen is a few regions, each a row of parts. A part is a template and hashable data, so a part
that has not changed is neither rendered nor sent again.
"""

from encounters.access.seats import Viewer
from encounters.play.store import Game

from . import hero, narrator, table
from .parts import Part, Screen

__all__ = ["Part", "Screen", "screen"]

SCREENS = {"narrator": narrator.screen, "hero": hero.screen, "table": table.screen}


def screen(game: Game, viewer: Viewer) -> Screen:
    return SCREENS[viewer.role](game, viewer)
