"""A storybook on a running server."""

from .scenes import overnight

DRAW_MIRA = """
from heroes.models import Hero
from tests.harness.drawn import drawing
mira = Hero.objects.get(name="Mira")
mira.picture = drawing(mira.party, "hero").picture
mira.save()
"""


def two_tales(server, remote):
    """One of one night, and then one of two. Mira is a family's drawing."""
    server.shell(DRAW_MIRA)
    for do in ("end_scene", "deal", "surprise", "end_tale", "deal", "surprise", "pause"):
        remote.tap(do)
    overnight(server)
    remote.tap("new_creature", called="Bat", hp=3)
    remote.tap("damage", who="Bat", amount=3)
