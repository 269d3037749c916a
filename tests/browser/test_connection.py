"""Sleeping tablets, dropped Wi-Fi, restarts and bouncing fingers. The benchmark times recovery."""

import shutil

import pytest
from playwright.sync_api import expect

from talesandtails.program import backups
from tests.harness.family import Family, button, card, expect_hp, hp, panel, pause, roll, use
from tests.harness.server import ROOT, Home


def reconnecting(page):
    return page.get_by_role("status").filter(has_text="Reconnecting")


def marked(page):
    """The mark would be lost in a reload."""
    page.evaluate("window.neverReloaded = true")
    return page


def expect_live(page, name, value):
    expect_hp(page, name, value)
    expect(reconnecting(page)).to_have_count(0)
    assert page.evaluate("window.neverReloaded")


def test_a_silent_connection_says_so_and_then_catches_up(family, wifi):
    mira = marked(family.child("Mira"))
    wifi.silence()
    family.remote.tap("damage", who="Mira", amount=3)
    expect(reconnecting(mira)).to_be_visible(timeout=10_000)
    wifi.mend()
    expect_live(mira, "Mira", 5)
    family.remote.tap("heal", who="Mira", amount=1)
    expect_live(mira, "Mira", 6)


def test_a_tablet_that_wakes_after_a_day_asks_at_once(family, wifi):
    mira = family.device()
    # No timer runs, as on a locked tablet, so only waking can bring the news.
    mira.add_init_script("window.setInterval = () => {}")
    marked(family.child("Mira", page=mira)).wait_for_timeout(500)
    wifi.silence(sockets_only=True)
    family.remote.tap("damage", who="Mira", amount=3)
    mira.evaluate("const now = Date.now; Date.now = () => now() + 25 * 3600e3")
    mira.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_live(mira, "Mira", 5)


def test_a_restart_during_a_roll_keeps_the_seat_and_the_roll(family, demo_server):
    narrator, mira = marked(family.narrator()), marked(family.child("Mira"))
    use(narrator, "Mira", "Damage", 9)
    demo_server.kill()
    expect(reconnecting(mira)).to_be_visible()
    button(roll(mira), "4").click()
    expect(mira.get_by_role("alert")).to_contain_text("didn't get through")
    demo_server.start()
    button(mira, "Try again").click()
    for screen in (mira, narrator):
        expect_live(screen, "Mira", 4)


def test_screens_follow_a_restored_backup(family, demo_server):
    tv = marked(family.table())
    for _ in range(3):
        family.remote.tap("damage", who="Theo", amount=1)
    expect_live(tv, "Theo", 17)
    demo_server.stop()
    demo_server.command += ["--restore", backups.listed(demo_server.data)[0].name]
    demo_server.start()
    expect_live(tv, "Theo", 20)


def test_screens_follow_an_upgrade(browser, tmp_path):
    copy = tmp_path / "checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "docs", "tests"))
    with Home(tmp_path, "--demo", root=copy) as server:
        family = Family(browser, server)
        mira = marked(family.child("Mira"))
        server.stop()
        template, styles = copy / "templates/hero/can.html", copy / "static/css/hero.css"
        template.write_text(template.read_text().replace("What can I do?", "What now?"))
        styles.write_text(styles.read_text() + "body { font-size: 21px; }")
        server.start()
        family.remote.tap("damage", who="Mira", amount=1)
        expect_live(mira, "Mira", 7)
        expect(mira.get_by_text("What now?")).to_be_visible()
        expect(mira.locator("body")).to_have_css("font-size", "21px")
        family.close()


def losing_the_answer(family):
    def deliver(route):
        family.remote.request(route.request.url, route.request.post_data.encode())
        route.abort()

    return deliver


def test_a_tap_whose_answer_was_lost_counts_once_when_repeated(family):
    narrator = family.narrator()
    narrator.route("**/tap/", losing_the_answer(family), times=1)
    button(card(narrator, "Theo"), "Damage").click()
    button(panel(narrator), "5").click()
    expect(narrator.get_by_role("alert")).to_contain_text("safe to try again")
    pause()
    button(panel(narrator), "5").click()
    expect(narrator.get_by_role("alert")).to_contain_text("already counted")
    expect_hp(narrator, "Theo", 15)


