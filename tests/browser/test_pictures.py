"""A child who reads nothing: every control is found by its drawing, and a face by its number."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.harness import scenes
from tests.harness.family import button, card, expect_hp, panel
from tests.harness.server import wait_for

from .test_looks import check, panels
from .test_voice import LOCAL, voice

WOLF = "Frostfang Wolf"
# Each line takes a moment to say, and is noted with its start and its end.
SPEECH = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => %s,
        cancel() { if (this.speaking) spoken.at(-1).end = Date.now(); this.speaking = false; },
        speak({ text, lang }) {
            this.speaking = true;
            spoken.push({ text, lang, start: Date.now() });
            clearTimeout(this.timer);
            this.timer = setTimeout(() => this.cancel(), 400);
        },
    } });
"""


class Reader:
    """Of pictures."""

    def __init__(self, page):
        self.page = page

    def scope(self):
        return panel(self.page) if panel(self.page).count() else self.page.locator("#stage")

    def drawn(self, *pictures):
        found = self.scope().locator("button:enabled, label").locator("visible=true")
        for picture in pictures:
            found = found.filter(has=self.page.locator(f'use[href$="-{picture}"]'))
        return found

    def press(self, control):
        self.page.keyboard.press("Shift")  # stands for the time between two real taps
        control.click()
        expect(self.page.locator(".htmx-request")).to_have_count(0)

    def taps(self, *steps):
        for step in steps:
            if isinstance(step, int):
                self.press(self.scope().locator(f'.pad [value="{step}"]'))
                continue
            expect(self.drawn(*step.split())).to_have_count(1)
            assert (
                self.scope().locator(".offer, .targets .pick").locator("visible=true").count() <= 6
            )
            self.press(self.drawn(*step.split()))

    def sees(self, *pictures, die=None):
        said = self.page.locator("#said")
        for picture in pictures:
            expect(said.locator(f'use[href$="-{picture}"]').first).to_be_attached()
        if die:
            expect(said.locator(".landed")).to_have_text(str(die))
        expect(said).to_be_in_viewport()


@pytest.fixture
def mira(family):
    family.remote.in_pictures("Mira")
    family.remote.tap("next_turn")
    return Reader(family.child("Mira"))


def her_turn_again(remote, stuck=()):
    remote.tap("end_scene", chose_companions=1)
    if stuck:
        remote.tap("apply", who=stuck, condition="stuck")
    remote.tap("add_creature", creature=remote.library()[WOLF])
    remote.tap("start")


def test_a_turn_of_each_kind(family, mira):
    remote, page = family.remote, mira.page
    mira.taps("attack", 19)
    mira.sees("yes", "attack", "wolf", die=19)
    mira.taps(5)
    mira.sees("damage", "wolf", die=5)
    mira.taps("cards", "cake", "fox", "wand")
    mira.sees("heal", "fox")
    mira.taps("done")
    expect(card(page, "Theo")).to_have_attribute("aria-current", "true")

    for edge, faces, kept, outcome in (
        ("advantage", (17, 4), 17, "kind-heart"),
        ("disadvantage", (17, 4), 4, "miss"),
    ):
        her_turn_again(remote)
        remote.tap("give_edge", who="Mira", edge=edge)
        expect(card(page, "Mira").locator('use[href^="#icons-keep-"]')).to_be_attached()
        mira.taps("befriend", *faces)
        mira.sees(outcome, die=kept)

    her_turn_again(remote, stuck=["Mira", "Theo"])
    mira.taps("escape", 18)
    mira.sees("yes", "fox", die=18)
    mira.taps("help", "pull_free bear")
    mira.sees("pull_free", "bear")
    mira.taps("idea")
    mira.sees("idea")

    her_turn_again(remote)
    remote.tap("correct", who="Rowan", number="specks", value=3)
    mira.taps("encourage hedgehog", "hug")
    mira.sees("sun", "hedgehog")

    her_turn_again(remote)
    mira.taps("cards", "backpack", "cake", "gift owl")
    mira.sees("cake", "owl")
    mira.taps("cards", "spark", "bear")
    mira.sees("inspired", "bear")

    her_turn_again(remote)
    remote.tap("correct", who="Mira", number="specks", value=3)
    mira.taps("courage", 20)
    mira.sees("sun", "fox")
    remote.tap("correct", who="Mira", number="specks", value=3)
    mira.taps("hope")
    mira.sees("sun", "fox")

    remote.tap("next_turn")
    remote.tap("apply", who="Mira", condition="frozen")
    mira.taps("describe", "look-sparkly")
    remote.tap("damage", who="Mira", amount=12)
    mira.taps(6, 2)
    mira.sees("miss", "overwhelmed", die=2)
    expect_hp(page, "Mira", 6)


