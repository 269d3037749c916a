"""The two ways that a family starts."""

from playwright.sync_api import expect

from tests.harness.family import PHONE, Family, button, card, expect_hp, panel, pause, roll, use
from tests.harness.server import Home


def test_mira_is_overwhelmed_and_theo_brings_her_back(family):
    narrator, mira, theo, tv = (
        family.narrator(),
        family.child("Mira"),
        family.child("Theo"),
        family.table(),
    )
    screens = (narrator, mira, theo, tv)

    use(narrator, "Mira", "Damage", 9)
    expect(roll(mira)).to_contain_text("little die")
    button(roll(mira), "4").click()
    expect(roll(mira)).to_contain_text("d20 + 2, needs 12: a 10 or more")
    pause()
    button(roll(mira), "5").click()
    expect(mira.get_by_role("log")).to_contain_text("5 + 2 = 7")
    expect(card(mira, "Mira")).to_contain_text("Frightened")

    button(card(narrator, "Mira"), "Damage").click()
    panel(narrator).get_by_label("Corrupted hit").check()
    button(panel(narrator), "2").click()
    pause()
    button(roll(mira), "7").click()
    for screen in screens:
        expect_hp(screen, "Mira", 2)
        expect(card(screen, "Mira")).to_contain_text("Overwhelmed")
        expect(card(screen, "Mira").get_by_role("meter", name="Shadow Specks")).to_have_attribute(
            "aria-valuenow", "3"
        )
    expect(theo.get_by_text("Mira needs you!")).to_be_visible()

    for up in ("Mira", "Theo"):
        pause()
        button(narrator, "Next turn", exact=False).click()
        expect(card(theo, up)).to_have_attribute("aria-current", "true")
    button(theo, "A hug").click()
    for screen in screens:
        expect(card(screen, "Mira")).not_to_contain_text("Overwhelmed")
    expect(narrator.get_by_text("Give a Hope Token?")).to_be_visible()

    for _ in range(4):
        family.remote.tap("next_turn")
    expect(mira.get_by_role("heading", name="Your turn!")).to_be_visible()
    button(mira, "Attack").click()
    pause()
    button(roll(mira), "15").click()
    button(roll(narrator).filter(has_text="damage"), "6").click()
    expect_hp(narrator, "Frostfang Wolf", 34)
    expect(card(mira, "Frostfang Wolf").get_by_role("meter")).to_have_count(0)


def test_from_an_empty_folder_to_a_first_turn(browser, tmp_path):
    with Home(tmp_path, first_run=True) as server:
        assert "Players:" not in server.output
        family = Family(browser, server)
        narrator = family.narrator(PHONE)
        hero = narrator.get_by_role("group", name="Hero 1")
        hero.get_by_label("Name").fill("Pip")
        hero.get_by_label("Otter").check()
        button(narrator, "Start playing", exact=False).dblclick()
        expect_hp(narrator, "Pip", 10)
        assert "key=" not in narrator.url
        button(narrator, "Invite the tablets").click()
        expect(panel(narrator).get_by_role("img", name="QR code")).to_be_visible()
        button(panel(narrator), "Close").click()
        pause()

        button(narrator.get_by_role("complementary"), "Add creatures").click()
        button(panel(narrator), "Honey Hopper", exact=False).click()
        pause()
        button(narrator, "Start encounter").dblclick()
        expect(card(narrator, "Pip")).to_have_attribute("aria-current", "true")
        expect(button(narrator, "Invite the tablets")).to_have_count(0)

        button(narrator, "Menu").click()
        button(panel(narrator), "Tablets and TV").click()
        tablet = family.device()
        tablet.goto("/")
        tablet.get_by_label("Type your party's code").fill(
            panel(narrator).locator(".code").inner_text().lower()
        )
        button(tablet, "Join in").click()
        button(tablet, "Pip").click()
        expect(tablet.get_by_role("heading", name="Your turn!")).to_be_visible()
        expect(panel(narrator).get_by_role("listitem")).to_have_text(
            "Pip connected", use_inner_text=True
        )
        family.close()
    assert family.errors == []
