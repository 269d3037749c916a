"""On a child's screen and the TV, nothing is cut, covered or broken in the middle of a word."""

import pytest
from playwright.sync_api import expect

from encounters.rules.troubles.book_conditions import BOOK
from tests.harness import scenes
from tests.harness.family import TABLET, button, card, panel

from .test_looks import check, panels

SMALL_PHONE, SMALL_TV = (360, 640), (960, 540)
BROKEN_WORDS = """() => {
    const broken = new Set(), scope = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const unseen = ".quiet, .tv .many .word, .crowd .word, .friend .offer small";
        if (text.parentElement.closest(unseen)) continue;
        for (const { 0: word, index } of text.data.matchAll(/\\p{L}{2,}/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map((box) => box.top));
            if (lines.size > 1) broken.add(word);
        }
    }
    return [...broken];
}"""
IS_WHOLE = "(words) => words.scrollHeight <= words.clientHeight + 1"
OVERLAP = """() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    return box(".me").bottom - box(".strip").top;
}"""


def test_a_long_result_is_whole_and_friends_never_cover_ones_own_card(family):
    remote = family.remote
    tortoise = remote.library()["Thornback Tortoise"]
    remote.tap("add_creature", creature=tortoise, corrupted=1, copies=5)
    scenes.under_everything(remote, "Rowan")
    remote.tap("next_turn")
    mira = family.child("Mira", TABLET)
    button(mira, "Befriend").click()
    panel(mira).get_by_label("Thornback Tortoise 1").check()
    button(panel(mira), "20").click()
    result = mira.get_by_role("log").locator("p")
    expect(result).to_contain_text("a heart fills")
    mira.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert result.evaluate(IS_WHOLE) and mira.evaluate(OVERLAP) <= 0
    mira.set_viewport_size({"width": 360, "height": 640})
    assert result.evaluate(IS_WHOLE)

    hand = mira.locator("#stage")
    top = hand.evaluate("(stage) => stage.offsetTop")
    remote.tap("give_hope", who="Theo")
    expect(result).to_contain_text("Theo gets")
    assert hand.evaluate("(stage) => stage.offsetTop") == top


@pytest.mark.parametrize("language", ["de", "fr"])
def test_no_word_is_broken_on_a_small_phone(family, language):
    remote, broken = family.remote, set()
    family.language = language
    remote.in_pictures("Theo")
    remote.tap("next_turn")
    mira, theo = family.child("Mira", SMALL_PHONE), family.child("Theo", SMALL_PHONE)
    expect(card(mira, "Mira")).to_have_attribute("aria-current", "true")
    for _ in panels(mira):
        mira.evaluate("document.documentElement.classList.add('can-speak')")
        broken |= set(mira.evaluate(BROKEN_WORDS))
    for count, rule in enumerate(BOOK.applicable, 1):
        broken |= {*mira.evaluate(BROKEN_WORDS), *theo.evaluate(BROKEN_WORDS)}
        remote.tap("apply", who=["Mira", "Theo"], condition=rule.id)
        for page in (mira, theo):
            expect(card(page, "Mira").locator(".chip")).to_have_count(count)
    remote.tap("correct", who="Mira", number="specks", value=3)
    for page in (mira, theo):
        expect(card(page, "Mira").locator(".chip")).to_have_count(count + 1)
        broken |= set(page.evaluate(BROKEN_WORDS))
    check(mira, 64, "under everything", axe=False)
    for chip in card(mira, "Mira").locator(".chip").all():
        mira.evaluate("(address) => tales.open(address)", address := chip.get_attribute("hx-get"))
        expect(mira.locator("#panel-body")).to_have_attribute("data-address", address)
        broken |= set(mira.evaluate(BROKEN_WORDS))
    assert not broken


def test_a_crowd_stays_on_a_small_tv(family):
    remote, family.language = family.remote, "de"
    for animal in scenes.ANIMALS:
        remote.add_hero(animal.title(), animal)
    library = remote.library()
    for name in ("Thornback Tortoise", "Honey Hopper"):
        remote.tap("add_creature", creature=library[name], copies=3)
    remote.tap("new_creature", called="Imp", hp=3)
    remote.tap("apply", who=["Mira", "Theo", "Imp"], condition="stuck")
    remote.tap("next_turn")
    tv = family.table(SMALL_TV)

    def fits(count):
        expect(tv.get_by_role("article")).to_have_count(count)
        tv.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        for one in tv.locator("article, #notes > *, .beat").all():
            expect(one).to_be_in_viewport(ratio=0.99, timeout=1000)
        check(tv, 44 if count <= 15 else 0, f"{count} on a small TV", axe=False)
        assert not tv.evaluate(BROKEN_WORDS)

    fits(15)
    for rule in ("charmed", "frozen"):
        remote.tap("apply", who=list(remote.keys()), condition=rule)
    expect(card(tv, "Imp").locator(".chip")).to_have_count(3)
    fits(15)
    remote.tap("new_creature", called="Elf", hp=3, copies=9)
    remote.tap("pause")
    expect(tv.locator(".recap")).to_be_visible()
    fits(24)
