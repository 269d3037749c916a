"""A tap counts once, and the screen says what became of it."""

import pytest
from playwright.sync_api import expect

from tests.harness.family import button, card, expect_hp, panel, roll, use

TAPS = "**/tap/*"


def notice(page):
    return page.get_by_role("alert")


class BadWifi:
    """Loses a page's next tap or its answer, and holds back the asking about it until `mend`."""

    def __init__(self, family, page, *, arrives):
        self.family, self.arrives, self.lost, self.mended = family, arrives, False, False
        page.route(TAPS, self.carry)

    def carry(self, route):
        request = route.request
        if self.lost and (self.mended or "do=settle" not in request.url):
            return route.continue_()
        if self.arrives and not self.lost:
            self.family.remote.request(request.url, request.post_data.encode())
        self.lost = True
        return route.abort()

    def mend(self):
        self.mended = True


def hit_theo(narrator):
    button(card(narrator, "Theo"), "Damage").click()
    button(panel(narrator), "5").click()


def test_until_the_page_knows_it_claims_nothing_and_then_it_says_that_the_tap_counted(family):
    narrator = family.narrator()
    wifi = BadWifi(family, narrator, arrives=True)
    button(narrator, "Next turn", exact=False).click()
    expect(notice(narrator)).to_have_text(
        "Checking what became of “Next turn: Mira”…", use_inner_text=True
    )
    wifi.mend()
    expect(notice(narrator)).to_have_text("“Next turn: Mira” counted.", use_inner_text=True)
    expect(card(narrator, "Mira")).to_have_attribute("aria-current", "true")


def test_a_panel_closes_once_its_tap_is_known_to_have_counted(family):
    narrator = family.narrator()
    wifi = BadWifi(family, narrator, arrives=True)
    hit_theo(narrator)
    button(notice(narrator), "OK").click()
    wifi.mend()
    expect(panel(narrator)).to_have_count(0)
    expect(notice(narrator)).to_contain_text("“Damage to Theo: 5” counted.")


def test_the_same_tap_again_while_nobody_knows_counts_once(family):
    narrator = family.narrator()
    BadWifi(family, narrator, arrives=True)
    hit_theo(narrator)
    button(notice(narrator), "OK").click()
    button(panel(narrator), "5").click()
    expect(panel(narrator)).to_have_count(0)
    expect_hp(narrator, "Theo", 15)


def test_a_lost_tap_outlasts_a_reload_and_can_be_tried_again(family):
    narrator = family.narrator()
    wifi = BadWifi(family, narrator, arrives=False)
    hit_theo(narrator)
    expect(notice(narrator)).to_contain_text("Checking")
    narrator.reload()
    wifi.mend()
    expect(notice(narrator)).to_contain_text("“Damage to Theo: 5” didn't get through")
    button(narrator, "Try again").click()
    expect_hp(narrator, "Theo", 15)
    expect(notice(narrator)).to_have_count(0)


def test_a_lost_tap_is_not_offered_again_once_the_story_has_moved_on(family):
    narrator = family.narrator()
    BadWifi(family, narrator, arrives=False).mend()
    hit_theo(narrator)
    expect(button(narrator, "Try again")).to_be_visible()
    button(panel(narrator), "Close").click()
    family.remote.tap("next_turn")
    expect(notice(narrator)).to_contain_text("the story has moved on")
    expect(button(narrator, "Try again")).to_have_count(0)
    use(narrator, "Theo", "Damage", 5)
    expect_hp(narrator, "Theo", 15)


def test_an_answer_is_swapped_in_even_if_its_button_has_gone(family, wifi):
    family.remote.tap("ask", who="Mira", stat="keen", dc=12)
    mira, held = family.child("Mira"), []
    mira.route(TAPS, lambda route: held.append(route))
    button(roll(mira), "15").click()
    family.remote.answer(die=3)
    expect(roll(mira)).to_have_count(0)
    mira.route("**/poll/", lambda route: route.abort())
    wifi.silence(sockets_only=True)
    family.remote.tap("damage", who="Mira", amount=1)
    held[0].continue_()
    expect(notice(mira)).to_contain_text("That roll is already done.")
    expect_hp(mira, "Mira", 7)


def keep_tapping(page, control, gap_ms, times=2):
    """The taps carry their own times, so a slow machine can't stretch the gap."""
    box, session = control.bounding_box(), page.context.new_cdp_session(page)
    spot = {
        "x": box["x"] + box["width"] / 2,
        "y": box["y"] + box["height"] / 2,
        "button": "left",
        "clickCount": 1,
    }
    start = page.evaluate("Date.now()") / 1000
    for at in (start + n * gap_ms / 1000 for n in range(times)):
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at, **spot})
        page.wait_for_timeout(900)  # the server answers between them


@pytest.mark.parametrize(("gap_ms", "up", "rolls_left"), [(290, "Mira", 1), (700, "Theo", 0)])
def test_a_bouncing_finger_counts_once_and_two_taps_twice(family, gap_ms, up, rolls_left):
    narrator, theo = family.narrator(), family.child("Theo")
    keep_tapping(narrator, button(narrator, "Next turn", exact=False), gap_ms)
    expect(card(narrator, up)).to_have_attribute("aria-current", "true")
    for _ in range(2):
        family.remote.tap("speck", who="Theo", hold_fast=1)
    keep_tapping(theo, button(roll(theo), "15"), gap_ms)
    assert len(family.remote.export()["table"]["rolls"]) == rolls_left


def test_a_bounce_does_not_land_on_the_next_page(family):
    family.remote.tap("ask", who="Starling", stat="keen", dc=12)
    tablet = family.device()
    tablet.goto(f"/join/?code={family.remote.codes()[0]}")
    tablet.add_init_script("addEventListener('click', () => (window.landed = true))")
    keep_tapping(tablet, button(tablet, "Starling"), 250)
    expect(roll(tablet)).to_be_visible()
    assert tablet.evaluate("window.landed") is None


def test_a_double_tap_spends_one_hope(family):
    family.remote.tap("correct", who="Mira", number="specks", value=3)
    family.remote.tap("give_hope", who="Mira")
    mira = family.child("Mira")
    keep_tapping(mira, button(mira, "Use a Hope star"), 250)
    expect(card(mira, "Mira")).to_contain_text("1 Hope")
    expect(panel(mira)).to_have_count(0)


def test_steady_tapping_keeps_working(family):
    for _ in range(6):
        family.remote.tap("damage", who="Theo", amount=1)
    narrator = family.narrator()
    keep_tapping(narrator, button(narrator, "Undo", exact=False), 250, times=6)
    expect_hp(narrator, "Theo", 17)
