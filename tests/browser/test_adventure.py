"""Our adventure, from an empty data folder to the printed book."""

import re

import pytest
from playwright.sync_api import expect

from encounters.tales.passages import in_english
from tests.harness.family import PHONE, Family, button, card, panel, pause, roll
from tests.harness.scenes import overnight
from tests.harness.server import Home

from .test_looks import check

ANSWERS = [
    "Counting my toes",
    "Wobble",
    "Bob",
    "La la la",
    "A hug",
    "Her laugh",
    "It had tea",
    "All",
]


@pytest.fixture
def newcomers(browser, tmp_path):
    with Home(tmp_path, first_run=True) as server:
        family = Family(browser, server)
        yield family
        family.close()
    assert family.errors == [] and "Traceback" not in server.output


def name_heroes(narrator, *names):
    for number, name in enumerate(names, 1):
        narrator.get_by_role("group", name=f"Hero {number}").get_by_label("Name").fill(name)


def test_three_taps_put_the_first_words_on_the_tv(newcomers):
    narrator = newcomers.narrator()
    name_heroes(narrator, "Mira", "Theo")
    button(narrator, "Start the adventure", exact=False).click()
    with narrator.context.expect_page() as opened:
        narrator.get_by_role("link", name="Open the table screen").click()
    button(narrator, "Begin the adventure", exact=False).click()
    for page in (opened.value, panel(narrator)):
        expect(page.get_by_text("One drizzly morning")).to_be_visible()
    expect(card(opened.value, "Mayor Bramblewick")).to_be_visible()


class Night:
    """A parent on a phone who plays every cue once, and two children who only ever Befriend."""

    def __init__(self, family):
        self.narrator = narrator = family.narrator(PHONE)
        name_heroes(narrator, "Mira", "Theo")
        button(narrator, "Start the adventure", exact=False).click()
        narrator.wait_for_url("**/party/**")
        self.remote, self.answers = family.remote, iter(ANSWERS)
        self.remote.party = narrator.url.removeprefix(family.origin)
        self.children = {name: family.child(name) for name in ("Mira", "Theo")}
        self.tv = family.table()

    def tap(self, page, control):
        """A key press stands for the time between two real taps."""
        page.keyboard.press("Shift")
        if control.get_attribute("hx-get"):
            control.click()
            return expect(page.locator(".htmx-request")).to_have_count(0)
        with page.expect_response("**/tap/**") as answered:
            control.click()
        assert answered.value.status == 200, answered.value.headers["hx-trigger"]
        expect(page.locator(".htmx-request")).to_have_count(0)

    def table(self):
        return self.remote.export()["table"]

    def script(self):
        if not panel(self.narrator).count():
            self.tap(self.narrator, button(self.narrator, "Script", exact=False))
        return panel(self.narrator)

    def roll_all(self):
        while waiting := (table := self.table())["rolls"]:
            name = next(w["name"] for w in table["combatants"] if w["key"] == waiting[0]["who"])
            child = self.children[name]
            self.tap(child, button(child.locator(f"#roll-{waiting[0]['key']}"), "15"))

    def befriend_everyone(self):
        self.narrator.keyboard.press("Escape")
        while not (table := self.table())["won"]:
            up = next(one for one in table["combatants"] if one["key"] == table["current"])
            if not up["is_hero"]:
                self.tap(self.narrator, button(self.narrator, "Next turn", exact=False))
                continue
            child = self.children[up["name"]]
            self.tap(child, button(child, "Befriend", exact=False))
            for foe in panel(child).get_by_role("radio").all()[:1]:
                foe.check()
            self.tap(child, button(roll(panel(child)), "17"))
            if not self.table()["won"]:
                self.tap(child, button(child, "I'm done"))

    def play_scene(self, scene):
        expect(self.script().get_by_role("heading", name=scene["name"])).to_be_visible()
        expect(self.tv.get_by_text(scene["words"][:30])).to_be_visible()
        check(self.tv, 44, scene["name"], axe=False)
        check(self.narrator, 44, scene["name"], axe=False)
        if scene.get("kind") == "encounter":
            self.befriend_everyone()
        for at, cue in enumerate(c for c in scene["cues"] if c["kind"] != "choice"):
            form = self.script().locator(".cue").nth(at)
            choices = form.get_by_role("button")
            if cue["kind"] == "question":
                form.get_by_role("textbox").nth(at % 2).fill(next(self.answers))
            self.tap(self.narrator, choices.nth(at % min(2, choices.count())))
            self.roll_all()
        if scene.get("kind") == "challenge":
            table = self.table()
            assert table["filled"] == table["steps"] == 4
        if scene.get("kind") in ("challenge", "encounter") and scene["cues"][-1]["kind"] != "rest":
            expect(self.children["Mira"].get_by_text("Hooray!")).to_be_visible()
        check(self.children["Theo"], 64, scene["name"], axe=False)


