import re

import pytest
from django.conf import settings

from encounters.art import sprites
from encounters.art.portraits import Portrait
from encounters.models import inventions, library
from encounters.rules.growing.wardrobe import WARDROBE
from encounters.templatetags.pictures import icon, portrait, still

OUTFIT = ("crown", "glasses", "bell", "cape")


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


def layers(html):
    """What each layer draws, from back to front, with "" for one that waits its turn."""
    return ["".join(re.findall(r'href="#(.+?)"', use)) for use in re.findall("<use.*?>", html)]


def test_each_garment_is_drawn_worn_and_by_itself_and_sent_only_when_shown():
    for id in WARDROBE:
        dressed = still(Portrait("fox", "natural", wearing=(id,)))
        assert f"icons-worn-{id}" in sprites.occasional_in(dressed)
        assert f"icons-wear-{id}" in sprites.occasional_in(icon(f"wear-{id}"))
        for part in sprites.needed_for([f"icons-wear-{id}"]):
            assert all(map(sprites.is_drawn, part.needs))
    assert "icons-worn-" not in sprites.everyday()


def test_a_plain_portrait_keeps_the_last_garment_in_each_slot():
    hero = Portrait("owl", "sky", conditions=("tiny",), wearing=("wizard", "unknown", *OUTFIT))
    worn = {name for name in layers(still(hero.plain)) if name.startswith("icons-")}
    assert worn == {f"icons-worn-{id}" for id in OUTFIT}


@pytest.mark.parametrize("animal", ["fox", "hedgehog"])
@pytest.mark.parametrize("conditions", [(), ("blinded",), ("overwhelmed", "frozen")])
def test_dressing_moves_no_layer_of_a_live_portrait(animal, conditions):
    bare = Portrait(animal, "natural", conditions=conditions)
    before, after = layers(portrait(bare)), layers(portrait(bare._replace(wearing=OUTFIT)))
    assert all(old in ("", new) for old, new in zip(before, after, strict=True))


def test_a_blindfold_covers_glasses_and_specks_sit_on_a_hat():
    order = layers(still(Portrait("cat", "snow", 1, conditions=("blinded",), wearing=OUTFIT))).index
    assert order("icons-worn-cape") < order("heroes-cat") < order("icons-worn-glasses")
    assert order("icons-worn-glasses") < order("heroes-blinded")
    assert order("icons-worn-crown") < order("heroes-speck-1")
