"""The table's sounds, and the button that says whether there will be any."""

from playwright.sync_api import expect

from tests.harness.family import button, card, pause

# Counts notes, and holds sound back until a tap: to Chromium, a test's own scripts count as one.
SPEAKERS = """
    window.notes = 0;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
    let tapped = false;
    addEventListener("click", () => (tapped = true), true);
    window.AudioContext = class extends AudioContext {
        constructor() { super(); this.state = "suspended"; window.audio = this; }
        state;
        async resume() { if (tapped) setTimeout(() => this.become("running")); }
        become(state) { this.state = state; this.dispatchEvent(new Event("statechange")); }
    };
"""


def listening(family):
    page = family.device()
    page.add_init_script(SPEAKERS)
    return page


def expect_silent(tv, silent):
    expect(button(tv, "Mute")).to_have_attribute("aria-pressed", str(silent).lower())


def notes_after_turn(family, page, up):
    family.remote.tap("next_turn")
    expect(card(page, up)).to_have_attribute("aria-current", "true")
    return page.evaluate("notes")


def test_one_tap_gives_sound_and_the_next_mutes(family):
    tv = family.table(page=listening(family))
    expect_silent(tv, True)
    assert notes_after_turn(family, tv, "Mira") == 0
    button(tv, "Mute").click()
    expect_silent(tv, False)
    assert notes_after_turn(family, tv, "Theo") == 2
    pause()
    button(tv, "Mute").click()
    expect_silent(tv, True)
    assert notes_after_turn(family, tv, "Rowan") == 2

    tv.reload()
    tv.get_by_role("heading", level=1).click()
    assert notes_after_turn(family, tv, "Starling") == 0
    expect_silent(tv, True)


def test_the_button_follows_a_browser_that_gives_sound_and_takes_it_away(family):
    tv = family.table(page=listening(family))
    tv.get_by_role("heading", level=1).click()
    expect_silent(tv, False)
    tv.evaluate("audio.become('interrupted')")
    expect_silent(tv, True)
    button(tv, "Mute").click()
    expect_silent(tv, False)
    assert notes_after_turn(family, tv, "Mira") == 2


def test_a_childs_tablet_makes_no_sound(family):
    mira = family.child("Mira", page=listening(family))
    mira.get_by_role("heading", level=1).click()
    assert notes_after_turn(family, mira, "Mira") == 0