def test_all_three_nights_are_won_without_a_blow_and_kept_as_a_book(newcomers):
    night = Night(newcomers)
    narrator, remote = night.narrator, night.remote
    scenes = {one["key"]: one for one in remote.scenes()}
    night.tap(narrator, button(narrator, "Begin the adventure", exact=False))
    nights = 0
    while True:
        night.play_scene(scenes[night.table()["scene"]])
        if button(night.script(), "Stop for tonight").count():
            night.tap(narrator, button(night.script(), "Stop for tonight"))
            expect(night.tv.get_by_text(in_english(night.table()["quest"]))).to_be_visible()
            check(night.tv, 44, "the recap", axe=False)
            if (nights := nights + 1) == 3:
                break
            overnight(newcomers.server)
            night.tap(narrator, button(narrator, "Play on"))
        night.tap(narrator, night.script().locator("[hx-post*=begin_scene]").first)

    assert len(night.table()["played"]) == len(scenes) - 1
    assert not any(e["kind"] == "hit" for entry in remote.export()["log"] for e in entry["events"])
    narrator.goto(f"{remote.party}storybook/")
    expect(narrator.get_by_role("heading", level=2)).to_have_count(3)
    for leaf in narrator.locator(".leaf").all():
        expect(leaf.get_by_role("heading")).to_have_count(1)
    for words in (*ANSWERS[:-1], "BONG."):
        expect(narrator.get_by_text(words).last).to_be_visible()
    check(narrator, 44, "the book")
    assert len(re.findall(rb"/Type /Page\b", narrator.pdf(format="A4"))) >= len(scenes)


def test_the_tv_tells_every_beat_and_a_die_lands_large(family):
    tv = family.table()
    told = tv.get_by_role("log", name="Latest")
    family.remote.tap("damage", who=["Theo", "Rowan", "Starling"], amount=2)
    family.remote.tap("attack", who="Frostfang Wolf", target="Mira", die=3)
    for name in ("Theo", "Rowan", "Starling"):
        expect(told).to_have_text(f"{name} takes 2 damage.")
    expect(told.locator(".die")).to_have_text("3")
    expect(told).to_contain_text("misses Mira")
    family.remote.tap("apply", who="Mira", condition="charmed", by="Frostfang Wolf")
    expect(card(tv, "Mira")).to_contain_text("Charmed by Frostfang Wolf")
    assert card(tv, "Starling").bounding_box()["x"] < card(tv, "Frostfang Wolf").bounding_box()["x"]
    check(tv, 44, "a charm", axe=False)


def test_the_layout_check_notices_text_that_is_cut_short_or_covered(family):
    narrator = family.narrator()
    name = card(narrator, "Starling").get_by_role("heading")
    name.evaluate("one => Object.assign(one.style, {height: '8px', overflow: 'hidden'})")
    cover = "{position: 'absolute', inset: 0, zIndex: 1, background: 'red'}"
    added = "one.appendChild(document.createElement('div'))"
    card(narrator, "Theo").evaluate(f"one => Object.assign({added}.style, {cover})")
    with pytest.raises(AssertionError) as found:
        check(narrator, 44, "spoilt", axe=False)
    assert "is under" in str(found.value) and "is cut short" in str(found.value)


def test_a_problem_far_down_a_form_is_brought_into_view(family):
    narrator = family.narrator(PHONE)
    narrator.goto("/welcome/")
    name_heroes(narrator, "A", "B", "C", "D")
    narrator.get_by_role("group", name="Hero 4").get_by_label("HP").fill("lots")
    pause()
    button(narrator, "Start playing", exact=False).click()
    expect(narrator.get_by_role("alert")).to_be_in_viewport(ratio=1)
