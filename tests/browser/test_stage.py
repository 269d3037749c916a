"""The TV's moments and motion, in a browser."""

from playwright.sync_api import expect

from tests.harness.family import button, card, panel
from tests.harness.parent import Parent
from tests.harness.scenes import overnight
from tests.harness.words import said

from .test_looks import LOOKS, check

SMALL_TV = (960, 540)
COUNT_MOTIONS = """
    window.motions = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (poses, timing) {
        motions += Boolean(timing.duration ?? timing);
        return animate.call(this, poses, timing);
    };
"""
# Waits for a moment, and keeps it up for as long as it takes to look at it.
HOLD_THE_CURTAIN = """(kind) => new Promise(function look(found) {
    const moment = document.querySelector(`#curtain .${kind}`);
    if (!moment) return requestAnimationFrame(() => look(found));
    document.dispatchEvent(new CustomEvent("moments", { detail: [] }));
    found(curtain.append(moment));
})"""


def newest_move(tv):
    return tv.locator("#latest").get_attribute("data-entry")


def test_a_blow_is_acted_out_once_and_is_still_seen_without_motion(family):
    lively, still = family.device(SMALL_TV), family.device(SMALL_TV, reduced_motion="reduce")
    for tv in (lively, still):
        tv.add_init_script(COUNT_MOTIONS)
        family.table(page=tv)
    family.remote.tap("damage", who="Theo", amount=3, by="Rowan")

    def moved(tv):
        mark = tv.locator("#marks [data-reaction=hit]")
        expect(mark).to_be_visible()
        theo, box = card(tv, "Theo").bounding_box(), mark.bounding_box()
        assert theo["x"] < box["x"] < theo["x"] + theo["width"]
        expect(card(tv, "Rowan").locator(".body")).not_to_have_css("transform", "none")
        return tv.evaluate("motions") > 0

    assert (moved(lively), moved(still)) == (True, False)
    lively.reload()
    assert not moved(lively)
    family.remote.tap("undo", entry=newest_move(lively))
    expect(lively.locator("#marks > *")).to_have_count(0)
    expect(card(lively, "Rowan").locator(".body")).to_have_css("transform", "none")


@LOOKS
def test_a_tale_from_its_title_card_to_last_time(family, demo_server, theme, language):
    family.language, remote = language, family.remote
    tv = family.table(SMALL_TV, color_scheme=theme)

    def check_moment(kind):
        tv.evaluate(HOLD_THE_CURTAIN, kind)
        check(tv, 44, kind)
        expect(tv.locator(f"#curtain .{kind} b")).to_be_in_viewport(ratio=1)

    def check_stage(what):
        Parent(tv).shows(remote.version())
        tv.evaluate("document.dispatchEvent(new CustomEvent('moments', {detail: []}))")
        check(tv, 44, what)

    remote.tap("begin_tale", tale="smudge")
    check_moment("title-card")
    remote.tap("begin_scene", scene=remote.scene("The Smudge")["key"])
    check_moment("shout")
    move = newest_move(tv)
    remote.tap("undo", entry=move)
    expect(tv.locator("#curtain > *")).to_have_count(0)
    remote.tap("redo", entry=move)
    check_stage("a giant")
    giant, hero = (tv.locator(f"{one} .portrait").first for one in (".size-30", ".hero"))
    assert giant.bounding_box()["height"] > 0.8 * SMALL_TV[1] > 2 * hero.bounding_box()["height"]
    button(tv, said(language, "Show the code")).click()
    expect(panel(tv)).to_contain_text(remote.codes()[0])
    check(tv, 44, "the code")
    tv.keyboard.press("Escape")

    remote.tap("end_tale")
    check_moment("finale")
    tv.reload()
    expect(tv.get_by_role("log")).not_to_be_empty()
    assert (
        tv.evaluate("new Promise((done) => setTimeout(() => done(curtain.children.length)))") == 0
    )
    remote.tap("pause")
    check_stage("goodnight")
    overnight(demo_server)
    expect(tv.get_by_role("region", name=said(language, "Last time"))).to_be_visible()
    check_stage("Last time")
