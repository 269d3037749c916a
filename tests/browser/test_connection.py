"""Sleeping tablets, dropped Wi-Fi, restarts and upgrades. The benchmark times recovery."""

import shutil
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from talesandtails.program import backups
from talesandtails.web import signature
from tests.harness.family import Family, button, card, expect_hp, hp, panel, roll, use
from tests.harness.server import ROOT, Home, wait_for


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


def test_screens_follow_a_database_that_goes_back_under_a_running_server(family, demo_server):
    narrator, tv = marked(family.narrator()), marked(family.table())
    with (
        closing(sqlite3.connect(demo_server.data / "talesandtails.sqlite3")) as database,
        closing(sqlite3.connect(":memory:")) as earlier,
    ):
        database.backup(earlier)
        for _ in range(3):
            family.remote.tap("damage", who="Theo", amount=1)
        for screen in (narrator, tv):
            expect_live(screen, "Theo", 17)
        earlier.backup(database)
    for screen in (narrator, tv):
        expect_live(screen, "Theo", 20)
    use(narrator, "Theo", "Damage", 5)
    expect_live(tv, "Theo", 15)


def test_a_proxys_own_pages_are_no_answer(family, wifi):
    narrator, reader = marked(family.narrator()), family.child("Mira")
    reader.get_by_role("link", name="Our storybook").click()
    title, left = narrator.title(), 20
    for status in (404, 403, 502, 200, 302, 422):
        button(card(narrator, "Theo"), "Damage").click()
        wifi.go_down(status)
        button(panel(narrator), "1").click()
        expect(reconnecting(narrator)).to_be_visible()
        assert narrator.evaluate("tales.catchUp()") is False
        wait_for(lambda: any("listening" in line for line in wifi.answered), what="the storybook")
        expect(narrator.get_by_role("alert")).to_contain_text("Checking what became of")
        assert narrator.title() == title
        wifi.mend()
        button(narrator, "Try again").click()
        expect_live(narrator, "Theo", left := left - 1)
        expect(panel(narrator)).to_have_count(0)
    family.remote.tap("eyes_up", on=1)
    expect(reader.get_by_text("Eyes up!")).to_be_visible()


def test_words_about_damage_stay_until_the_game_is_restored(family, demo_server):
    narrator = family.narrator()
    family.remote.tap("damage", who="Theo", amount=1)
    demo_server.stop()
    demo_server.start()
    expect_hp(narrator, "Theo", 19)
    expect(reconnecting(narrator)).to_have_count(0)
    with closing(sqlite3.connect(demo_server.data / "talesandtails.sqlite3")) as database, database:
        database.execute("UPDATE encounters_undostep SET snapshot = x'ff'")
    button(narrator, "Undo", exact=False).click()
    notice = narrator.get_by_role("alert")
    expect(notice).to_contain_text("the saved game is damaged")
    demo_server.stop()
    expect(reconnecting(narrator)).to_be_visible()
    command = notice.inner_text().partition("--restore ")[2].split()[0]
    demo_server.log.write_text("")  # the damage was logged
    demo_server.command += ["--restore", command]
    demo_server.start()
    expect(notice).to_contain_text("didn't get through")
    expect(notice).not_to_contain_text("damaged")


def test_the_table_keeps_its_display_on_where_the_browser_can(family):
    tv = family.device()
    tv.add_init_script("""
        window.locks = [];
        navigator.wakeLock = { async request(type) {
            locks.push({ type, released: false });
            return locks.at(-1);
        } };
    """)
    family.table(page=tv).wait_for_function("() => locks[0]?.type == 'screen'")
    come_back = "document.dispatchEvent(new Event('visibilitychange')); locks.length"
    assert tv.evaluate(come_back) == 1
    assert tv.evaluate(f"locks[0].released = true; {come_back}") == 2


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
    held[0].fulfill(body=late, headers={signature.HEADER: "1"})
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
