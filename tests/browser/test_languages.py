"""Languages in real browsers: two at one table, switching, and one added as a catalogue alone."""

import shutil

from playwright.sync_api import expect

from tests.harness import pseudo
from tests.harness.family import Family, button, card, expect_hp, panel, use
from tests.harness.proxy import Proxy
from tests.harness.server import ROOT, Home
from tests.harness.words import said, wolf_in


def test_each_device_has_its_own_language_and_can_be_switched(family):
    narrator, tv = family.narrator(), family.table(locale="fr-CA")
    mira, theo = family.child("Mira", locale="de-DE"), family.child("Theo", locale="es-MX")
    use(narrator, "Frostfang Wolf", "Damage", 3)
    button(narrator, "Next turn", exact=False).click()
    for page, language in ((mira, "de"), (theo, "es"), (tv, "fr")):
        expect(card(page, "Mira")).to_have_attribute("aria-current", "true")
        expect(card(page, wolf_in(language))).to_be_visible()
        expect(page.locator("body")).not_to_contain_text("Mira's turn")

    other_tab = mira.context.new_page()
    other_tab.goto(mira.url)
    button(other_tab, said("de", "Language")).click()
    button(panel(other_tab), "Français").click()
    expect(button(other_tab, said("fr", "I'm done"))).to_be_visible()
    mira.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    button(mira, said("fr", "I'm done")).click()
    expect(theo.get_by_text(said("es", "Your turn!"))).to_be_visible()
    button(tv, said("fr", "Language")).click()
    button(panel(tv), "English").click()
    expect_hp(tv, "Mira", 8)


def test_a_new_language_is_one_catalogue_and_reaches_what_scripts_show(browser, tmp_path):
    root = tmp_path / "copy"
    shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".*", "docs", "tests", "__pycache__"))
    pseudo.write(root / "talesandtails/locale")
    found = set()

    def read(*pages):
        for page in pages:
            found.update(pseudo.unmarked(page.locator("body").inner_text()))

    def tap(page, words):
        page.keyboard.press("Shift")
        button(page, pseudo.say(words), exact=False).last.click()

    with Home(tmp_path, root=root) as server, Proxy(server.port) as wifi:
        family = Family(browser, server, wifi.port)
        narrator = family.narrator(locale=pseudo.CODE)
        read(narrator)
        narrator.locator("[name=hero0-name]").fill("Μίρα")
        tap(narrator, "Start the adventure")
        narrator.wait_for_url("**/party/**")
        family.remote.party = narrator.url.removeprefix(family.origin)
        child, tv = family.child("Μίρα", locale=pseudo.CODE), family.table(locale=pseudo.CODE)
        expect(tv.get_by_text(pseudo.say("One drizzly morning"))).to_be_visible()
        read(narrator, child, tv)
        tap(narrator, "Look for clues")
        button(child, "15").click()
        expect(tv.locator(".die")).to_be_visible()
        read(narrator, child, tv)
        narrator.locator("#faces button").first.click()
        tap(narrator, "Damage")
        panel(narrator).locator("[name=amount]:not(button)").fill("0")
        narrator.keyboard.press("Enter")
        expect(panel(narrator).get_by_role("alert")).to_be_visible()
        read(narrator)
        wifi.silence()
        tap(child, "I have an idea!")
        expect(child.get_by_text(pseudo.say("Checking what became"))).to_be_visible()
        read(narrator, child, tv)
        family.close()
    assert found == set() and family.errors == []
