"""Writing a tale on a phone, and printing for it."""

import re

from playwright.sync_api import expect

from encounters.rules.powers.book_powers import THINGS, TREASURES
from tests.harness.family import PHONE, button, pause

LINES = {
    "What is wrong?": "One morning, all the spoons had gone.",
    "The journey": "The friends followed the clinking.",
    "The showdown": "There sat a dragon.",
    "Home again": "There was pudding for everyone.",
}


def test_a_four_scene_tale_takes_few_taps_and_saving_leads_on(family):
    page, taps = family.narrator(PHONE, has_touch=True), []
    page.expose_function("tapped", lambda: taps.append(1))
    page.add_init_script("addEventListener('pointerdown', () => tapped(), true)")
    page.goto(f"{family.remote.party}prepared/")
    page.get_by_role("link", name="Write a quick tale").tap()
    for label, words in LINES.items():
        page.get_by_label(label).tap()
        page.keyboard.insert_text(words)
    expect(button(page, "Play it now")).to_be_in_viewport()
    pause()
    button(page, "Play it now").tap()
    page.wait_for_url(f"**{family.remote.party}")
    expect(page.get_by_text(LINES["What is wrong?"]).first).to_be_visible()
    assert len(LINES) < len(taps) <= 20

    page.goto(f"{family.remote.party}prepared/")
    page.get_by_role("link", name="Something Is Wrong").tap()
    for words in [*LINES.values()][1:]:
        expect(button(page, "Save, then next scene")).to_be_in_viewport()
        button(page, "Save, then next scene").press("Enter")
        expect(page.get_by_label("Words to read aloud")).to_have_value(words)


def test_a_sheet_with_a_full_backpack_is_one_page(family):
    for who, things in (("Theo", THINGS[1:2]), ("Rowan", THINGS[:6]), ("Mira", THINGS + TREASURES)):
        for thing in things:
            family.remote.tap("give", who=who, power=thing.id)
    page = family.narrator(locale="de")
    page.goto(f"{family.remote.party}sheets/")
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4, paper
