import gzip
import re
import zlib

from playwright.sync_api import expect

from tests.harness.family import Family, button, card, expect_hp, panel, pause, use
from tests.harness.proxy import Proxy
from tests.harness.scenes import overnight
from tests.harness.server import Home


def link(page, name):
    return page.get_by_role("link", name=name)


def readable(traffic):
    """Everything on the wire, with each compressed body unpacked as well."""
    unpacked = [
        zlib.decompressobj(31).decompress(traffic[found.start() :])
        for found in re.finditer(rb"(?<=\r\n\r\n)" + gzip.compress(b"")[:3], traffic)
    ]
    return b"".join([traffic, *unpacked]).decode(errors="replace")


def prepare(narrator):
    button(narrator, "Menu").click()
    button(narrator, "Set-up and language").click()
    link(narrator, "Adventures and scenes").click()
    link(narrator, "Prepare an encounter").click()
    narrator.get_by_label("Scene name").fill("The old mill")
    narrator.get_by_label("Notes").fill("It hides behind the wheel")
    button(narrator, "Shadow Fox").click()
    fox = narrator.get_by_role("group", name="Shadow Fox")
    fox.get_by_label("Name").fill("Whisperwick")
    fox.get_by_label("Corrupted").check()
    fox.get_by_label("Hidden").check()
    button(narrator, "Save scene").click()
    link(narrator, "Back to the table").click()


def test_two_game_nights_and_a_new_computer(browser, tmp_path):
    with Home(tmp_path / "old") as server, Proxy(server.port) as wifi:
        home, children = Family(browser, server), Family(browser, server, wifi.port)
        for family in (home, children):
            family.remote = (
                home.remote
                if family is children
                else home.remote.new_party("Les Héros", "Mira", "Theo")
            )
        narrator, mira, tv = home.narrator(), children.child("Mira"), children.table()
        prepare(narrator)

        button(narrator.get_by_role("navigation"), "Add creatures").click()
        button(panel(narrator), "Start The old mill", exact=False).click()
        button(narrator, "Turn order").click()
        button(panel(narrator), "Whisperwick").click()
        expect(tv.get_by_role("heading", name="The narrator's moment")).to_be_visible()

        button(card(narrator, "Mira"), "Damage").click()
        panel(narrator).get_by_text("Others too").click()
        panel(narrator).get_by_role("checkbox", name="Theo").check()
        button(panel(narrator), "12").click()
        for name in ("Mira", "Theo"):
            expect_hp(tv, name, 8)
        use(narrator, "Mira", "Condition", "Gaze")
        expect(card(mira, "Mira")).to_contain_text("Charmed by something")
        button(mira, "What does it look like?").click()
        panel(mira).get_by_label("In my own words").fill("pink bubbles")
        button(panel(mira), "Save").click()
        expect(card(tv, "Mira")).to_contain_text("pink bubbles")
        for path in ("storybook/", "recap/", "hero/"):
            mira.goto(home.remote.party + path)
        sent = readable(bytes(wifi.received))
        assert "pink bubbles" in sent and "The tales of" in sent and "101 Switching" in sent
        assert (
            re.findall("Whisperwick|Shadow Fox|old mill|the wheel|Gaze|art-shadowfox", sent) == []
        )

        button(card(narrator, "Whisperwick"), "Reveal").click()
        expect(card(mira, "Whisperwick")).to_be_visible()
        use(narrator, "Whisperwick", "Damage", 10)
        expect(tv.get_by_text("Hooray!")).to_be_visible()
        button(narrator, "End scene or Rest").click()
        expect(panel(narrator)).to_contain_text("Mira: HP 8 → 18")
        panel(narrator).get_by_label("Keep Whisperwick").check()
        button(panel(narrator), "Short Rest").click()
        expect_hp(mira, "Mira", 18)
        use(narrator, "Theo", "Condition", "Stuck")
        button(narrator, "Menu").click()
        button(panel(narrator), "Stop for tonight").click()
        expect(panel(narrator)).to_have_count(0)

        server.stop()
        overnight(server)
        server.start()
        narrator = home.narrator()
        for screen in (narrator, mira, tv):
            expect(screen.get_by_role("region", name="Last time")).to_contain_text(
                "Whisperwick, who was free at last"
            )
        button(narrator, "Play on").click()
        pause()
        button(narrator, "Start encounter").click()
        use(narrator, "Mira", "Damage", 3)
        cards = narrator.get_by_role("article").all_inner_texts()
        narrator.goto(f"{home.remote.party}settings/")
        with narrator.expect_download() as download:
            link(narrator, "Export this party").click()
        download.value.save_as(tmp_path / "party.json")
        exported = home.remote.export()
        for family in (home, children):
            family.close()
            assert family.errors == []

    with Home(tmp_path / "new") as server:
        family = Family(browser, server)
        narrator = family.narrator()
        link(narrator, "Import a party").click()
        narrator.get_by_label("The exported file").set_input_files(tmp_path / "party.json")
        button(narrator, "Import").click()
        expect_hp(narrator, "Mira", 15)
        assert narrator.get_by_role("article").all_inner_texts() == cards
        assert family.remote.enter(server.link("Narrator")).export() == exported
        button(narrator, "Undo", exact=False).click()
        expect_hp(family.child("Mira"), "Mira", 18)
        narrator.goto(f"{family.remote.party}storybook/1/")
        expect(narrator.get_by_text("pink bubbles")).to_be_visible()
        family.close()
