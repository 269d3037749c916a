from playwright.sync_api import expect

from tests.harness import scenes
from tests.harness.family import PHONE, button, card, expect_hp, panel, pause, roll, use


def test_six_cards_fit_a_phone_and_keep_their_height(family):
    family.remote.tap("new_creature", called="Imp", hp=5)
    phone = family.narrator(PHONE)

    def boxes():
        return [one.bounding_box() for one in phone.get_by_role("article").all()]

    before = boxes()
    for condition in ("Stuck", "Blinded", "Charmed", "Sleepy", "Inspired"):
        use(phone, "Mira", "Condition", condition)
    assert boxes() == before and len(before) == 6
    assert (
        before[-1]["y"] + before[-1]["height"]
        <= phone.get_by_role("complementary").bounding_box()["y"]
    )


def test_the_cards_follow_the_turn_but_not_from_under_a_hand(family):
    scenes.crowd(family.remote)
    phone = family.narrator(PHONE)
    family.remote.tap("next_turn", to="Shadow Fox")
    expect(card(phone, "Shadow Fox")).to_be_in_viewport(ratio=0.99)
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000") + 1)
    button(card(phone, "Shadow Fox"), "Heal").hover()
    family.remote.tap("next_turn", to="Mira")
    expect(card(phone, "Mira")).to_have_attribute("aria-current", "true")
    phone.clock.run_for(100)
    expect(card(phone, "Shadow Fox")).to_be_in_viewport(ratio=0.99)


def test_three_wolves_take_three_taps_and_a_trick_two(family):
    narrator = family.narrator(PHONE)
    button(narrator, "Add creatures").click()
    panel(narrator).get_by_role("radio", name="3").click()
    button(panel(narrator), "Frostfang Wolf", exact=False).click()
    expect(card(narrator, "Frostfang Wolf 4")).to_be_attached()
    use(narrator, "Theo", "Condition", "Ice Breath")
    expect(narrator.get_by_role("log")).to_have_text("Theo is Frozen for 2 turns (Ice Breath).")


def test_opening_a_panel_makes_no_request_and_preselects_the_source(family):
    narrator, requests = family.narrator(), []
    narrator.wait_for_load_state("networkidle")
    narrator.on(
        "request", lambda request: "/static/" in request.url or requests.append(request.url)
    )
    for name, source in (("Mira", "Frostfang Wolf"), ("Frostfang Wolf", "Nobody in particular")):
        button(card(narrator, name), "Damage").click()
        expect(panel(narrator).locator("option:checked")).to_have_text(source)
        narrator.keyboard.press("Escape")
    assert requests == []


def test_a_live_update_leaves_an_open_panel_and_its_typing_alone(family):
    narrator = family.narrator()
    button(card(narrator, "Theo"), "Damage").click()
    field = panel(narrator).get_by_role("spinbutton")
    field.fill("15")
    box = button(panel(narrator), "5").bounding_box()
    family.remote.tap("next_turn")
    family.remote.tap("damage", who="Mira", amount=9)
    expect_hp(narrator, "Mira", 0)
    expect(field).to_be_focused()
    assert button(panel(narrator), "5").bounding_box() == box
    field.press("Enter")
    expect_hp(narrator, "Theo", 5)


def test_bad_input_is_explained_beside_its_field_and_kept(family):
    narrator = family.narrator()
    button(card(narrator, "Theo"), "Heal").click()
    field = panel(narrator).get_by_role("spinbutton")
    field.fill("2.5")
    field.press("Enter")
    expect(panel(narrator).get_by_role("alert")).to_have_text(
        "Healing needs a whole number from 1 to 999."
    )
    expect(field).to_have_value("2.5")


def test_a_refusal_offers_the_roll(family):
    family.remote.tap("damage", who="Mira", amount=9)
    narrator = family.narrator()
    button(card(narrator, "Mira"), "Heal").click()
    button(panel(narrator), "3").click()
    button(panel(narrator), "Roll it now").click()
    pause()
    button(panel(narrator), "6").click()
    pause()
    button(panel(narrator), "3").click()
    expect_hp(narrator, "Mira", 9)


def test_damage_to_several_from_a_creatures_card_waits_out_a_roll_with_all_its_choices(family):
    family.remote.tap("damage", who="Mira", amount=9)
    narrator = family.narrator()
    button(card(narrator, "Frostfang Wolf"), "Damage").click()
    speck = panel(narrator).get_by_role("checkbox", name="leave a speck")
    expect(speck).to_be_hidden()
    panel(narrator).get_by_text("Others too").click()
    for name in ("Mira", "Theo"):
        panel(narrator).get_by_role("checkbox", name=name).check()
    speck.check()
    for name in ("2", "Roll it now", "6", "2"):
        pause()
        button(panel(narrator), name).click()
    expect_hp(narrator, "Mira", 4)
    expect_hp(narrator, "Frostfang Wolf", 38)
    expect(narrator.locator("#log")).to_contain_text("hovering over Theo")


