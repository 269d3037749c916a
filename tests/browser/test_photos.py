"""A photo of a drawing, from a narrator's phone to the TV."""

from playwright.sync_api import expect

from tests.harness import paper, studio
from tests.harness.family import PHONE, button, card, panel, pause
from tests.harness.words import said

from .test_looks import LOOKS, check

PHOTO = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": paper.monster_photo()}
SVG = {"name": "a.svg", "mimeType": "image/svg+xml", "buffer": b"<svg/>"}
FIELD = "A photo of a drawing"


def expect_loaded(picture):
    expect(picture).to_have_js_property("complete", True)
    assert picture.evaluate("(img) => img.naturalWidth")


def naming(narrator, name):
    button(narrator, "Add creatures").click()
    panel(narrator).get_by_label("Name", exact=True).fill(name)
    return panel(narrator).get_by_label(FIELD)


def test_a_photo_joins_a_fight_in_three_taps_and_each_device_fetches_it_once(family):
    narrator, tv = family.narrator(PHONE), family.table()
    slow = []
    narrator.route("**/photo/*", lambda route: slow.append(route))

    naming(narrator, "Moon Monster").set_input_files(PHOTO)
    button(panel(narrator), "Add").click()
    expect(panel(narrator)).to_contain_text("here it comes")
    expect(card(tv, "Moon Monster")).to_have_count(0)
    slow.pop().continue_()

    for screen in (narrator, tv):
        expect_loaded(card(screen, "Moon Monster").get_by_role("img"))
    family.remote.tap("apply", who="Moon Monster", condition="stuck")
    tv.reload()
    expect_loaded(card(tv, "Moon Monster").get_by_role("img"))
    sent = tv.evaluate(
        """performance.getEntriesByType("resource").filter(
            (one) => one.name.endsWith(".webp")).map((one) => one.transferSize)"""
    )
    assert set(sent) == {0}


def test_a_wrong_or_lost_file_keeps_what_was_typed_and_a_cut_is_mended(family, tmp_path):
    huge = tmp_path / "huge.jpg"
    huge.write_bytes(bytes(31 << 20))
    narrator = family.narrator(PHONE)
    field = naming(narrator, "Blob")
    field.set_input_files(SVG)
    expect(panel(narrator).get_by_role("alert")).to_contain_text("JPEG")
    field.set_input_files(huge)
    expect(panel(narrator)).to_contain_text("larger than 30 MB")
    expect(panel(narrator)).not_to_contain_text("SVG")
    narrator.route("**/photo/*", lambda route: route.abort(), times=1)
    field.set_input_files(PHOTO)
    expect(panel(narrator)).to_contain_text("did not get through")

    field.set_input_files(PHOTO)
    button(panel(narrator), "Keep it whole, in a frame").click()
    family.remote.tap("next_turn")
    expect(button(panel(narrator), "Cut it out")).to_be_enabled()
    field.set_input_files(SVG)
    expect(panel(narrator).get_by_role("alert")).to_contain_text("JPEG")
    pause()
    button(panel(narrator), "Add").click()
    expect(card(narrator, "Blob").locator(".in-a-frame")).to_be_visible()


def test_a_photo_on_a_sheet_follows_its_own_tab_and_outlives_a_reload(family):
    narrator, remote = family.narrator(PHONE), family.remote
    narrator.goto(f"{remote.party}heroes/{remote.keys()['Mira']}/")
    fresh = narrator.locator(".fresh")

    def in_its_own_tab(deed):
        picture = fresh.get_by_role("radio").get_attribute("value")
        with narrator.expect_popup() as tab:
            fresh.get_by_role("link", name="Crop or delete it").click()
        deed(remote, picture)
        tab.value.close()
        narrator.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return picture

    narrator.get_by_label(FIELD).set_input_files(PHOTO)
    in_its_own_tab(studio.delete)
    expect(fresh).to_have_text("Deleted.")
    narrator.get_by_label(FIELD).set_input_files(PHOTO)
    picture = in_its_own_tab(studio.turn)
    expect(fresh.locator("img")).to_have_attribute("src", studio.address(remote, picture))
    narrator.reload()
    expect(narrator.locator(f"[value='{picture}']")).to_be_checked()


@LOOKS
def test_the_pages_for_drawings(family, theme, language):
    family.language = language
    narrator = family.narrator((360, 640), color_scheme=theme)
    party = family.remote.party
    narrator.goto(f"{party}heroes/{family.remote.keys()['Mira']}/")
    narrator.route("**/photo/*", lambda route: route.fulfill(body="A hotel's page"), times=1)
    field = narrator.get_by_label(said(language, FIELD))
    field.set_input_files(PHOTO)
    expect(narrator.locator(".photo .problem")).to_be_visible()
    expect(narrator.locator("main")).not_to_contain_text("A hotel's page")
    field.set_input_files(PHOTO)
    expect(button(narrator, said(language, "Turn it"))).to_be_visible()
    check(narrator, 44, "a hero's sheet with a photo")
    button(narrator, said(language, "Save hero")).click()

    narrator.get_by_role("link", name=said(language, "Our drawings")).click()
    expect(narrator.get_by_role("link", name="Mira")).to_be_visible()
    check(narrator, 44, "our drawings")
    narrator.get_by_label(said(language, FIELD)).nth(1).set_input_files(PHOTO)
    narrator.get_by_role("slider", name=said(language, "Left")).fill("10")
    check(narrator, 44, "a drawing")
    before = narrator.locator(".on-stage .portrait img").get_attribute("src")
    button(narrator, said(language, "Turn right")).click()
    expect(narrator.locator(".on-stage .portrait img")).not_to_have_attribute("src", before)
    pause()
    narrator.get_by_role("link", name=said(language, "Delete this drawing")).click()
    expect(button(narrator, said(language, "Yes, delete"))).to_be_visible()
    check(narrator, 44, "deleting a drawing")