def test_many_foes_come_a_few_at_a_time(family, mira):
    family.remote.tap("new_creature", called="Imp", hp=3, copies=6)
    family.remote.tap("add_creature", creature=family.remote.library()["Rune Wisp"])
    expect(card(mira.page, "Rune Wisp")).to_be_visible()
    mira.taps("befriend", "more", "wisp", 20)
    mira.sees("wisp")


@pytest.mark.parametrize("size", [(360, 640), (1024, 768)])
def test_it_fits_and_is_accessible(family, mira, size):
    remote, page = family.remote, mira.page
    page.set_viewport_size({"width": size[0], "height": size[1]})
    scenes.under_everything(remote, "Rowan")
    remote.tap("apply", who="Mira", condition="inspired")
    remote.tap("give_edge", who="Mira", edge="advantage")
    expect(page.get_by_text("Two dice").first).to_be_visible()
    check(page, 64, "the hand")
    for name in panels(page):
        check(page, 64, name, axe=name.startswith(("attack", "powers")))
    remote.tap("ask", who="Mira", stat="keen", dc=12)
    mira.taps(3)
    check(page, 64, "the second die")
    mira.taps(15)
    mira.sees("yes", die=15)
    check(page, 64, "how it went")


def test_each_target_is_named_aloud_and_so_is_the_one_picked(family):
    family.remote.in_pictures("Mira")
    family.remote.tap("new_creature", called="Buzz", hp=3)
    family.remote.tap("next_turn")
    page = family.device()
    page.add_init_script(SPEECH % json.dumps([LOCAL]))
    mira = Reader(family.child("Mira", page=page))
    mira.taps("befriend")
    page.wait_for_function(f"() => spoken.some(({{ text }}) => text.endsWith('{WOLF}. Buzz.'))")
    mira.taps("critter")
    page.wait_for_function("() => spoken.some(({ text }) => text.startsWith('Buzz. Roll'))")


def test_tablets_speak_one_at_a_time_and_a_shared_question_once(family):
    remote, tablets = family.remote, {}
    voices = {"Mira": [], "Theo": [LOCAL], "Rowan": [voice("Anna", "de-DE")], "Starling": [LOCAL]}
    for name, listed in voices.items():
        if name != "Starling":
            remote.in_pictures(name)
        page = family.device(locale="de-DE" if name == "Rowan" else "en-US")
        page.add_init_script(SPEECH % json.dumps(listed))
        tablets[name] = family.child(name, page=page)

    def heard(count):
        def lines():
            return [
                one | {"by": name}
                for name, page in tablets.items()
                for one in page.evaluate("spoken")
            ]

        wait_for(lambda: sum("end" in line for line in lines()) >= count, what=f"{count} lines")
        tablets["Mira"].wait_for_timeout(900)
        return sorted(lines(), key=lambda line: line["start"])

    remote.tap("ask", who=list(tablets), stat="keen", dc=12)
    (question,) = heard(1)
    assert question["by"] in ("Theo", "Rowan")
    remote.tap("apply", who="Theo", condition="tiny")
    remote.tap("apply", who="Rowan", condition="giggly")
    button(tablets["Starling"], "Read it to me").click()
    lines = heard(4)
    by = {line["by"]: line for line in lines[1:]}
    assert len(lines) == 4 and by["Theo"]["text"].startswith("I am as small as an acorn")
    assert by["Rowan"]["lang"] == "de-DE" and "tummy" not in by["Rowan"]["text"]
    assert all(one["end"] <= after["start"] for one, after in pairwise(lines))
