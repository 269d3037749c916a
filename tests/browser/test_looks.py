"""Accessibility, target sizes, layout under strain, motion and weight."""

from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from encounters.rules.troubles.book_conditions import BOOK
from tests.harness import scenes
from tests.harness.family import HOST, LAPTOP, PHONE, TABLET, TV, button, card, roll
from tests.harness.parent import Parent
from tests.harness.server import wait_for
from tests.harness.words import said

LAYOUT = (Path(__file__).parent / "layout.js").read_text()
SIZES = [
    (360, 640),
    (390, 844),
    (600, 960),
    (768, 1024),
    (844, 390),
    (1024, 768),
    (1366, 768),
    (1920, 1080),
]
PAGES = [
    *(
        "/welcome/",
        "/parties/",
        "/import/",
        "/library/",
        "/library/1/",
        *(
            "/library/powers/",
            "/library/powers/new/?like=natures_wrath",
            "/library/conditions/new/",
        ),
        "/phone/",
        "/password/",
        "/rules/",
        "/rules/cards/",
    ),
    *("{}settings/", "{}heroes/new/", "{}delete/", "{}prepared/", "{}prepared/{ambush}/"),
    *("{}prepared/{chase}/", "{}prepared/{member}/", "{}adventures/2/", "{}adventures/import/"),
    *("{}storybook/", "{}storybook/1/edit/", "{}recap/", "{}sheets/", "/sign-in/"),
]
CHILDRENS_PAGES = [
    "/join/",
    "/join/?code=WRONG",
    "{}join/",
    "{}join/new/",
    "{}storybook/",
    "{}recap/",
    "/nowhere/",
    "/enter/",
]
ALL_DRAWN = """[...document.querySelectorAll("use[href]")].every(
    (use) => document.getElementById(use.getAttribute("href").slice(1)))"""
# German has the longest words.
LOOKS = pytest.mark.parametrize(("theme", "language"), [("light", "en"), ("dark", "de")])
LANGUAGES = pytest.mark.parametrize("language", ["en", "de"])


OPENERS = """[...document.querySelectorAll("[hx-get^='panel/']")].map(
    (button) => button.getAttribute("hx-get"))"""


def kind_of(address):
    name = address.split("/")[1]
    return name if name.startswith(("use", "about")) else name.split("-")[0]


def panels(page):
    """Opens one panel of each kind in turn, and those that they lead to."""
    waiting, seen = page.evaluate(OPENERS), set()
    while waiting:
        if (kind := kind_of(address := waiting.pop())) in seen:
            continue
        seen.add(kind)
        page.evaluate("(address) => tales.open(address)", address)
        expect(page.locator("#panel-body")).to_have_attribute("data-address", address)
        page.evaluate(
            "document.querySelectorAll('dialog details').forEach((one) => one.open = true)"
        )
        waiting += page.evaluate(OPENERS)
        yield address.split("/")[1]
    page.keyboard.press("Escape")


def check(page, target, what, axe=True):
    faults = page.evaluate(LAYOUT, target)
    assert not faults, f"{what}: {faults}"
    assert wait_for(lambda: page.evaluate(ALL_DRAWN), what=f"the pictures of {what}")
    if axe:
        check_with_axe(page, what)


def check_with_axe(page, what):
    if not page.evaluate("Boolean(window.axe?.run)"):
        page.evaluate(AXE_SCRIPT)
    # To preload the admin's imported styles, axe would write a <style>, which our policy refuses.
    options = {"preload": "/admin/" not in page.url, "resultTypes": ["violations"]}
    # Describing and handing over all that passed would take longer than checking it.
    run = "async (options) => ({violations: (await axe.run(options)).violations})"
    results = AxeResults(page.evaluate(run, options))
    assert results.violations_count == 0, f"{what}: {results.generate_report()}"


