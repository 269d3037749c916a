"""A parent with a phone and real dice, whose taps are counted."""

import json

from playwright.sync_api import expect

from .family import PHONE, button, panel, roll
from .server import wait_for

IN_REACH = """control => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def name_heroes(narrator, *names):
    for number, name in enumerate(names, 1):
        narrator.get_by_role("group", name=f"Hero {number}").get_by_label("Name").fill(name)


class Parent:
    def __init__(self, page, *, scrolls=False):
        self.page, self.scrolls, self.taps = page, scrolls, 0
        self.script = page.get_by_role("region", name="The script")

    @classmethod
    def starting_the_adventure(cls, family, *heroes, size=PHONE):
        page = family.narrator(size)
        name_heroes(page, *heroes)
        button(page, "Start the adventure", exact=False).click()
        page.wait_for_url("**/party/**")
        family.remote.party = page.url.removeprefix(family.origin)
        return cls(page)

    def tap(self, control):
        """It has to be in reach as the screen stands, with no scrolling."""
        self.page.keyboard.press("Shift")  # stands for the time between two real taps
        expect(control).to_be_visible()
        assert self.scrolls or control.evaluate(IN_REACH), f"Out of reach: {control.text_content()}"
        self.taps += 1
        if control.get_attribute("hx-get"):
            control.click()
            expect(panel(self.page)).to_be_visible()
        else:
            with self.page.expect_response("**/tap/**") as answered:
                control.click()
            assert answered.value.status == 200, answered.value.headers["hx-trigger"]
            self.shows(json.loads(answered.value.headers["hx-trigger"])["told"].get("version", 0))
        expect(self.page.locator(".htmx-request")).to_have_count(0)

    def shows(self, version):
        """Waits for a version, which the socket brings."""
        shown = self.page.locator("#game")
        wait_for(lambda: int(shown.get_attribute("data-version")) >= version, what="the frame")

    def counting(self):
        """The taps since the last count."""
        taps, self.taps = self.taps, 0
        return taps

    @property
    def main_button(self):
        return self.script.locator("button.primary").first

    def cue(self, label):
        self.tap(button(self.script, label, exact=False))

    def roll(self, face):
        self.tap(button(roll(self.page).first, str(face)))

    def befriend(self, face):
        self.tap(button(self.page, "Befriend"))
        for foe in panel(self.page).get_by_role("radio").all()[:1] * self.scrolls:
            foe.check()  # which a child has to pick for themselves
        self.tap(button(roll(panel(self.page)), str(face)))
        expect(panel(self.page)).to_have_count(0)

    def next_beat(self, face):
        """Whatever the screen suggests: a roll's face, a turn, or the main button."""
        if roll(self.page).count():
            pad = roll(self.page).first
            self.roll(face if button(pad, "20").count() else 3)
        elif self.script.count():
            self.tap(self.main_button)
        elif button(self.page, "Play its turn").count():
            self.tap(button(self.page, "Play its turn"))
        elif button(self.page, "Befriend").count():
            self.befriend(face)
        else:
            self.tap(button(self.page, "Next turn", exact=False))
