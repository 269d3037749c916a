"""Finds things on a WebKit screen by role and name, taps them, and waits for what follows.

A name is matched whole, or by its start if it ends with "…": `screen.button("Next turn…")`.
"""

import time

from selenium.common import exceptions
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

from .family import TWO_TAPS_SECONDS

PATIENCE_SECONDS = 30
# Elements that have a role without saying so. These only narrow the search: WebKit decides.
TAGS = {
    "article": "article",
    "button": "button, summary",
    "checkbox": "[type=checkbox]",
    "dialog": "dialog",
    "group": "fieldset, details",
    "heading": "h1, h2, h3, h4",
    "link": "a",
    "listitem": "li",
    "meter": "meter",
    "radio": "[type=radio]",
    "region": "section",
    "spinbutton": "[type=number]",
    "status": "output",
    "textbox": "input, textarea",
}
SHOWN = """return [...arguments[0].querySelectorAll(arguments[1])]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))"""
# The page changes under the test, and the next look may find it settled.
NOT_YET = (
    AssertionError,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.NoSuchFrameException,
    exceptions.StaleElementReferenceException,
)


def eventually(check):
    """Repeats `check` until it raises nothing, and returns its result."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return check()
        except NOT_YET:
            if time.monotonic() > deadline:
                raise
        time.sleep(0.1)


def _is_called(element, name):
    label = " ".join(element.accessible_name.split())
    return label.startswith(name[:-1]) if name.endswith("…") else label == name


class Part:
    """Looked for afresh at each use, so it outlives updates of the page."""

    def __init__(self, within, role, name):
        self.screen, self.within, self.role, self.name = within.screen, within, role, name

    def __repr__(self):
        return f"{self.within!r} > {self.role} {self.name or ''}".strip()

    def all(self):
        selector = f"[role={self.role}], {TAGS.get(self.role, ':not(*)')}"
        return [
            element
            for within in self.within.all()
            for element in self.screen.run(SHOWN, within, selector)
            if (self.name is None or _is_called(element, self.name))
            and element.aria_role == self.role
        ]

    def one(self):
        found = self.all()
        assert len(found) == 1, f"Found {len(found)} of {self}"
        return found[0]

    def find(self, role, name=None):
        return Part(self, role, name)

    def button(self, name):
        return self.find("button", name)

    def card(self, name):
        return self.find("article", name)

    def tap(self):
        """One real click, late enough that the page can't take it for a bounce of the last."""
        time.sleep(max(0, self.screen.tapped + TWO_TAPS_SECONDS - time.monotonic()))

        def click():
            element = self.one()
            assert element.is_enabled(), f"{self} is disabled"
            assert not element.get_dom_attribute("aria-disabled"), f"{self} is waiting"
            # The driver's own scrolling stops short on a page with scroll-padding.
            self.screen.run("arguments[0].scrollIntoView({ block: 'nearest' })", element)
            element.click()

        eventually(click)
        self.screen.tapped = time.monotonic()

    def type(self, words):
        eventually(self.one).send_keys(words)

    def words(self):
        return " ".join(
            word for one in self.all() for word in one.get_property("innerText").split()
        )

    def _becomes(self, true, otherwise):
        def check():
            assert true(), f"{self} {otherwise}. It says: {self.words()!r}"

        eventually(check)

    def appears(self):
        eventually(self.one)

    def goes(self):
        self._becomes(lambda: not self.all(), "is still there")

    def says(self, words):
        self._becomes(lambda: words in self.words(), f"never said {words!r}")

    def stops_saying(self, words):
        self._becomes(lambda: words not in self.words(), f"still says {words!r}")

    def has(self, attribute, value):
        def check():
            found = self.one().get_dom_attribute(attribute)
            assert found == str(value), f"{self} has {attribute}={found}, not {value}"

        eventually(check)


class Screen(Part):
    """One device's whole page."""

    def __init__(self, driver, origin):
        self.screen, self.driver, self.origin, self.tapped = self, driver, origin, 0
        self.panel, self.roll = self.find("dialog"), self.find("group", "Roll…")

    def __repr__(self):
        return self.driver.current_url

    def all(self):
        return self.driver.find_elements(By.TAG_NAME, "body")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def finds(self, script, *arguments):
        """Waits until `script` returns something true."""
        self._becomes(lambda: self.run(script, *arguments), f"never found that {script}")

    def go(self, path):
        self.driver.get(self.origin + path)
        assert self.run("return [location.origin, isSecureContext]") == [self.origin, False]
        return self

    def resize(self, size):
        """`size` is the page's, without the browser's own bar."""
        width, height = size
        window, page = self.driver.get_window_size(), self.run("return innerHeight")
        wanted = {"width": width, "height": height + window["height"] - page}
        if wanted != window:  # the driver would wait for ever for a change
            self.driver.set_window_size(**wanted)
        self.finds(f"return innerWidth === {width} && innerHeight === {height}")
        return self

    def drag(self, points):
        """Presses at the first point of the page, and lets go at the last."""
        actions = ActionBuilder(self.driver, duration=10)
        first, *others = [(round(x), round(y)) for x, y in points]
        actions.pointer_action.move_to_location(*first).pointer_down()
        for point in others:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def has_hp(self, name, value):
        self.card(name).find("meter", "HP").has("aria-valuenow", value)