def busy_moment(remote):
    remote.request(f"{remote.party}prepared/new/", {"name": "Ambush", "notes": "Shh", "add": 1})
    remote.request(f"{remote.party}prepared/", {"tale": "smudge"})
    remote.tap("add_creature", creature=remote.library()["Shadow Fox"], glimpsed=1)
    scenes.under_everything(remote, "Rowan")
    remote.tap("apply", who="Mira", condition="stuck")
    remote.tap("apply", who="Mira", condition="inspired")
    remote.tap("damage", who="Starling", amount=20)
    remote.tap("make_up", who="Mira", called="Moustached")
    remote.tap("new_creature", called="Bun", hp=3, friend=1)
    remote.tap("adopt", who="Bun", target="Starling")
    remote.tap("leave", who="Theo")
    remote.tap("next_turn")
    remote.tap("idea", who="Mira", part="quick")


@LOOKS
def test_the_narrators_screen_and_panels(family, theme, language):
    family.language = language
    busy_moment(family.remote)
    narrator = family.narrator(PHONE if theme == "dark" else LAPTOP, color_scheme=theme)
    check(narrator, 44, "with rolls waiting")
    for name in panels(narrator):
        check(narrator, 44, name)
    family.remote.tap("long_rest", end_first=1)
    family.remote.tap("pause")
    expect(button(narrator, said(language, "Play on"))).to_be_visible()
    check(narrator, 44, "between nights")


@LOOKS
def test_a_story_and_the_deck_on_every_screen(family, theme, language):
    family.language, remote = language, family.remote
    size = (360, 640) if theme == "dark" else LAPTOP
    narrator = family.narrator(size, color_scheme=theme)
    mira, tv = family.child("Mira", PHONE, color_scheme=theme), family.table(color_scheme=theme)

    def check_all(what):
        for page, target in ((narrator, 44), (mira, 64), (tv, 44)):
            Parent(page).shows(remote.version())
            check(page, target, what)

    remote.tap("begin_tale", tale="smudge")
    remote.tap("tag_along", who="Theo")
    remote.play_cue("What were you doing")
    check_all("a question")
    for name in panels(narrator):
        check(narrator, 44, name, axe=name.startswith(("card", "great", "shelf", "wonder")))
    remote.tap("begin_scene", scene=remote.scene("Catch That Drip!")["key"])
    remote.play_cue("Leap")
    remote.answer(die=1)
    remote.play_cue("Leap")
    check_all("a chase")
    remote.tap("end_tale")
    check_all("The End")
    remote.tap("spotlight", who="Mira")
    remote.tap("deal")
    check_all("the deck")


@LOOKS
def test_a_gift_and_the_den(family, theme, language):
    family.language, remote = language, family.remote
    size = (360, 640) if theme == "dark" else TABLET
    if theme == "dark":
        remote.in_pictures("Mira")
    remote.tap("begin_tale", tale="smudge")
    remote.tap("new_creature", called="Bun", hp=3, friend=1)
    remote.tap("adopt", who="Bun", target="Starling")
    remote.tap("give", who="Mira", power="gem")
    remote.tap("end_tale")
    mira, tv = family.child("Mira", size, color_scheme=theme), family.table(color_scheme=theme)

    def check_both(what):
        for page, target in ((tv, 44), (mira, 64)):
            Parent(page).shows(remote.version())
            check(page, target, what)

    gift = mira.get_by_role(
        "group", name=said(language, "Choose a gift for %(name)s") % {"name": "Mira"}
    )
    expect(gift.get_by_role("button").last).to_be_in_viewport()
    check_both("a gift to choose")
    gift.get_by_role("button").last.click()
    expect(tv.locator(".grew [href^='#icons-worn']")).to_be_attached()
    expect(tv.get_by_role("heading", name=said(language, "The End"))).to_be_visible()
    check_both("a gift's moment")

    remote.tap("pause")
    check_both("the den between nights")
    button(mira, said(language, "Dress up")).click()
    for was, wearing in (("true", 0), ("false", 1)):
        mira.locator(f"dialog [aria-pressed={was}]").press(
            "Space"
        )  # a quick second tap is a bounce
        expect(card(tv, "Mira").locator(".art-worn")).to_have_count(wearing)
        expect(mira.get_by_role("dialog").locator(".art-worn")).to_have_count(wearing)
    for name in panels(mira):
        check(mira, 64, name, axe=name.startswith(("wardrobe", "album", "faces", "met", "keep")))


