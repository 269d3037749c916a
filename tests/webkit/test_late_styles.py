"""WebKit runs module scripts without waiting for stylesheets, so they may measure a bare page."""

import shutil

import pytest

from tests.harness import scenes
from tests.harness.server import ROOT, Home

SMALL = (450, 700)
IN_VIEW = """return [...arguments].every((card) => {
    const { top, left, bottom, right } = card.getBoundingClientRect();
    const room = card.closest("main").getBoundingClientRect();
    return left >= room.left - 1 && right <= room.right + 1
        && top >= room.top - 1 && bottom <= Math.min(room.bottom, innerHeight) + 1;
})"""
# Once a bare page has been measured, all that the styles hide fades out: specks on every hero.
FADING = "return document.getAnimations().filter((one) => one instanceof CSSTransition).length"


@pytest.fixture
def checkout(tmp_path):
    copy = tmp_path / "checkout"
    return shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "docs", "tests"))


@pytest.fixture
def demo_server(tmp_path, checkout):
    with Home(tmp_path, "--demo", root=checkout) as server:
        yield server


def expect_in_view(part):
    cards = part.all()
    assert cards
    part.screen.finds(IN_VIEW, *cards)


def upgrade(server, checkout, screen, styles):
    """A release that changes only styles, which open screens swap in without a reload."""
    server.stop()
    sheet = checkout / "static/css/live.css"
    sheet.write_text(f"{sheet.read_text()} {styles} body {{ order: 7; }}")
    server.start()
    screen.finds("return getComputedStyle(document.body).order === '7'")


def test_the_tv_fits_its_cards_to_late_styles_and_to_new_ones(family, demo_server, checkout):
    family.wifi.delay("/static/css/", seconds=0.5)
    tv = family.table()
    assert tv.run(FADING) == 0
    expect_in_view(tv.find("article"))
    upgrade(demo_server, checkout, tv, "body { padding: 0 30vw; }")
    expect_in_view(tv.find("article"))


def test_the_tv_fits_its_cards_when_a_font_leaves_less_room(family):
    tv = family.table()
    expect_in_view(tv.find("article"))
    tv.run("document.querySelector('h1').style.fontSize = '400px'")
    expect_in_view(tv.find("article"))


def test_the_narrator_sees_who_is_up_after_late_styles_and_new_ones(family, demo_server, checkout):
    scenes.crowd(family.remote)
    family.remote.tap("next_turn", to="Honey Hopper")
    family.wifi.delay("/static/css/", seconds=0.5)
    narrator = family.narrator(SMALL)
    assert narrator.run(FADING) == 0
    expect_in_view(narrator.card("Honey Hopper"))
    upgrade(demo_server, checkout, narrator, "article { margin-top: 60px; }")
    expect_in_view(narrator.card("Honey Hopper"))