def test_a_lost_tap_is_remembered_while_later_ones_get_through(family):
    narrator = family.narrator()
    narrator.route("**/tap/", lambda route: route.abort(), times=1)
    button(card(narrator, "Theo"), "Damage").click()
    button(panel(narrator), "5").click()
    button(panel(narrator), "Close").click()
    use(narrator, "Rowan", "Damage", 1)
    expect(narrator.get_by_role("alert")).to_contain_text("“Damage to Theo: 5” didn't get through")
    button(narrator, "Try again").click()
    expect_hp(narrator, "Theo", 15)
    expect(narrator.get_by_role("alert")).to_have_count(0)


def test_a_lost_answer_does_not_swallow_the_next_turn(family):
    narrator = family.narrator()
    narrator.route("**/tap/", losing_the_answer(family), times=1)
    for up in ("Mira", "Theo"):
        button(narrator.get_by_role("contentinfo"), "Next turn", exact=False).click()
        expect(card(narrator, up)).to_have_attribute("aria-current", "true")
        pause()


def test_late_html_never_replaces_newer(family):
    narrator, held = family.narrator(), []
    narrator.route("**/tap/", lambda route: held.append(route), times=1)
    button(card(narrator, "Theo"), "Damage").click()
    button(panel(narrator), "5").click()
    narrator.wait_for_timeout(200)
    late = family.remote.request(held[0].request.url, held[0].request.post_data.encode())
    family.remote.tap("damage", who="Theo", amount=1)
    expect_hp(narrator, "Theo", 14)
    held[0].fulfill(body=late)
    expect(panel(narrator)).to_have_count(0)
    assert hp(narrator, "Theo").get_attribute("aria-valuenow") == "14"


def test_a_missed_message_is_healed_by_the_next(family):
    tv = family.device()
    tv.add_init_script("""
        const Real = WebSocket;
        window.WebSocket = class extends Real {
            constructor(url) {
                super(url);
                this.addEventListener("message", (event) => {
                    if (event.data.includes("takes 3 damage")) event.stopImmediatePropagation();
                });
            }
        };
    """)
    marked(family.table(page=tv)).wait_for_timeout(500)
    family.remote.tap("damage", who="Theo", amount=3)
    expect_live(tv, "Theo", 17)


def tap_twice(page, control, gap_ms):
    """The taps carry their own times, so a slow machine can't stretch the gap."""
    box, session = control.bounding_box(), page.context.new_cdp_session(page)
    spot = {
        "x": box["x"] + box["width"] / 2,
        "y": box["y"] + box["height"] / 2,
        "button": "left",
        "clickCount": 1,
    }
    start = page.evaluate("Date.now()") / 1000
    for at in (start, start + gap_ms / 1000):
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at, **spot})
        page.wait_for_timeout(900)  # the server answers between the two


@pytest.mark.parametrize(("gap_ms", "up", "rolls_left"), [(290, "Mira", 1), (700, "Theo", 0)])
def test_a_bouncing_finger_counts_once_and_two_taps_twice(family, gap_ms, up, rolls_left):
    narrator, theo = family.narrator(), family.child("Theo")
    tap_twice(narrator, button(narrator, "Next turn", exact=False), gap_ms)
    expect(card(narrator, up)).to_have_attribute("aria-current", "true")
    for _ in range(2):
        family.remote.tap("speck", who="Theo", hold_fast=1)
    tap_twice(theo, button(roll(theo), "15"), gap_ms)
    assert len(family.remote.export()["table"]["rolls"]) == rolls_left


def test_a_bounce_does_not_land_on_the_next_page(family):
    family.remote.tap("ask", who="Starling", stat="keen", dc=12)
    tablet = family.device()
    tablet.goto(f"/join/?code={family.remote.codes()[0]}")
    tablet.add_init_script("addEventListener('click', () => (window.landed = true))")
    tap_twice(tablet, button(tablet, "Starling"), 250)
    expect(roll(tablet)).to_be_visible()
    assert tablet.evaluate("window.landed") is None


def test_a_double_tap_spends_one_hope(family):
    family.remote.tap("correct", who="Mira", number="specks", value=3)
    family.remote.tap("give_hope", who="Mira")
    mira = family.child("Mira")
    tap_twice(mira, button(mira, "Use a Hope star"), 250)
    expect(card(mira, "Mira")).to_contain_text("1 Hope")
    expect(panel(mira)).to_have_count(0)