def test_a_short_rest_is_offered_once_the_roll_is_answered(family):
    family.remote.tap("speck", who="Theo", hold_fast=1)
    narrator = family.narrator()
    button(narrator, "Scene and rests").click()
    family.remote.tap("damage", who="Rowan", amount=1)
    expect(panel(narrator)).to_contain_text("Rowan: HP 19 → 20")
    expect(button(panel(narrator), "Short Rest")).to_be_disabled()
    family.remote.answer(die=20)
    button(panel(narrator), "Short Rest").click()
    expect_hp(narrator, "Rowan", 20)


def test_the_order_changes_by_buttons(family):
    narrator = family.narrator(PHONE)
    button(narrator, "Menu").click()
    button(panel(narrator), "Turn order").click()
    button(panel(narrator), "Move Theo up").click()
    button(panel(narrator), "Use this order").click()
    expect(button(narrator, "Next turn: Theo")).to_be_visible()


def test_everything_by_keyboard_and_updates_never_steal_focus(family):
    narrator = family.narrator()
    keys = narrator.keyboard
    for key in ("j", "j", "j", "1", "4", "Enter"):
        keys.press(key)
    expect_hp(narrator, "Theo", 6)
    expect(card(narrator, "Theo")).to_be_focused()
    keys.press("u")
    expect_hp(narrator, "Theo", 20)
    keys.press("n")
    expect(card(narrator, "Mira")).to_have_attribute("aria-current", "true")

    def tab_to(control):
        control.wait_for()
        for _ in range(120):
            keys.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return keys.press("Enter")
        raise AssertionError("Tab never got there")

    tab_to(button(card(narrator, "Theo"), "More"))
    tab_to(button(panel(narrator), "Give a speck"))
    tab_to(button(panel(narrator), "Grant a Hold Fast"))
    expect(button(card(narrator, "Theo"), "More")).to_be_focused()
    family.remote.tap("reorder", order=["Starling", "Theo", "Rowan", "Mira", "Frostfang Wolf"])
    expect(narrator.get_by_role("log")).to_contain_text("New order")
    expect(button(card(narrator, "Theo"), "More")).to_be_focused()
    tab_to(button(roll(narrator), "Failed"))
    expect(narrator.get_by_role("log")).to_contain_text("Theo is Shaken")

    keys.press("?")
    panel(narrator).get_by_label("Use shortcuts").uncheck()
    keys.press("Escape")
    keys.press("d")
    expect(panel(narrator)).to_have_count(0)


def test_two_tabs_and_an_admin_edit_reach_every_screen(family):
    first, second, tv = family.narrator(), family.narrator(), family.table()
    use(first, "Theo", "Damage", 3)
    use(second, "Rowan", "Damage", 4)
    admin = first.context.new_page()
    admin.goto("/admin/heroes/party/")
    admin.get_by_role("link", name="The Bramble Band").click()
    admin.locator("[name=heroes-0-name]").fill("Mimi")
    button(admin, "Save").click()
    for screen in (first, second, tv):
        for name, left in (("Theo", 17), ("Rowan", 16), ("Mimi", 8)):
            expect_hp(screen, name, left)


def test_a_pad_shows_the_roll_that_will_be_made(family):
    remote = family.remote
    remote.tap("apply", who="Theo", condition="inspired")
    remote.tap("apply", who="Theo", condition="charmed", by="Frostfang Wolf")
    remote.tap("ask", who="Theo", stat="keen", dc=12)
    narrator, theo = family.narrator(), family.child("Theo")
    for page in (narrator, theo):
        expect(roll(page).get_by_text("a 12 or more")).to_be_visible()
        roll(page).get_by_label("Use Inspired").check()
    remote.tap("damage", who="Theo", amount=1)
    for page in (narrator, theo):
        expect_hp(page, "Theo", 19)
        expect(roll(page).get_by_text("+ 2 Inspired, needs 12: a 10 or more")).to_be_visible()
        expect(roll(page).get_by_text("a 12 or more")).to_be_hidden()
    expect(roll(narrator).locator(".good")).to_have_count(11)

    button(card(narrator, "Theo"), "More").click()
    button(panel(narrator), "Make a check").click()
    against, two_dice = panel(narrator).get_by_label("Against a charmer"), "Keep the smaller one"
    expect(against).to_be_hidden()
    panel(narrator).get_by_label("Skill").select_option("Sense")
    against.select_option("Frostfang Wolf")
    expect(panel(narrator).get_by_text(two_dice)).to_be_visible()
    panel(narrator).get_by_label("Skill").select_option("Any")
    expect(panel(narrator).get_by_text(two_dice)).to_be_hidden()


def test_a_friend_is_never_the_usual_charmer_and_typed_turns_are_used(family):
    family.remote.tap("next_turn")
    narrator = family.narrator(PHONE)
    button(card(narrator, "Theo"), "Condition").click()
    expect(panel(narrator).get_by_label("Charmer")).to_be_in_viewport()
    button(panel(narrator), "Charmed").click()
    expect(narrator.get_by_role("log")).to_have_text("Theo is Charmed for 10 turns.")
    button(card(narrator, "Rowan"), "Condition").click()
    panel(narrator).get_by_text("How long").click()
    panel(narrator).get_by_label("Turns").fill("5")
    button(panel(narrator), "Ice Breath").click()
    expect(narrator.get_by_role("log")).to_have_text("Rowan is Frozen for 5 turns (Ice Breath).")
