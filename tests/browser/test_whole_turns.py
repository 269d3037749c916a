"""A child's whole turn, a creature's, and all that waits in between."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.family import PHONE, button, card, expect_hp, panel, pause, roll

from .test_looks import check

WOLF = "Frostfang Wolf"


def taps(page, *names):
    """Each is the start of a button's name, or a die's face, in the open panel if there is one."""
    for name in names:
        pause()
        within = panel(page) if panel(page).count() else page
        named = re.compile(rf"^{re.escape(str(name))}(?!\d)")
        within.get_by_role("button", name=named).first.click()


def is_up(page, name):
    expect(card(page, name)).to_have_attribute("aria-current", "true")


def test_9_4_the_demo_is_won_by_kindness_with_no_narrators_tap_on_a_childs_turn(family):
    narrator, tv = family.narrator(PHONE), family.table()
    children = {name: family.child(name) for name in ("Mira", "Theo", "Rowan", "Starling")}
    hearts = card(tv, WOLF).get_by_role("meter", name="Hearts")
    for filled, (name, child) in enumerate([*children.items()] * 2, 1):
        if name == "Mira":
            is_up(narrator, WOLF)
            taps(narrator, "Next turn")
        is_up(child, name)
        taps(child, "Befriend", 17)
        if filled < 8:
            expect(hearts).to_have_attribute("aria-valuenow", str(filled))
            taps(child, "I'm done")
    for screen in (tv, *children.values()):
        expect(screen.get_by_text("Hooray!")).to_be_visible()
        expect(card(screen, WOLF)).to_contain_text("Our friend")
    expect_hp(narrator, WOLF, 40)

    button(card(narrator, WOLF), "More").click()
    taps(narrator, "Give to a player", "Theo")
    children["Theo"].get_by_role("tab", name=WOLF).click()
    taps(children["Theo"], "Give me a name")
    panel(children["Theo"]).get_by_label("Name").fill("Snowy")
    children["Theo"].keyboard.press("Enter")
    expect(card(tv, "Snowy")).to_contain_text("Our companion")


def test_a_creatures_turn_and_a_childs_attack_are_four_taps_each(family):
    narrator, mira = family.narrator(PHONE), family.child("Mira")
    taps(narrator, "Attack Theo", 15, 4, "Next turn")
    expect_hp(mira, "Theo", 16)
    is_up(mira, "Mira")
    taps(mira, "Attack", 15, 6, "I'm done")
    expect_hp(narrator, WOLF, 34)
    is_up(narrator, "Theo")


def test_when_the_app_rolls_a_creatures_turn_is_three_taps(family):
    family.remote.tap("correct", who="Theo", number="dodge", value=1)
    narrator = family.narrator(PHONE)
    taps(narrator, "Attack Theo", "Roll for me", "Next turn")
    is_up(narrator, "Mira")
    expect(narrator.get_by_role("region", name="The story so far")).to_contain_text("Theo takes")


def test_a_gift_and_asking_one_hero_are_three_taps_each(family):
    narrator, mira, tv = family.narrator(PHONE), family.child("Mira"), family.table()
    button(card(narrator, "Mira"), "More").click()
    taps(narrator, "Give a thing", "Moth Cloak")
    for screen in (mira, tv):
        expect(screen.get_by_text("Moth Cloak", exact=True)).to_be_visible()
    taps(mira, "My backpack", "Moth Cloak", "Give it to Theo")
    expect(tv.get_by_role("log")).to_contain_text("Mira gives Moth Cloak to Theo.")
    button(card(narrator, "Mira"), "More").click()
    taps(narrator, "Ask for a roll", "Keen")
    expect(tv.get_by_role("log")).to_have_text("Mira, roll Keen!")


def test_a_child_picks_a_target_casts_and_rolls_for_the_creature(family):
    remote, rowan = family.remote, family.child("Rowan")
    remote.tap("add_creature", creature=remote.library()["Honey Hopper"])
    remote.tap("next_turn", to="Rowan")
    taps(rowan, "Befriend")
    expect(roll(rowan)).to_have_count(0)
    panel(rowan).get_by_label("Honey Hopper").check()
    expect(roll(rowan)).to_be_in_viewport(ratio=0.99)
    taps(rowan, "Close", "Dream Puff", "Honey Hopper")
    expect(roll(rowan)).to_contain_text("Roll for Honey Hopper!")
    taps(rowan, 2)
    expect(card(rowan, "Honey Hopper")).to_contain_text("Sleepy")


def test_an_idea_gets_a_name_a_roll_with_advantage_and_its_outcome_from_one_panel(family):
    narrator, mira = family.narrator(PHONE), family.child("Mira")
    family.remote.tap("next_turn")
    taps(mira, "I have an idea")
    taps(narrator, "Yes, and")
    panel(narrator).get_by_label("Name it").fill("Share my sandwich")
    panel(narrator).get_by_text("What comes of it").click()
    for label in (WOLF, "Fill a heart"):
        panel(narrator).get_by_label(label).check()
    taps(narrator, "Warm")
    expect(roll(mira)).to_contain_text("Share my sandwich")
    expect(roll(mira).get_by_text("Keep the bigger one")).to_be_visible()
    taps(mira, 12)
    expect(card(narrator, WOLF).get_by_role("meter", name="Hearts")).to_be_visible()


def test_a_narrator_makes_a_power_and_a_condition_in_the_middle_of_a_turn(family):
    narrator, mira = family.narrator(PHONE), family.child("Mira")
    family.remote.tap("next_turn")
    button(card(narrator, "Theo"), "Condition").click()
    panel(narrator).get_by_label("Or make one up").fill("Bubbly")
    narrator.keyboard.press("Enter")
    expect(card(mira, "Theo")).to_contain_text("Bubbly")
    button(card(narrator, "Mira"), "More").click()
    taps(narrator, "Give a thing", "Make a new power")
    narrator.get_by_label("Name").fill("Bubble Blast")
    narrator.get_by_label("It gives").select_option("Bubbly")
    expect(narrator.get_by_role("status")).to_contain_text("It leaves them Bubbly.")
    taps(narrator, "Save and give")
    expect(button(mira, "Bubble Blast")).to_be_enabled()
    is_up(narrator, "Mira")


def test_a_child_makes_a_hero_on_the_tablet(family):
    narrator, tablet = family.narrator(PHONE), family.device()
    tablet.goto(f"/join/?code={family.remote.codes()[0]}")
    tablet.get_by_role("link", name="Make a new hero").click()
    tablet.get_by_label("My name is").fill("Pip")
    for choice in ("Otter", "Snow Dancer"):
        tablet.get_by_label(choice).check()
    taps(tablet, "That's me")
    taps(narrator, "Allow")
    taps(tablet, "My sheet")
    expect(panel(tablet)).to_contain_text("Frost Flicker")


@pytest.mark.parametrize("size", [PHONE, (375, 667), (844, 390)])
def test_every_open_question_is_a_line_in_view_on_a_phone(family, size):
    remote, narrator = family.remote, family.narrator(size)
    remote.tap("apply", who="Theo", condition="stuck")
    remote.tap("damage", who="Theo", amount=1, fire=1)
    remote.tap("speck", who="Rowan", hold_fast=1)
    tray = narrator.get_by_role("complementary")
    expect(roll(narrator).or_(button(tray, "Rowan Hold Fast", exact=False))).to_be_visible()
    for name in ("Yes, free", "No", "Attack Mira"):
        expect(button(tray, name)).to_be_in_viewport(ratio=0.99)
    expect(roll(narrator)).to_have_count(1 if size[1] > 600 else 0)
    family.child("Rowan")
    expect(roll(narrator)).to_have_count(0)
    taps(narrator, "Rowan Hold Fast", 20)
    expect(narrator.get_by_role("log")).to_contain_text("Rowan holds fast")


def test_an_open_pad_follows_the_game_and_nothing_moves(family):
    remote, mira = family.remote, family.child("Mira")
    remote.tap("next_turn")
    taps(mira, "Attack")
    face = button(roll(mira), "15")
    place = face.bounding_box()
    remote.tap("apply", who="Mira", condition="blinded")
    remote.tap("apply", who="Mira", condition="inspired")
    expect(roll(mira).get_by_text("Keep the smaller one")).to_be_visible()
    expect(roll(mira).get_by_label("Use Inspired")).to_be_attached()
    remote.tap("next_turn")
    expect(panel(mira).get_by_text("The story has moved on.")).to_be_visible()
    expect(face).to_be_disabled()
    assert face.bounding_box() == place


def test_a_shared_tablet_shows_a_result_before_it_turns(family):
    tablet = family.child("Mira")
    tablet.get_by_role("link", name="Add another hero").click()
    button(tablet, "Theo").click()
    tablet.clock.install()
    family.remote.tap("ask", who=["Mira", "Theo"], stat="keen", dc=12)
    expect(roll(tablet)).to_contain_text("Mira")
    four = button(roll(tablet), "4").bounding_box()
    tablet.clock.pause_at(tablet.evaluate("Date.now() / 1000") + 0.5)
    for _ in range(2):
        tablet.mouse.click(four["x"] + 20, four["y"] + 20)
        expect(tablet.get_by_role("log")).to_contain_text("Mira rolls Keen: 4", use_inner_text=True)
        tablet.clock.run_for(600)
    tablet.clock.resume()
    expect(roll(tablet)).to_contain_text("Theo")
    assert len(family.remote.export()["table"]["rolls"]) == 1


@pytest.mark.parametrize("size", [(853, 533), (375, 667)])
def test_a_roll_and_the_turn_come_into_view_on_a_small_screen(family, size):
    remote, mira = family.remote, family.child("Mira", size)
    for condition in ("stuck", "frozen", "blinded"):
        remote.tap("apply", who="Mira", condition=condition)
    mira.get_by_role("link", name="Our storybook").scroll_into_view_if_needed()
    remote.tap("next_turn")
    for part in (mira.get_by_role("heading", name="Your turn!"), button(mira, "Wriggle free")):
        expect(part).to_be_in_viewport(ratio=0.99)
    remote.tap("ask", who="Mira", stat="keen", dc=12)
    for name in ("1", "20", "Roll for me"):
        expect(button(roll(mira), name)).to_be_in_viewport(ratio=0.99)


CUT_OR_BROKEN = """(node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const room = node.closest("article").getBoundingClientRect();
    const spills = range.getBoundingClientRect().right > room.right;
    return spills || range.getClientRects().length > 1 || node.scrollWidth > node.clientWidth;
}"""


def test_twins_numbers_verdicts_and_ordinary_names_show_on_a_small_phone(family):
    remote, size = family.remote, (360, 640)
    remote.add_hero("Shadowfang")
    remote.tap("add_creature", creature=remote.library()[WOLF])
    remote.tap("attack", who=WOLF, target="Shadowfang", die=2)
    narrator, mira = family.narrator(size), family.child("Mira", size)
    for page in (narrator, mira):
        twin = card(page, f"{WOLF} 2")
        check(page, 44, "twins", axe=False)
        expect(twin.locator('use[href="#icons-twin-2"]')).to_be_attached()
        assert not card(page, "Shadowfang").locator("h2").evaluate(CUT_OR_BROKEN)
        news = page.get_by_role("log").locator("p")
        expect(news).to_have_text(f"{WOLF} misses Shadowfang.")
        assert news.evaluate(
            "(p) => p.scrollHeight <= p.clientHeight && p.scrollWidth <= p.clientWidth"
        )


def test_a_face_can_be_typed(family):
    narrator, mira = family.narrator(), family.child("Mira")
    for page, face in ((narrator, "15"), (mira, "20")):
        family.remote.tap("ask", who="Mira", stat="keen", dc=12)
        expect(roll(page)).to_be_visible()
        page.keyboard.type(face)
        page.keyboard.press("Enter")
        expect(mira.get_by_role("log")).to_contain_text(f"{face} + 0 = {face}")
