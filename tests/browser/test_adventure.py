"""Telling our tales, from an empty data folder to the printed book."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from encounters.tales.passages import in_english
from tests.harness.family import LAPTOP, PHONE, Family, button, card, panel, pause, roll
from tests.harness.parent import Parent, name_heroes
from tests.harness.scenes import overnight
from tests.harness.server import Home

from .test_looks import check

PASS, MISS = 18, 2


@pytest.fixture
def newcomers(browser, tmp_path):
    with Home(tmp_path, first_run=True) as server:
        family = Family(browser, server)
        yield family
        family.close()
    assert family.errors == [] and "Traceback" not in server.output


def test_three_taps_put_the_first_words_on_the_tv(newcomers):
    narrator = Parent.starting_the_adventure(newcomers, "Mira", "Theo", size=LAPTOP).page
    button(narrator, "Invite the tablets").click()
    with narrator.context.expect_page() as opened:
        narrator.get_by_role("link", name="Open the table screen").click()
    for page in (opened.value, narrator):
        expect(page.get_by_text("One drizzly morning")).to_be_visible()
    expect(card(opened.value, "Mayor Bramblewick")).to_be_visible()


def test_a_parent_with_only_a_phone_needs_few_taps(newcomers):
    """Each is in reach with no scrolling, and no panel is opened to find the script."""
    parent = Parent.starting_the_adventure(newcomers, "Mira", "Theo", "Pip")
    page, outcome, counts = parent.page, parent.script.locator("#outcome"), {}

    def on_to_the_next_scene():
        while not parent.main_button.text_content().strip().startswith("Next scene"):
            parent.tap(parent.main_button)
        parent.tap(button(page, "Next scene", exact=False))
        return parent.counting()

    parent.cue("What were you doing")
    page.get_by_label("What Mira says").fill("Counting my toes")
    page.keyboard.press("Enter")
    expect(page.get_by_label("What Theo says")).to_be_focused()
    parent.cue("Look for clues")
    for name, face in (("Theo", PASS), ("Pip", MISS), ("Mira", PASS)):
        parent.roll(face)
        expect(outcome.get_by_text(name).last).to_be_in_viewport(ratio=1)
    counts["the opening scene"] = on_to_the_next_scene()

    for face in (PASS, MISS, PASS) * 3:
        parent.tap(parent.main_button)
        parent.roll(face)
        expect(outcome).to_be_in_viewport(ratio=0.99)
        expect(outcome).not_to_contain_text(re.compile(r"\d"))
    counts["a chase of nine rolls"] = on_to_the_next_scene()

    expect(page.get_by_text("The inky footprints led")).to_be_in_viewport(ratio=1)
    parent.tap(button(page, "Great idea!"))
    parent.tap(button(panel(page), "Fill a heart", exact=False).first)
    expect(page.get_by_role("meter", name="Hearts")).to_have_attribute("aria-valuenow", "1")
    counts["an idea that fills a heart"] = parent.counting()
    parent.tap(page.locator("#undo"))
    parent.counting()

    for turn, face in enumerate((PASS, MISS, PASS) * 2, 1):
        parent.befriend(face)
        if turn < 6:
            parent.tap(button(page, "Next turn", exact=False))
        for _ in range(2 * (turn == 3)):
            parent.tap(button(page, "Play its turn"))
            expect(page.get_by_role("region", name="To read out")).to_be_in_viewport(ratio=1)
    counts["two rounds of Befriend"] = on_to_the_next_scene()

    print(counts)
    assert [taps <= most for taps, most in zip(counts.values(), (10, 20, 2, 28), strict=True)] == [
        True
    ] * 4
    assert "Counting my toes" in newcomers.remote.request(f"{newcomers.remote.party}storybook/")


def play_the_first_night(family):
    """With two tablets and a TV."""
    parent = Parent.starting_the_adventure(family, "Mira", "Theo")
    narrator, remote = parent.page, family.remote
    children = {name: Parent(family.child(name), scrolls=True) for name in ("Mira", "Theo")}
    tv, faces, seen = family.table(), cycle((PASS, MISS, PASS)), set()
    while not button(narrator, "Play on").count():
        table = remote.export()["table"]
        names = {one["key"]: one["name"] for one in table["combatants"]}
        for page in (narrator, *(child.page for child in children.values())):
            Parent(page).shows(remote.version())
        if table["scene"] not in seen:
            seen.add(table["scene"])
            expect(tv.get_by_text(in_english(table["shown"]["words"])[:30])).to_be_visible()
            for page, target in ((narrator, 44), (tv, 44), (children["Theo"].page, 64)):
                check(page, target, table["heading"], axe=False)
        if table["rolls"]:
            child = children[names[table["rolls"][0]["who"]]]
            child.roll(next(faces) if button(roll(child.page), "20").count() else 3)
        elif names.get(table["current"]) in children and not table["won"]:
            child = children[names[table["current"]]]
            child.befriend(next(faces))
            if not remote.export()["table"]["won"]:
                child.tap(button(child.page, "I'm done"))
        else:
            parent.next_beat(PASS)
    assert len(seen) == 5
    expect(tv.get_by_role("heading", name="Goodnight, heroes")).to_be_visible()
    check(tv, 44, "goodnight", axe=False)
    return parent


def test_a_first_night_is_played_with_two_tablets_and_a_tv(newcomers):
    parent = play_the_first_night(newcomers)
    overnight(newcomers.server)
    parent.tap(button(parent.page, "Play on"))
    expect(parent.script.get_by_role("heading")).to_have_text("The Ferry with No Name")


def test_from_the_end_of_one_tale_through_the_shelf_and_the_deck_to_three_chapters(newcomers):
    """The first one's gift, friend and keepsake are in the second, and in the book."""
    parent = Parent.starting_the_adventure(newcomers, "Mira", "Theo")
    page, remote, tv = parent.page, newcomers.remote, newcomers.table()
    faces, endings = cycle((PASS, MISS)), []

    def to_the_end():
        while not (table := remote.export()["table"])["shown"] or table["shown"]["kind"] != "end":
            parent.next_beat(next(faces))
        expect(tv.get_by_role("heading", name="The End")).to_be_visible()
        endings.append(tv.locator("#shown p").last.text_content())

    def next_night():
        parent.tap(button(page, "Stop for tonight"))
        overnight(newcomers.server)
        parent.tap(button(page, "Play on"))
        expect(tv.get_by_role("heading", name="The End")).to_have_count(0)
        parent.counting()

    remote.tap("begin_scene", scene=remote.scenes()[-1]["key"])
    parent.shows(remote.version())
    to_the_end()
    for name in ("Mira", "Theo"):  # the third card is always something to wear
        parent.tap(
            page.get_by_role("group", name=f"Choose a gift for {name}").get_by_role("button").last
        )
    garment = remote.export()["table"]["combatants"][0]["gifts"][0].removeprefix("wear-")
    worn = f'use[href$="worn-{garment}"]'
    next_night()
    parent.tap(button(page, "Next tale", exact=False))
    for screen in (page, tv):
        expect(card(screen, "Mira").locator(worn).first).to_be_attached()
    parent.tap(button(page, "Add creatures"))
    button(panel(page), "Friends we have met").click()
    button(panel(page), "The Smudge", exact=False).click()
    expect(card(tv, "The Smudge")).to_be_visible()
    button(page, "Menu").click()
    button(panel(page), "The den").click()
    expect(panel(page).get_by_role("listitem").filter(has_text="Little Bell")).to_be_visible()
    page.keyboard.press("Escape")
    to_the_end()
    next_night()
    parent.tap(button(page, "Tonight's tale"))
    for question in ("Where?", "Who needs help?", "What is wrong?"):
        expect(tv.get_by_role("group", name=question)).to_be_visible()
        parent.tap(page.get_by_role("group", name=question).get_by_role("button").last)
    expect(tv.locator("#shown")).to_contain_text(
        parent.script.locator(".read-aloud p").first.text_content()
    )
    assert parent.counting() == 4
    to_the_end()

    page.goto(f"{remote.party}storybook/")
    chapters = page.locator(".chapter")
    expect(chapters).to_have_count(3)
    for chapter, ending in zip(chapters.all(), endings, strict=True):
        expect(chapter).to_contain_text(ending.strip())
        expect(chapter).not_to_contain_text(re.compile("[{}]"))
    first, second, _ = chapters.all()
    expect(second).to_contain_text("met the Smudge")
    expect(first).to_contain_text("a little bell round every neck")
    assert second.locator(worn).count() and not first.locator(".leaf").first.locator(worn).count()
    check(page, 44, "the book")
    sheets = len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))
    assert sheets < page.locator(".leaf").count() <= 3 * sheets


