"""The storybook on a child's tablet, as a file, and on paper."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.harness.books import two_tales
from tests.harness.family import PHONE, TABLET, UPRIGHT, button, go_back
from tests.harness.words import said

from .test_looks import LOOKS, check
from .test_voice import CLOUD, LOCAL, SPEECH

SWIPE = """(main, [from, to]) => {
    for (const [type, clientX] of [["touchstart", from], ["touchend", to]]) {
        const touches = [new Touch({ identifier: 1, target: main, clientX, clientY: 300 })];
        main.dispatchEvent(new TouchEvent(type, { touches, changedTouches: touches }));
    }
}"""


@pytest.fixture
def book(family):
    two_tales(family.server, family.remote)
    return f"{family.remote.party}storybook/"


def reader(family, voices):
    page = family.device(has_touch=True)
    page.add_init_script(SPEECH % json.dumps(voices))
    family.child("Mira", page=page).get_by_role("link", name="Our storybook").click()
    return page


def tap(page, control):
    page.keyboard.press("Shift")  # stands for the time between two real taps
    control.click()


def turn(page, way="Turn the page"):
    before = page.url
    tap(page, button(page, way))
    page.wait_for_url(lambda address: address != before and "#" in address)


def heard(page):
    """The next thing that is said, to its end."""
    page.wait_for_function("() => spoken.length")
    return page.evaluate("() => { speechSynthesis.cancel(); return spoken.shift()[1]; }")


def test_a_child_hears_a_tale_from_the_cover_to_its_end_and_goes_back_to_the_game(family, book):
    mira = reader(family, [CLOUD, LOCAL])
    tap(mira, button(mira, "Read it to me"))
    assert re.match("The tales of .* Written by .*Mira", heard(mira))
    turn(mira)
    assert "And then what happened?" in heard(mira)
    turn(mira)
    tales = mira.locator(".tale")
    for title in tales.all_inner_texts():
        assert heard(mira) == title
        expect(mira.locator(".being-read")).to_have_text(title)

    title = tales.first.inner_text()
    tap(mira, tales.first)
    mira.wait_for_url("**/tales/**")
    told = []
    while not mira.url.endswith("#contents"):
        told.append(heard(mira))
        expect(mira.locator("main > :visible")).to_have_count(1)
        turn(mira)
    assert told[0].startswith(title) and told[-1] == "The end, for now."
    assert "Chapter 2." in told and any("Bat" in page for page in told)
    tap(mira, mira.get_by_role("link", name="Back to the table"))
    mira.wait_for_url("**/hero/")


def test_the_voice_stops_for_a_tap_and_for_eyes_up_and_asks_for_the_floor(family, book):
    mira = reader(family, [LOCAL])
    speaker = button(mira, "Read it to me")

    def is_speaking(whether):
        mira.wait_for_function("(whether) => speechSynthesis.speaking === whether", arg=whether)

    with mira.expect_request("**/floor/"):
        tap(mira, speaker)
    is_speaking(True)
    family.remote.tap("eyes_up", on=1)
    expect(mira.get_by_text("Eyes up!")).to_be_visible()
    is_speaking(False)
    family.remote.tap("eyes_up")
    turn(mira)
    is_speaking(True)
    tap(mira, speaker)
    expect(speaker).to_have_attribute("aria-pressed", "false")
    is_speaking(False)
    assert len(mira.evaluate("spoken")) == 2


def test_with_no_voice_the_pages_turn_and_keep_their_place(family, book):
    mira = reader(family, [CLOUD])
    expect(button(mira, "Turn back")).to_be_disabled()
    expect(button(mira, "Read it to me")).to_have_count(0)
    mira.goto(f"{book}2/")
    page = mira.locator("main > :visible")
    mira.get_by_role("main").evaluate(SWIPE, [600, 300])
    expect(page).to_contain_text("Bat")
    mira.reload()
    expect(page).to_contain_text("Bat")
    tap(mira, mira.get_by_role("link", name="Back to the table"))
    mira.wait_for_url("**/hero/")
    go_back(mira)
    expect(page).to_contain_text("Bat")
    turn(mira, "Turn back")
    turn(mira, "Turn back")
    expect(mira.locator("main > :last-child")).to_be_visible()
    assert f"{book}1/#" in mira.url


def test_a_long_page_is_all_in_sight_on_a_tablet(family):
    family.remote.tap("read_out", words="They went on, and on, and on.\n\n" * 17 + "Home!")
    family.remote.tap("damage", who="Theo", amount=1)
    mira = family.child("Mira")
    mira.goto(f"{family.remote.party}storybook/1/")
    last_words = mira.get_by_text("Home!")
    while not last_words.is_visible():
        turn(mira)
    expect(last_words).to_be_in_viewport(ratio=1)


@LOOKS
def test_every_kind_of_page_fits_and_can_be_read(family, book, theme, language):
    family.language = language
    mira = family.device(color_scheme=theme)
    mira.add_init_script(SPEECH % json.dumps([LOCAL | {"lang": language}]))
    family.child("Mira", page=mira)
    pages = ("#1", "#2", "#contents", *(f"tales/3/1/#{n}" for n in (1, 2, 3)), "tales/3/2/#last")
    for width, height in ((360, 640), UPRIGHT if language == "en" else (844, 390), TABLET):
        mira.set_viewport_size({"width": width, "height": height})
        for address in pages:
            mira.goto(book + address)
            check(mira, 64, f"{address} at {width}", axe=width == 360)

    narrator = family.narrator(PHONE, color_scheme=theme)
    narrator.goto(book)
    narrator.get_by_text(said(language, "Write the children's names and a dedication")).click()
    check(narrator, 44, "the whole book")
    narrator.goto(f"{book}cover/")
    check(narrator, 44, "the cover's form")


def test_the_file_opens_with_no_server_and_prints(family, book, tmp_path):
    narrator = family.narrator(PHONE)
    narrator.goto(book)
    assert not narrator.locator("[loading=lazy]").count()
    with narrator.expect_download() as saved:
        narrator.get_by_role("link", name="Save the whole book to send").click()
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)

    granny = family.device(PHONE, offline=True, java_script_enabled=False)
    fetched = []
    granny.on("request", lambda request: fetched.append(request.url))
    granny.goto(file.as_uri())
    assert fetched == [file.as_uri()]
    leaves = narrator.locator(".leaf").all_inner_texts()
    assert leaves and granny.locator(".leaf").all_inner_texts() == leaves
    expect(granny.locator(".cast img")).to_have_css("content", re.compile("data:image/webp"))
    for paper in ("A4", "Letter"):
        pdf = granny.pdf(format=paper)
        assert 3 < len(re.findall(rb"/Type /Page\b", pdf)) <= len(leaves) + 3
        assert b"Fredoka" in pdf and b"/Subtype /Image" in pdf

    # The checks are scripts.
    checked = family.device(PHONE)
    checked.goto(file.as_uri())
    check(checked, 44, "the file")
