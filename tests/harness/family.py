"""A family's devices, each a browser context of its own."""

import shutil
import time

from playwright.sync_api import expect

from .remote import Narrator

PHONE, TABLET, UPRIGHT, LAPTOP, TV = (390, 844), (1024, 768), (768, 1024), (1366, 768), (1920, 1080)
# Browsers treat 127.0.0.1 as secure, which home Wi-Fi is not. No other name resolves.
HOST = "laptop.local"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]
# The same engine without a window, whose toolbar would cost more than our page does.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
TWO_TAPS_SECONDS = 0.7


def launch(playwright):
    found = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    return playwright.chromium.launch(executable_path=found, args=FLAGS)


def pause():
    """Long enough that the next tap on the same spot is a new one."""
    time.sleep(TWO_TAPS_SECONDS)


def go_back(page):
    """Asked of the page. Just after a load, a busy Chromium may not yet know which page is its."""
    with page.expect_navigation():
        page.evaluate("history.back()")


def card(page, name):
    return page.get_by_role("article", name=name, exact=True)


def button(within, name, exact=True):
    return within.get_by_role("button", name=name, exact=exact)


def panel(page):
    return page.get_by_role("dialog")


def roll(page):
    return page.get_by_role("group", name="Roll")


def hp(page, name):
    return card(page, name).get_by_role("meter", name="HP")


def expect_hp(page, name, value, **options):
    expect(hp(page, name)).to_have_attribute("aria-valuenow", str(value), **options)


def use(page, name, opener, choice):
    """Two taps on a narrator's card, such as Damage and 5."""
    button(card(page, name), opener).click()
    button(panel(page), str(choice)).click()
    expect(panel(page)).to_have_count(0)


class Family:
    language = "en-US"  # of each device, unless it is given its own

    def __init__(self, browser, server, port=None):
        self.browser, self.server, self.contexts, self.errors = browser, server, [], []
        self.origin = f"http://{HOST}:{port or server.port}"
        self.remote = Narrator(server.origin).enter(server.link("Narrator"))

    def device(self, size=TABLET, **options):
        options.setdefault("locale", self.language)
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(viewport=viewport, base_url=self.origin, **options)
        context.set_default_timeout(15_000)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console",
            lambda line: "Content Security" in line.text and self.errors.append(line.text),
        )
        return page

    def narrator(self, size=LAPTOP, page=None, **options):
        page = page or self.device(size, **options)
        page.goto(self.server.link("Narrator").replace(self.server.origin, self.origin))
        return page

    def child(self, name, size=TABLET, page=None, **options):
        page = page or self.device(size, **options)
        page.goto(f"/join/?code={self.remote.codes()[0]}")
        button(page, name).click()
        page.wait_for_url("**/hero/")
        return page

    def table(self, size=TV, page=None, **options):
        page = page or self.device(size, **options)
        page.goto(f"/join/?code={self.remote.codes()[1]}")
        return page

    def close(self):
        for context in self.contexts:
            context.close()
