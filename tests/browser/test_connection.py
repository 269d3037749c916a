"""Sleeping tablets, dropped Wi-Fi, restarts and upgrades. The benchmark times recovery."""

import shutil

from playwright.sync_api import expect

from talesandtails.program import backups
from tests.harness.family import Family, button, card, expect_hp, hp, panel, roll, use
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
    expect(mira.get_by_role("alert")).to_contain_text("Checking what became of")
    demo_server.start()
    expect(mira.get_by_role("alert")).to_contain_text("didn't get through")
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
        template, styles = copy / "templates/screens/hero/can.html", copy / "static/css/hero.css"
        template.write_text(template.read_text().replace("My backpack", "What now?"))
        styles.write_text(styles.read_text() + "body { font-size: 21px; }")
        server.start()
        family.remote.tap("damage", who="Mira", amount=1)
        expect_live(mira, "Mira", 7)
        expect(mira.get_by_text("What now?")).to_be_visible()
        expect(mira.locator("body")).to_have_css("font-size", "21px")
        family.close()


def test_late_html_never_replaces_newer(family):
    narrator, held = family.narrator(), []
    narrator.route("**/tap/*", lambda route: held.append(route), times=1)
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


def test_with_sockets_blocked_it_plays_on_with_all_its_drawings(family):
    narrator, mira, tv = pages = [family.device() for _ in range(3)]
    for page in pages:
        page.route_web_socket("**/socket/*", lambda socket: socket.close())
    for page in (
        family.narrator(page=narrator),
        family.child("Mira", page=mira),
        family.table(page=tv),
    ):
        marked(page)
    expect(card(narrator, "Mira").get_by_label("Tablet connected")).to_be_visible()
    family.remote.tap("add_creature", creature=family.remote.library()["Rune Wisp"])
    use(narrator, "Mira", "Damage", 9)
    button(roll(mira), "4").click()
    for page in pages:
        expect_live(page, "Mira", 4)
        expect(page.locator("#creatures-wisp")).to_be_attached()


def test_screens_that_were_left_on_show_the_recap_by_themselves(family, demo_server):
    tv = family.table()
    expect(card(tv, "Mira")).to_be_visible()
    demo_server.shell(
        "Encounter.objects.update(played_at='2020-01-01T00:00Z', stamp='later', version=99)"
    )
    expect(tv.get_by_role("region", name="Last time")).to_be_visible()
