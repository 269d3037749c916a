"""A tap counts once, and the screen says what became of it."""

import json

import pytest
from playwright.sync_api import expect

from talesandtails.web import signature
from tests.harness.family import button, card, expect_hp, panel, pause, roll, use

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


def lose(narrator, *amounts):
    """Damage to Theo, which gets no answer."""
    button(card(narrator, "Theo"), "Damage").click()
    for amount in amounts:
        button(panel(narrator), str(amount)).click()
        expect(narrator.locator("#panel-body .htmx-request")).to_have_count(0)
    expect(notice(narrator)).to_contain_text("Checking")


def test_try_again_twice_before_the_first_answer_breaks_nothing(family):
    narrator, held = family.narrator(), []
    narrator.route(TAPS, lambda route: route.abort())
    lose(narrator, 1, 2)
    narrator.unroute(TAPS)
    expect(notice(narrator)).not_to_contain_text("Checking")
    narrator.route(TAPS, lambda route: held.append(route), times=1)
    keep_tapping(narrator, button(narrator, "Try again"), 700)
    held[0].continue_()
    expect(notice(narrator)).to_contain_text("“Damage to Theo: 2” didn't get through, and the")
    expect_hp(narrator, "Theo", 19)
    narrator.reload()
    use(narrator, "Theo", "Damage", 5)
    expect_hp(narrator, "Theo", 14)


def test_a_tab_that_an_earlier_release_broke_works_again(family):
    narrator = family.narrator()
    narrator.evaluate("sessionStorage.setItem(`taps ${location.pathname}`, '[null]')")
    narrator.reload()
    use(narrator, "Theo", "Damage", 5)
    expect_hp(narrator, "Theo", 15)


def test_many_lost_taps_are_one_short_message(family):
    phone = family.narrator((375, 667))
    phone.route(TAPS, lambda route: route.abort())
    lose(phone, *range(1, 10))
    phone.reload()
    names = "“Damage to Theo: 1” and 8 more taps"
    expect(notice(phone)).to_have_text(f"Checking what became of {names}…", use_inner_text=True)
    phone.unroute(TAPS)
    expect(notice(phone)).to_contain_text(f"{names} didn't get through.")
    assert notice(phone).bounding_box()["height"] < 667 / 3
    button(notice(phone), "OK").click()
    expect(notice(phone)).to_have_count(0)


def test_each_tap_that_lost_its_answer_is_named_once(family):
    family.remote.tap("damage", who="Mira", amount=1)
    narrator = family.narrator()

    def lose_the_answer(route):
        if "do=settle" not in route.request.url:
            family.remote.request(route.request.url, route.request.post_data.encode())
        route.abort()

    narrator.route(TAPS, lose_the_answer)
    button(narrator, "Undo", exact=False).click()
    lose(narrator, 5)
    narrator.unroute(TAPS)
    expect(notice(narrator)).to_have_text(
        "“Undo: Mira takes 1 damage” and “Damage to Theo: 5” counted.", use_inner_text=True
    )


def test_words_about_a_full_disk_stay_until_something_is_saved(family):
    narrator = family.narrator()
    told = {signature.HEADER: "1", "HX-Trigger": json.dumps({"told": {"text": "No room."}})}
    narrator.route(TAPS, lambda route: route.fulfill(status=507, headers=told), times=1)
    hit_theo(narrator)
    expect(notice(narrator)).to_contain_text("No room.")
    family.remote.tap("eyes_up", on=1)
    expect(notice(narrator)).not_to_contain_text("No room.")
    button(narrator, "Try again").click()
    expect_hp(narrator, "Theo", 15)


def test_a_refusal_is_told_even_if_its_button_has_gone(family, wifi):
    family.remote.tap("ask", who="Mira", stat="keen", dc=12)
    mira, held = family.child("Mira"), []
    mira.route(TAPS, lambda route: held.append(route))
    button(roll(mira), "15").click()
    family.remote.answer(die=3)
    expect(roll(mira)).to_have_count(0)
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


def tap_twice(page, control):
    """The page's clock stands still, so a slow machine can't stretch the gap. Only one is sent."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    with page.expect_response(TAPS):
        page.mouse.click(*spot)
    expect(page.locator(".htmx-request")).to_have_count(0)
    pause()
    sent = []
    page.on("request", lambda request: "/tap/" in request.url and sent.append(request.url))
    assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('button')", spot)
    page.mouse.click(*spot)
    page.evaluate("delete performance.now")
    expect(page.locator("[aria-disabled], .htmx-request")).to_have_count(0)
    assert sent == []


def test_a_second_im_done_does_not_skip_the_next_hero(family):
    family.remote.tap("next_turn")
    for name in ("Mira", "Theo"):
        family.remote.in_pictures(name)
    tablet = family.child("Mira")
    tablet.get_by_role("link", name="Add another hero").click()
    button(tablet, "Theo").click()
    tablet.get_by_role("tab", name="Mira").click()
    tap_twice(tablet, button(tablet, "I'm done"))
    expect(card(tablet, "Theo")).to_have_attribute("aria-current", "true")
    button(tablet, "I'm done").click()
    expect(card(tablet, "Rowan")).to_have_attribute("aria-current", "true")


def test_a_second_oops_waits_until_the_first_has_been_seen(family):
    mira = family.child("Mira")
    for _ in range(2):
        family.remote.tap("ask", who="Mira", stat="keen", dc=12)
    for face in (15, 16):
        button(roll(mira), str(face)).click()
        expect(mira.get_by_role("log")).to_contain_text(f"{face} + 0")
    tap_twice(mira, button(mira, "Oops"))
    expect(mira.get_by_role("log")).to_contain_text("Something was taken back.")
    expect(mira.get_by_role("log")).to_contain_text("15 + 0")


def test_the_narrators_second_tap_does_not_answer_the_next_question(family):
    family.remote.tap("ask", who=["Mira", "Theo"], stat="keen", dc=12)
    narrator = family.narrator()
    tap_twice(narrator, button(roll(narrator).first, "15"))
    assert len(family.remote.export()["table"]["rolls"]) == 1
