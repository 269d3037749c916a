"""Every update goes in through htmx's swap, and a seldom-opened panel is an hx-get."""

import pytest
from playwright.sync_api import expect

from tests.harness.family import button, card, expect_hp, hp, panel, use

POLLS, PANELS = "**/poll/", "**/panel/**"
# With `vetoed`, htmx is told to leave the cards alone, so any change to them came another way.
WATCH = """
    window.swapped = [];
    document.addEventListener("htmx:oobBeforeSwap", (event) => {
        if (!event.target.closest("#cards")) return;
        swapped.push(event.target.getAttribute("aria-label"));
        if (window.vetoed) event.preventDefault();
    });
"""


def narrator_with(family, *, socket, polls):
    page = family.device()
    page.add_init_script(WATCH)
    if not socket:
        page.route_web_socket("**/socket/*", lambda socket: socket.close())
    if not polls:
        page.route(POLLS, lambda route: route.abort())
    return family.narrator(page=page)


@pytest.mark.parametrize("way", ["a tap's answer", "a socket's frame", "a catch-up"])
def test_an_update_goes_in_through_htmxs_swap_and_no_other_way(family, way):
    page = narrator_with(family, socket=way == "a socket's frame", polls=way == "a catch-up")

    def hit_theo(amount):
        if way == "a tap's answer":
            use(page, "Theo", "Damage", amount)
        else:
            family.remote.tap("damage", who="Theo", amount=amount)
        expect(page.get_by_role("log")).to_contain_text(f"takes {amount} damage")

    hit_theo(3)
    expect_hp(page, "Theo", 17)
    assert page.evaluate("swapped") == ["Theo"]
    page.evaluate("window.vetoed = true")
    hit_theo(5)
    assert hp(page, "Theo").get_attribute("aria-valuenow") == "17"


def test_an_answer_is_swapped_in_even_if_its_button_has_gone(family):
    narrator, held = narrator_with(family, socket=False, polls=False), []
    narrator.route("**/tap/*", lambda route: held.append(route))
    button(card(narrator, "Theo"), "Damage").click()
    button(panel(narrator), "5").click()
    narrator.keyboard.press("Escape")
    expect(narrator.locator("#panel-body")).to_be_empty()
    held[0].continue_()
    expect_hp(narrator, "Theo", 15)


def test_a_panel_that_cannot_be_fetched_says_so_and_opens_the_next_time(family):
    narrator = family.narrator()
    for fail in (lambda route: route.abort(), lambda route: route.fulfill(body="<h2>Log in</h2>")):
        narrator.route(PANELS, fail, times=1)
        button(narrator, "Menu").click()
        expect(panel(narrator)).to_contain_text("Please try again.")
        narrator.keyboard.press("Escape")
    button(narrator, "Menu").click()
    expect(button(panel(narrator), "Turn order")).to_be_visible()


def test_a_slow_panel_gives_way_to_the_one_that_was_asked_for_since(family):
    narrator, held = family.narrator(), []
    narrator.route(PANELS, lambda route: held.append(route), times=1)
    with narrator.expect_event("requestfailed", lambda request: "/panel/menu/" in request.url):
        button(narrator, "Menu").click()
        button(card(narrator, "Theo"), "Damage").click()
    expect(panel(narrator)).to_contain_text("Damage to Theo")


def test_a_fetched_panel_follows_the_game_also_after_an_update_that_it_missed(family):
    narrator = family.narrator()
    button(card(narrator, "Frostfang Wolf"), "More").click()
    button(panel(narrator), "Correct", exact=False).click()
    field = panel(narrator).get_by_label("Set it to")
    field.fill("+2")
    narrator.route(PANELS, lambda route: route.abort(), times=1)
    family.remote.tap("damage", who="Frostfang Wolf", amount=3)
    expect(panel(narrator).get_by_role("radio", name="HP 37", exact=True)).to_be_attached()
    expect(field).to_be_focused()
    family.remote.tap("leave", who="Frostfang Wolf")
    expect(panel(narrator)).to_contain_text("The story has moved on.")
    expect(button(panel(narrator), "Set")).to_be_disabled()
    expect(field).to_have_value("+2")


def test_a_slow_panel_does_not_open_over_eyes_up(family):
    mira, held = family.child("Mira"), []
    mira.route(PANELS, lambda route: held.append(route))
    button(mira, "My backpack").click()
    family.remote.tap("eyes_up", on=1)
    expect(mira.get_by_text("Eyes up!")).to_be_visible()
    with mira.expect_response(PANELS):
        held[0].continue_()
    expect(mira.locator(".htmx-request")).to_have_count(0)
    expect(mira.locator("#panel")).to_be_hidden()