@LOOKS
def test_the_childrens_screens_and_panels(family, theme, language, wifi):
    family.language = language
    remote = family.remote
    busy_moment(remote)
    size = PHONE if theme == "dark" else TABLET
    mira, tv = family.child("Mira", size, color_scheme=theme), family.table(color_scheme=theme)
    check(tv, 44, "the table")
    check(mira, 64, "a friend in need")
    for name in panels(mira):
        check(mira, 64, name)
    remote.tap("ask", who="Mira", stat="keen", dc=12)
    expect(button(mira, "20")).to_be_visible()
    check(mira, 64, "a roll")
    mira.get_by_role("link", name=said(language, "Add another hero")).click()
    button(mira, "Rowan").click()
    mira.get_by_role("tab", name="Rowan").click()
    remote.tap("pause")
    check(mira, 64, "Overwhelmed, on a shared tablet")
    remote.tap("eyes_up", on=1)
    expect(mira.get_by_text(said(language, "Eyes up! Listen to the story."))).to_be_visible()
    wifi.silence()
    expect(mira.get_by_text(said(language, "Reconnecting…"))).to_be_visible()
    check(mira, 64, "Eyes up, reconnecting")


@LOOKS
def test_every_other_page(family, theme, language):
    family.language = language
    busy_moment(family.remote)
    family.remote.add_hero(scenes.LONG_NAME)
    size = (360, 640) if theme == "dark" else LAPTOP
    narrator, child = (
        family.narrator(size, color_scheme=theme),
        family.child("Mira", size, color_scheme=theme),
    )
    ambush, first, chase, *_ = family.remote.scenes()
    keys = {"ambush": ambush["key"], "chase": chase["key"]}
    keys["member"] = f"{first['key']}/cast/{first['cast'][0]['key']}"
    for page, paths, target in ((narrator, PAGES, 44), (child, CHILDRENS_PAGES, 64)):
        for path in paths:
            page.goto(path.format(family.remote.party, **keys))
            check(page, target, path)


def test_axe_notices_a_fault_that_comes_after_a_clean_check(family):
    page = family.device()
    page.goto("/join/")
    check_with_axe(page, "as it is")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        check_with_axe(page, "with a nameless button")


@LOOKS
def test_the_admin_site(family, theme, language):
    family.language = language
    page = family.narrator(color_scheme=theme)
    for path in ("", "heroes/party/", "encounters/creature/1/change/", "encounters/logentry/"):
        page.goto(f"/admin/{path}")
        check_with_axe(page, path)
    page.goto(f"/admin/heroes{family.remote.party}change/")
    check_with_axe(page, "a party and its heroes")


@LANGUAGES
def test_a_crowded_table_fits_every_width(family, language):
    family.language = language
    scenes.crowd(family.remote)
    screens = [(family.narrator(), 44), (family.table(), 44), (family.child(scenes.LONG_NAME), 64)]
    screens.append((family.child("Mira"), 64))
    for stage in ("the widest name is up", "Mira is up, and rolls wait"):
        for page, target in screens:
            expect(page.get_by_role("article")).to_have_count(20)
            for width, height in SIZES:
                page.set_viewport_size({"width": width, "height": height})
                check(page, target, f"{stage}: {page.url} at {width}", axe=False)
            page.set_viewport_size({"width": 360, "height": 640})
            for name in panels(page):
                check(page, target, f"{stage}: {name}", axe=False)
        if "widest" in stage:
            family.remote.tap("next_turn", to="Mira")
            family.remote.tap("ask", who=[scenes.LONG_NAME, "Theo"], stat="keen", dc=12)


