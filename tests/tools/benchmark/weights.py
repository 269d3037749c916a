"""What a narrator's screen is sent and has to hold, for the demo party and the largest table."""

import time

from playwright.sync_api import sync_playwright

from tests.harness.family import Family, button, card, launch, panel, pause
from tests.harness.proxy import Proxy
from tests.harness.server import Home

from .figures import row

ELEMENTS = """() => {
    const count = (root) => [...root.querySelectorAll("*")].reduce(
        (sum, one) => sum + 1 + (one.content?.nodeType ? count(one.content) : 0), 0);
    return count(document);
}"""
OPENING = """async (address) => {
    const start = performance.now();
    const opened = new Promise((done) => document.addEventListener("panel", done, { once: true }));
    tales.open(address);
    await opened;
    document.getElementById("panel").getBoundingClientRect();
    const taken = performance.now() - start;
    document.getElementById("panel").close();
    await new Promise((done) => setTimeout(done, 100));
    return taken;
}"""


def kilobytes(wifi, page, control):
    """All that the server sends for a tap: its answer, and the frame on the socket."""
    pause()
    before = len(wifi.received)
    with page.expect_response("**/tap/**") as answer:
        control.click()
    assert answer.value.status == 200
    time.sleep(0.4)
    return (len(wifi.received) - before) / 1000


def fill_the_table(remote):
    for number in range(8):
        remote.add_hero(f"Hero {number}", style="wild")
    library = list(remote.library().values())
    for number in range(7):
        remote.tap("add_creature", creature=library[number], copies=7)


def crowded_moves(page):
    """Each names a move, and leaves the control that makes it in view."""

    def on_card(name, opener, choice):
        button(card(page, name), opener).click()
        return button(panel(page), choice, exact=False).first

    def in_menu(opener, choice):
        button(page, "Menu").click()
        button(panel(page), opener).click()
        return button(panel(page), choice, exact=False).first

    yield "Next turn", button(page, "Next turn", exact=False)
    yield "damage", on_card("Theo", "Damage", "1")
    yield "End scene", in_menu("Scene and rests", "End scene")
    yield "Undo", button(page, "Undo", exact=False)
    yield "a creature leaving", on_card("Honey Hopper 1", "More", "Leave")
    yield "story mode", None
    yield "a condition in story mode", on_card("Theo", "Condition", "Stuck")
    yield "a creature calming down in story mode", on_card("Honey Hopper 2", "Damage", "9")
    yield "a moment passing", button(page, "Next turn", exact=False)
    yield "Start encounter", button(page, "Start encounter")
    yield "Undo into story mode", button(page, "Undo", exact=False)
    yield "a Long Rest", in_menu("Scene and rests", "Long Rest")
    yield "Undo that brings back 50 in story mode", button(page, "Undo", exact=False)


def run(folder, quick):
    with (
        Home(folder, "--demo") as server,
        Proxy(server.port) as wifi,
        sync_playwright() as playwright,
    ):
        family = Family(launch(playwright), server, wifi.port)
        remote, page = family.remote, family.narrator()
        page.wait_for_load_state("networkidle")
        most = max(kilobytes(wifi, page, button(page, "Next turn", exact=False)) for _ in range(5))
        row(
            "To a narrator's screen for Next turn, the most of a round",
            f"{most:.1f} KB",
            "6 KB",
            most <= 6,
        )
        remote.tap("new_creature", called="Imp", hp=5, copies=3)
        pause()
        few = page.evaluate(ELEMENTS)
        remote.tap("undo", entry=remote.export()["undo"][-1]["number"])

        fill_the_table(remote)
        page.reload()
        page.wait_for_load_state("networkidle")
        assert page.get_by_role("article").count() == 62
        sizes, elements = {}, [page.evaluate(ELEMENTS)]
        for move, control in crowded_moves(page):
            if control is None:
                remote.tap("end_scene", chose_companions=1)
                remote.tap("add_creature", creature=remote.library()["Honey Hopper"], copies=50)
                page.reload()
                page.wait_for_load_state("networkidle")
            else:
                sizes[move] = kilobytes(wifi, page, control)
            elements.append(page.evaluate(ELEMENTS))
        worst = max(sizes, key=sizes.get)
        result = f"{sizes[worst]:.0f} KB, for {worst}; {sizes['Next turn']:.0f} KB for Next turn"
        row(
            f"The most for {len(sizes)} kinds of move, with 62 combatants",
            result,
            "40 KB",
            sizes[worst] <= 40,
        )
        result = f"at most {max(elements):,} with 62 combatants, {few:,} with 8"
        row(
            "Elements in the narrator's page, panels included",
            result,
            "8,000",
            max(elements) <= 8000,
        )
        openers = page.locator("[hx-get^='panel/']").all()[:20]
        slowest = max(page.evaluate(OPENING, one.get_attribute("hx-get")) for one in openers)
        row("Opening a panel with 62 combatants, the slowest", f"{slowest:.0f} ms")
        family.close()
