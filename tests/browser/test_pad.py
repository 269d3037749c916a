"""The drawing pad, under real touches."""

import json
import time

from playwright.sync_api import expect

from tests.harness import pad
from tests.harness.family import PHONE, TABLET, UPRIGHT, button, card, panel, pause
from tests.harness.pad import BLANK, CORNER, MIDDLE, ON_THE_RING, RED, RING, YELLOW
from tests.harness.words import said

from .test_looks import LOOKS, SIZES, check
from .test_voice import LOCAL, SPEECH


class Pad:
    def __init__(self, family, size=TABLET, **options):
        self.page = page = family.device(size, has_touch=True, **options)
        page.add_init_script(SPEECH % json.dumps([LOCAL]))
        family.child("Mira", page=page)
        page.locator("[hx-get^='panel/look-']").click()
        panel(page).get_by_role("link").click()
        page.wait_for_url("**/pad/*")
        self.screen = page.context.new_cdp_session(page)

    def touch(self, kind, *fingers):
        """Each finger is its number and its point."""
        box = self.page.locator("#sheet").bounding_box()
        spots = pad.on_screen(box, [point for _, point in fingers])
        points = [{"id": n, "x": x, "y": y} for (n, _), (x, y) in zip(fingers, spots, strict=True)]
        self.screen.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )

    def draw(self, *points, resting=()):
        self.touch("Start", *resting, (0, points[0]))
        for point in points[1:]:
            self.touch("Move", *resting, (0, point))
        self.touch("End")

    def tap(self, name):
        pause()
        button(self.page, name).tap()

    def colours(self, *points):
        return [self.page.evaluate(pad.COLOUR_AT, point) for point in points]

    def send(self, what):
        self.tap("Send my drawing")
        assert self.page.evaluate(pad.WORDS_IN_SIGHT) == []
        self.tap(what)

    def tells(self, words):
        expect(self.page.get_by_role("status").locator("p:visible")).to_contain_text(words)
        assert self.page.evaluate(pad.WORDS_IN_SIGHT) == []
        self.page.wait_for_function("(words) => spoken.at(-1)?.[1].includes(words)", arg=words)


def test_a_tablet_draws_a_hero_who_is_on_the_tv_once_allowed(family):
    mira, narrator, tv = Pad(family), family.narrator(PHONE), family.table()
    mira.tap("Send my drawing")
    mira.tells("still empty")
    mira.draw(*RING)
    mira.tap("Fill with colour")
    mira.tap("Yellow")
    mira.draw(MIDDLE)
    assert mira.colours(ON_THE_RING, MIDDLE, CORNER) == [RED, YELLOW, BLANK]
    mira.send("It's me, Mira")
    mira.tells("will look at it soon")

    expect(narrator.get_by_text("Mira drew a new look.")).to_be_visible()
    button(narrator, "Look closer").click()
    address = panel(narrator).get_by_role("img").get_attribute("src")
    tv.reload()
    assert address not in tv.content()
    button(panel(narrator), "Allow").click()
    drawn = card(tv, "Mira").locator(f"img[src='{address}']")
    expect(drawn).to_be_visible()
    expect(drawn).not_to_have_js_property("naturalWidth", 0)
    mira.tells("Hooray")
    assert mira.colours(MIDDLE) == [YELLOW]


def test_the_drawing_stays_on_the_pad_whatever_happens(family):
    mira, narrator = Pad(family), family.narrator()
    page = mira.page
    mira.touch("Start", (1, CORNER))
    mira.draw(*RING, resting=[(1, CORNER)])
    mira.tap("Eraser")
    mira.draw(ON_THE_RING)
    assert mira.colours(RING[0], ON_THE_RING, CORNER) == [RED, BLANK, BLANK]
    mira.tap("A fresh sheet")
    page.set_viewport_size({"width": UPRIGHT[0], "height": UPRIGHT[1]})
    page.reload()
    for wanted in ([BLANK, BLANK], [RED, BLANK]):
        assert mira.colours(RING[0], ON_THE_RING) == wanted
        mira.tap("Undo")

    page.route("**/pad/", lambda route: route.abort(), times=1)
    mira.send("A treasure")
    mira.tells("Your drawing is safe here")
    mira.send("A treasure")
    mira.tells("will look at it soon")
    page.reload()
    mira.send("A creature")
    expect(narrator.get_by_text("Mira drew a creature.")).to_be_visible()
    mira.tells("will look at it soon")
    button(narrator, "No").click()
    mira.tells("Not this time")
    expect(button(narrator, "Look closer")).to_have_count(0)
    page.reload()
    assert mira.colours(RING[0], ON_THE_RING) == [RED, RED]

    mira.tap("Send my drawing")
    family.remote.tap("eyes_up", on=1)
    expect(page.get_by_role("dialog")).to_have_text("Eyes up! Listen to the story.")


def test_a_bouncing_finger_sends_once_and_leaves_no_dot(family):
    mira, narrator = Pad(family), family.narrator()
    mira.draw(CORNER)
    mira.tap("Send my drawing")
    box, sheet = button(mira.page, "A creature").bounding_box(), "sheet.toDataURL()"
    ((x, y),), before = pad.on_screen(box, [MIDDLE]), mira.page.evaluate(sheet)
    now = time.time()  # both taps are stamped with it, however slow the machine is
    for _ in range(2):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": now}
            mira.screen.send("Input.dispatchTouchEvent", touch)
        expect(panel(mira.page)).to_have_count(0)
    expect(button(narrator, "Look closer")).to_have_count(1)
    assert mira.page.evaluate(sheet) == before


@LOOKS
def test_the_pad_and_the_narrators_line_fit_every_screen(family, theme, language):
    family.language = language
    mira = Pad(family, color_scheme=theme)
    mira.draw(MIDDLE)
    for what in ("the pad", "what it is"):
        for width, height in [*SIZES, (844, 330)]:
            mira.page.set_viewport_size({"width": width, "height": height})
            check(mira.page, 64, f"{what} at {width} by {height}", axe=width == 360)
            outside = """[...document.querySelectorAll("#pad :is(a, button, canvas)")].some(
                (one) => one.getBoundingClientRect().bottom > innerHeight)"""
            assert not mira.page.evaluate(outside), (width, height)
        if what == "the pad":
            mira.tap(said(language, "Send my drawing"))
    mira.tap(said(language, "A creature"))
    narrator = family.narrator(color_scheme=theme)
    closer = button(narrator, said(language, "Look closer"))
    expect(closer).to_be_visible()
    for width, height in (TABLET, (360, 640)):
        narrator.set_viewport_size({"width": width, "height": height})
        check(narrator, 44, f"a drawing waits at {width}", axe=width == 360)
    closer.click()
    check(narrator, 44, "a closer look")
