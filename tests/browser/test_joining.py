"""A tablet keeps its heroes, and those that are being made on it."""

from playwright.sync_api import expect

from tests.harness.family import button, card, go_back


def link(page, name):
    return page.get_by_role("link", name=name)


def make(tablet, name):
    tablet.get_by_label("My name is").fill(name)
    button(tablet, "That's me!").press("Enter")
    expect(tablet.get_by_text(f"{name} is ready!")).to_be_visible()


def test_scanning_the_code_again_adds_a_hero_and_back_gives_up_only_the_wrong_one(family):
    tablet = family.child("Mira")
    family.child("Rowan", page=tablet)
    expect(tablet.get_by_role("tab")).to_have_text(["Mira", "Rowan"])
    go_back(tablet)
    button(tablet, "Theo").press("Enter")
    expect(tablet.get_by_role("tab")).to_have_text(["Mira", "Theo"])

    link(tablet, "Add another hero").press("Enter")
    link(tablet, "Make a new hero").press("Enter")
    link(tablet, "Back").press("Enter")
    button(tablet, "Mira").press("Enter")
    tablet.wait_for_url("**/hero/")
    go_back(tablet)
    button(tablet, "Starling").press("Enter")
    expect(tablet.get_by_role("tab")).to_have_text(["Theo", "Mira", "Starling"])


def test_heroes_made_on_one_tablet_all_wait_and_one_can_be_called_off(family):
    narrator, tablet = family.narrator(), family.device()
    tablet.goto(f"/join/?code={family.remote.codes()[0]}")
    for name in ("Zed", "Ivy", "Oops"):
        link(tablet, "Make a new hero").press("Enter")
        expect(tablet.get_by_label("My name is")).to_have_value("")
        make(tablet, name)
        if name != "Oops":
            link(tablet, "Add another hero").press("Enter")
    button(tablet, "Never mind").last.press("Enter")
    expect(button(narrator, "Allow")).to_have_count(2)
    for name in ("Zed", "Ivy"):
        button(narrator, "Allow").first.press("Enter")
        expect(card(narrator, name)).to_be_visible()
    expect(tablet.get_by_role("tab")).to_have_text(["Zed", "Ivy"])


def test_enter_after_a_name_goes_on_to_the_animal_and_back_mends_the_same_hero(family):
    tablet = family.device()
    tablet.goto(f"/join/?code={family.remote.codes()[0]}")
    link(tablet, "Make a new hero").click()
    tablet.get_by_label("My name is").fill("Zde")
    tablet.get_by_label("My name is").press("Enter")
    expect(tablet.get_by_role("radio", name="Fox")).to_be_focused()
    make(tablet, "Zde")
    go_back(tablet)
    expect(tablet.get_by_label("My name is")).to_have_value("Zde")
    make(tablet, "Zed")
    expect(tablet.get_by_text("is ready!")).to_have_count(1)


def test_enter_after_the_first_name_on_the_welcome_page_starts_nothing(family):
    page = family.narrator()
    page.goto("/welcome/")
    name = page.get_by_role("group", name="Hero 1").get_by_label("Name")
    name.fill("Pip")
    name.press("Enter")
    expect(page.get_by_role("group", name="Hero 1").get_by_label("HP")).to_be_focused()
