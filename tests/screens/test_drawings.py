import re

from django.conf import settings

from encounters.art import sprites
from encounters.models import inventions, library


def test_a_creature_or_a_keepsake_is_sent_only_to_a_screen_that_shows_it():
    creatures = [f"creatures-{name}" for name in library.PICTURES]
    keepsakes = [f"icons-{name}" for name in inventions.KEEPSAKES]
    for name in creatures + keepsakes:
        assert f'id="{name}"' not in sprites.everyday()
        assert name in sprites.occasional_in(f'<use href="#{name}"/>')


def test_no_two_drawings_share_a_name():
    names = [
        f"{prefix}-{name}"
        for sprite, prefix in sprites.SPRITES.items()
        for name in re.findall(
            r' id="([\w-]+)"', (settings.ASSETS / f"static/art/{sprite}.svg").read_text("utf-8")
        )
    ]
    assert sorted(names) == sorted(set(names))
