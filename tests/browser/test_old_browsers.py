"""Old TVs and tablets, played by a Chromium with something taken away."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.family import PHONE, card
from tests.harness.server import ROOT

WITHOUT_CSS = "const real = CSS.supports; CSS.supports = (it) => !it.includes('%s') && real(it)"
LACKS = [
    "delete window.HTMLDialogElement",
    "delete Element.prototype.replaceChildren",
    "delete Array.prototype.at",
    "delete window.CSS",
    WITHOUT_CSS % "inset",
    WITHOUT_CSS % "aspect-ratio",
]


@pytest.fixture
def old(family):
    """Makes a device whose scripts are allowed to fail, as they will."""

    def device(script="", **options):
        page = family.device(**options).context.new_page()
        page.add_init_script(script)
        return page

    return device


def expect_only_the_message(page):
    message = page.get_by_role("alert").filter(has_text="too old")
    expect(message).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("article")).to_have_count(0)
    expect(page.get_by_role("button")).to_have_count(0)
    assert page.evaluate("document.styleSheets.length") == 0


def test_a_tv_that_lacks_anything_we_need_says_so(family, old):
    for lack in LACKS:
        tv = family.table(page=old(lack))
        expect_only_the_message(tv)
        tv.close()


def test_so_do_the_other_screens_and_they_hold_no_connection(family, old):
    narrator, mira, sockets = old(LACKS[0], size=PHONE), old(LACKS[0]), []
    for page in (narrator, mira):
        page.on("websocket", lambda socket: sockets.append(socket.url))
    expect_only_the_message(family.narrator(page=narrator))
    expect_only_the_message(family.child("Mira", page=mira))
    assert sockets == []


def test_so_does_one_that_cannot_read_our_scripts(family, old):
    tv = old()
    tv.route(
        re.compile(r"/js/tv-screen\b"),
        lambda route: route.fulfill(body="next ???= year", content_type="text/javascript"),
    )
    expect_only_the_message(family.table(page=tv))


def test_so_does_one_with_scripts_switched_off(family):
    tv = family.table(java_script_enabled=False)
    assert "until JavaScript is switched on" in tv.locator("body").inner_text()


def test_a_new_browser_hears_nothing_of_it(family):
    tv = family.table()
    expect(card(tv, "Mira")).to_be_visible()
    expect(tv.get_by_text("too old")).to_be_hidden()


def test_the_check_itself_has_no_syntax_that_an_old_browser_would_trip_on():
    source = (ROOT / "static/js/too-old.js").read_text()
    code = re.sub(r'"[^"\n]*"|//.*', '""', source)
    newer = r"=>|`|\?[.?]|\.\.\.|,\s*\)|catch\s*\{|\b(?:let|const|class|of|async|import|export)\b"
    assert "function" in code and re.findall(newer, code) == []
