from playwright.sync_api import expect

from tests.harness.family import button, card, go_back, panel, pause, roll


def test_one_tablet_turns_to_whichever_hero_is_needed(family):
    tablet = family.child("Mira")
    tablet.get_by_role("link", name="Add another hero").click()
    button(tablet, "Theo").click()
    chosen = tablet.get_by_role("tab", selected=True)
    family.remote.tap("next_turn")
    expect(chosen).to_have_text("Mira")
    family.remote.tap("speck", who="Theo", hold_fast=1)
    expect(chosen).to_have_text("Theo")
    button(roll(tablet), "20").click()
    expect(tablet.get_by_role("log")).to_contain_text("20 + 0 = 20")
    expect(chosen).to_have_text("Mira")
    expect(card(tablet, "Theo")).to_have_count(1)
    button(tablet, "That's not me").click()
    expect(tablet.get_by_role("tab")).to_have_count(0)
    pause()
    button(tablet, "That's not me").click()
    expect(tablet.get_by_role("heading", name="Who are you?")).to_be_visible()


def test_a_tablet_turns_at_the_end_of_a_turn_though_a_roll_was_waiting_already(family):
    tablet = family.child("Mira")
    for name in ("Theo", "Rowan"):
        tablet.get_by_role("link", name="Add another hero").click()
        button(tablet, name).click()
    chosen, up = tablet.get_by_role("tab", selected=True), tablet.locator("#tabs [aria-current]")
    family.remote.tap("next_turn")
    expect(chosen).to_have_text("Mira")
    family.remote.tap("ask", who="Rowan", stat="keen", dc=12)
    expect(chosen).to_have_text("Rowan")
    tablet.get_by_role("tab", name="Mira").click()
    button(tablet, "I'm done").click()
    expect(chosen).to_have_text("Rowan")
    expect(up).to_have_text("Theo")
    expect(up.locator('use[href="#icons-flag"]')).to_be_attached()
    family.remote.answer(die=3)
    expect(chosen).to_have_text("Theo")


def test_a_child_picks_their_animal_and_colour(family):
    mira, tv = family.child("Mira"), family.table()
    button(mira, "Change my look").click()
    for choice in ("Frog", "Berry"):
        button(panel(mira), choice).click()
        expect(button(panel(mira), choice)).to_have_attribute("aria-pressed", "true")
    expect(card(tv, "Mira").locator(".art-frog.fur-berry")).to_be_visible()


def test_inspired_oops_and_helping_a_friend(family):
    remote, mira = family.remote, family.child("Mira")
    remote.tap("apply", who="Mira", condition="inspired")
    remote.tap("ask", who="Mira", stat="keen", dc=12)
    roll(mira).get_by_label("Use Inspired").check()
    button(roll(mira), "10").click()
    expect(mira.get_by_role("log")).to_contain_text("10 + 0 + 2 Inspired = 12")
    expect(card(mira, "Mira").locator(".confetti")).to_be_attached()
    button(mira, "Oops").click()
    expect(card(mira, "Mira").locator(".confetti")).to_have_count(0)
    expect(roll(mira).get_by_label("Use Inspired")).to_be_attached()
    remote.tap("apply", who="Theo", condition="stuck")
    remote.tap("next_turn")
    button(card(mira, "Theo"), "Stuck").click()
    expect(panel(mira)).to_contain_text("a friend can pull you out")
    button(panel(mira), "Close").click()
    button(card(mira, "Theo"), "Pull free", exact=False).click()
    expect(card(mira, "Theo")).not_to_contain_text("Stuck")


def test_eyes_up_covers_the_screen_and_loses_nothing(family):
    narrator, mira = family.narrator(), family.child("Mira")
    family.remote.tap("apply", who="Mira", condition="frozen")
    button(mira, "What does it look like?").click()
    mira.get_by_label("In my own words").fill("blue boo")
    button(narrator, "Eyes up").click()
    expect(mira.get_by_text("Eyes up!")).to_be_visible()
    expect(card(mira, "Mira")).to_be_hidden()
    pause()
    button(narrator, "Eyes up").click()
    expect(mira.get_by_text("Eyes up!")).to_be_hidden()
    expect(mira.get_by_label("In my own words")).to_have_value("blue boo")


def test_taking_a_connected_hero_waits_for_the_narrator(family):
    narrator, old = family.narrator(), family.child("Mira")
    expect(card(narrator, "Mira").get_by_label("Tablet connected")).to_be_visible()
    new = family.child("Mira")
    expect(new.get_by_text("Ask your narrator")).to_be_visible()
    button(narrator, "Allow").click()
    expect(card(new, "Mira")).to_be_visible()
    expect(button(old, "Theo")).to_be_visible()
    family.remote.tap("change_code", old=family.remote.codes()[0])
    expect(new.get_by_label("Type your party's code")).to_be_visible()


def test_back_from_the_wrong_hero_and_then_adding_another(family):
    family.remote.tap("next_turn")
    tablet = family.child("Theo")
    go_back(tablet)
    button(tablet, "Mira").click()
    expect(tablet.get_by_role("heading", name="Your turn!")).to_be_visible()
    expect(tablet.get_by_role("tab")).to_have_count(0)
    tablet.get_by_role("link", name="Add another hero").click()
    button(tablet, "Rowan").click()
    expect(tablet.get_by_role("tab")).to_have_text(["Mira", "Rowan"])
    family.remote.tap("damage", who="Rowan", amount=1)
    expect(tablet.get_by_role("log")).to_contain_text("Rowan takes 1 damage")
    expect(tablet.get_by_role("tab", selected=True)).to_have_text("Rowan")


def test_a_child_in_the_storybook_keeps_their_hero_and_hears_eyes_up(family):
    mira = family.child("Mira")
    mira.get_by_role("link", name="Our storybook").click()
    family.remote.tap("eyes_up", on=1)
    expect(mira.get_by_text("Eyes up!")).to_be_visible()
    mira.wait_for_timeout(1500)  # by now its socket has long been seen to close
    family.child("Mira")
    assert "Another device asks for Mira" in family.remote.request(family.remote.party)
    family.remote.tap("eyes_up")
    expect(mira.get_by_text("Eyes up!")).to_be_hidden()


def test_a_tablet_that_has_a_hero_is_told_no_kindly_and_the_tv_has_a_code_box(family):
    narrator, _, tablet = family.narrator(), family.child("Mira"), family.child("Theo")
    expect(card(narrator, "Mira").get_by_label("Tablet connected")).to_be_visible()
    tablet.get_by_role("link", name="Add another hero").click()
    button(tablet, "Mira").click()
    button(narrator, "No").click()
    expect(tablet.get_by_text("Mira stays on the other tablet")).to_be_visible()
    button(tablet, "OK").click()
    expect(tablet.get_by_text("Mira stays on the other tablet")).to_have_count(0)
    tv = family.table()
    tv.get_by_role("link", name="Type another code").click()
    expect(tv.get_by_label("Type your party's code")).to_be_visible()