def test_the_tv_tells_every_beat_and_a_die_lands_large(family):
    tv = family.table()
    told = tv.get_by_role("log", name="Latest")
    family.remote.tap("damage", who=["Theo", "Rowan", "Starling"], amount=2)
    family.remote.tap("attack", who="Frostfang Wolf", target="Mira", die=3)
    for name in ("Theo", "Rowan", "Starling"):
        expect(told).to_have_text(f"{name} takes 2 damage.")
    expect(told.locator(".die")).to_have_text("3")
    expect(told).to_contain_text("misses Mira")
    family.remote.tap("apply", who="Mira", condition="charmed", by="Frostfang Wolf")
    expect(card(tv, "Mira")).to_contain_text("Charmed by Frostfang Wolf")
    assert card(tv, "Starling").bounding_box()["x"] < card(tv, "Frostfang Wolf").bounding_box()["x"]
    check(tv, 44, "a charm", axe=False)


def test_the_layout_check_notices_text_that_is_cut_short_or_covered(family):
    narrator = family.narrator()
    name = card(narrator, "Starling").get_by_role("heading")
    name.evaluate("one => Object.assign(one.style, {height: '8px', overflow: 'hidden'})")
    cover = "{position: 'absolute', inset: 0, zIndex: 1, background: 'red'}"
    added = "one.appendChild(document.createElement('div'))"
    card(narrator, "Theo").evaluate(f"one => Object.assign({added}.style, {cover})")
    with pytest.raises(AssertionError) as found:
        check(narrator, 44, "spoilt", axe=False)
    assert "is under" in str(found.value) and "is cut short" in str(found.value)


def test_a_problem_far_down_a_form_is_brought_into_view(family):
    narrator = family.narrator(PHONE)
    narrator.goto("/welcome/")
    name_heroes(narrator, "A", "B", "C", "D")
    narrator.get_by_role("group", name="Hero 4").get_by_label("HP").fill("lots")
    pause()
    button(narrator, "Start playing", exact=False).click()
    expect(narrator.get_by_role("alert")).to_be_in_viewport(ratio=1)
