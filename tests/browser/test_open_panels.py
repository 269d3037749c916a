"""Panels while another device moves, and where the keyboard is once they have closed."""

from playwright.sync_api import expect

from tests.harness.family import PHONE, button, card, expect_hp, panel, roll

WOLF = "Frostfang Wolf"


def test_a_backpack_follows_the_game(family):
    mira, narrator = family.child("Mira"), family.narrator(PHONE)
    button(mira, "Backpack", exact=False).click()
    button(card(narrator, "Mira"), "More").click()
    panel(narrator).locator("[hx-get^='panel/kit-']").click()
    for page in (mira, narrator):
        expect(panel(page)).to_contain_text("× 2")
    family.remote.tap("give", who="Mira", power="honey_cake")
    family.remote.tap("give", who="Mira", power="tickle_feather")
    for page in (mira, narrator):
        expect(panel(page)).to_contain_text("× 3")
        expect(panel(page)).to_contain_text("Tickle Feather")
    button(panel(mira), "Tickle Feather", exact=False).click()
    expect(panel(mira).get_by_role("heading")).to_have_text("Tickle Feather")


def test_the_order_and_the_rests_follow_the_game_and_keep_what_was_chosen(family):
    narrator = family.narrator(PHONE)
    narrator.evaluate("tales.open('panel/order/')")
    rows = panel(narrator).get_by_role("listitem")
    expect(rows.first).to_contain_text(WOLF)
    family.remote.tap("reorder", order=["Starling", "Theo", "Rowan", "Mira", WOLF])
    expect(rows.first).to_contain_text("Starling")
    button(panel(narrator), "Move Theo up").click()
    family.remote.tap("new_creature", called="Imp", hp=5)
    expect(rows).to_contain_text(["Theo", "Starling", "Rowan", "Mira", WOLF, "Imp"])
    expect(button(panel(narrator), "Move Theo up")).to_be_focused()
    button(panel(narrator), "Use this order").click()
    expect(narrator.get_by_role("log")).to_contain_text("New order: Theo, Starling")
    expect(panel(narrator)).to_have_count(0)

    narrator.evaluate("tales.open('panel/rest/')")
    panel(narrator).get_by_label("Keep Imp").check()
    family.remote.tap("new_creature", called="Newt", hp=5)
    for name in (WOLF, "Newt"):
        family.remote.tap("mark", who=name, mark="companion", on=1)
    expect(panel(narrator).get_by_label("Keep Newt")).to_be_checked()
    button(panel(narrator), "End scene").click()
    expect(panel(narrator)).to_have_count(0)
    for name in (WOLF, "Imp", "Newt"):
        expect(card(narrator, name)).to_be_visible()


def test_digits_answer_a_waiting_roll_unless_a_card_was_just_chosen(family):
    family.remote.tap("next_turn")
    narrator = family.narrator()
    keys, log = narrator.keyboard, narrator.get_by_role("log")
    keys.press("c")
    button(panel(narrator), "Frozen").press("Enter")
    expect(card(narrator, "Mira")).to_be_focused()
    keys.press("n")
    expect(roll(narrator)).to_be_visible()
    for key in ("j", "4", "Enter"):
        keys.press(key)
    expect_hp(narrator, "Theo", 16)
    expect(card(narrator, "Theo")).to_be_focused()
    keys.type("15")
    keys.press("Enter")
    expect(log).to_contain_text("Mira cracks the ice")

    narrator.locator("#tray").get_by_role("button", name="Befriend").press("Enter")
    expect(button(panel(narrator), "17")).to_be_visible()
    keys.type("17")
    keys.press("Enter")
    expect(panel(narrator)).to_have_count(0)
    expect(narrator.locator("#game :focus")).to_have_count(1)