def test_a_d6_fits_the_narrowest_tray(family):
    family.remote.tap("damage", who="Mira", amount=20)
    check(family.narrator(TABLET), 44, "with a d6 waiting", axe=False)


@LANGUAGES
def test_the_tv_never_needs_scrolling(family, language):
    family.language = language
    remote, tv = family.remote, family.table()

    def fits(what):
        for width, height in ((1280, 720), TV):
            tv.set_viewport_size({"width": width, "height": height})
            tv.evaluate("new Promise(requestAnimationFrame)")
            assert tv.evaluate("document.documentElement.scrollHeight") <= height, what
            room = tv.get_by_role("main").bounding_box()
            for one in tv.locator("article, #notes > *").all():
                box = one.bounding_box()
                assert box["y"] >= room["y"] - 1, what
                assert box["y"] + box["height"] <= room["y"] + room["height"] + 1, what
            check(tv, 44, what, axe=width == 1280)

    fits("a small party")
    scenes.crowd(remote)
    expect(tv.get_by_role("article")).to_have_count(20)
    fits("a crowd")
    button(tv, said(language, "About %(name)s") % {"name": scenes.LONG_NAME}).click()
    expect(tv.get_by_role("dialog").get_by_role("heading", level=3)).to_have_count(
        len(BOOK.conditions) + 1
    )
    check(tv, 44, "every explanation")
    button(tv, said(language, "Close")).click()
    creatures = [
        one["name"] for one in remote.export()["table"]["combatants"] if not one["is_hero"]
    ]
    remote.tap("damage", who=creatures, amount=999)
    expect(tv.get_by_text(said(language, "Hooray!"))).to_be_visible()
    fits("the celebration")
    remote.tap("pause")
    expect(tv.get_by_text(said(language, "Last time…"))).to_be_visible()
    fits("the recap")


def test_a_tablet_shows_six_combatants_and_their_rescues_at_once(family):
    remote = family.remote
    remote.tap("add_creature", creature=remote.library()["Honey Hopper"])
    remote.tap("apply", who=["Theo", "Starling"], condition="stuck")
    remote.tap("next_turn")
    mira, narrator = family.child("Mira"), family.narrator(TABLET)
    expect(button(mira, "I'm done")).to_be_visible()
    for page in (mira, narrator):
        expect(page.get_by_role("article")).to_have_count(6)
        for one in page.get_by_role("article").all():
            expect(one).to_be_in_viewport(ratio=0.99)
    expect(button(card(mira, "Starling"), "Pull free", exact=False)).to_be_in_viewport(ratio=1)


def test_the_partys_theme_and_calm_setting_reach_open_screens(family):
    lively, reduced = family.child("Mira"), family.child("Theo", reduced_motion="reduce")
    moving = """[...document.querySelectorAll("*")].some(
        (one) => getComputedStyle(one).animationName !== "none")"""
    family.remote.tap("ask", who=["Mira", "Theo"], stat="keen", dc=12)
    for page in (lively, reduced):
        expect(roll(page)).to_be_visible()
    assert (lively.evaluate(moving), reduced.evaluate(moving)) == (True, False)
    family.remote.request(
        f"{family.remote.party}settings/", {"name": "Owls", "theme": "night", "calm": "on"}
    )
    expect(lively.locator("body")).to_have_css("background-color", "rgb(29, 27, 51)")
    assert not lively.evaluate(moving)


def test_a_childs_first_load_is_light_and_stays_in_the_house(family, wifi):
    page, hosts = family.device(), set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    family.child("Mira", page=page)
    expect(card(page, "Mira")).to_be_visible()
    page.wait_for_load_state("networkidle")
    print(f"{len(wifi.received)} bytes, from scanning the code to the hero's screen")
    assert len(wifi.received) <= 120_000
    assert hosts == {f"{HOST}:{wifi.port}"}
