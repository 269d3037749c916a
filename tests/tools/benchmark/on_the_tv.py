"""Whether an old TV keeps up with the stage: Chromium at 1280 by 720, six times slower."""

import time

from playwright.sync_api import sync_playwright

from tests.harness import studio
from tests.harness.family import Family, launch
from tests.harness.server import Home

from .figures import median, p95, row
from .in_browser import SLOW, throttle, timed_page

MOST_MS = 900  # the shortest beat, so a TV that takes longer falls behind
WATCH_SECONDS = 1.5
# From a frame's arrival until it has been drawn, and the gaps between pictures as it is acted out.
STOPWATCH = """
    const Socket = WebSocket;
    let arrived, last;
    Object.assign(window, { delays: [], gaps: [] });
    window.WebSocket = class extends Socket {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ timeStamp }) => (arrived = timeStamp));
        }
    };
    function whileMoving(now) {
        if (last) gaps.push(now - last);
        const isMoving = document.getAnimations().some((one) => one.playState === "running");
        last = isMoving && now;
        if (isMoving) requestAnimationFrame(whileMoving);
    }
    document.addEventListener("painted", () => {
        const since = arrived;
        requestAnimationFrame(() => setTimeout(() => {
            delays.push(performance.now() - since);
            if (!last) requestAnimationFrame(whileMoving);
        }));
    });
"""


def watch(tv, what, moves):
    tv.evaluate("delays.length = gaps.length = 0")
    for move in moves:
        throttle(tv, SLOW)
        move()
        time.sleep(WATCH_SECONDS)
        throttle(tv, 1)
    delays, gaps = tv.evaluate("[delays, gaps]")
    result = f"median {median(delays):.0f} ms, slowest {max(delays):.0f} ms"
    if len(gaps) > 1:
        result += (
            f"; then a picture every {median(gaps):.0f} ms, 95th percentile {p95(gaps):.0f} ms"
        )
    row(f"The TV at 6x throttle draws {what}", result, f"{MOST_MS} ms", max(delays) <= MOST_MS)


def run(folder, quick):
    with Home(folder, "--demo") as server, sync_playwright() as playwright:
        family = Family(launch(playwright), server)
        remote, tv = family.remote, timed_page(family, (1280, 720))
        studio.draw_hero(remote, "Theo")
        imp = studio.photograph(remote, "creature")
        tv.add_init_script(STOPWATCH)
        family.table(page=tv).wait_for_load_state("networkidle")
        times = 2 if quick else 5
        blows = [
            lambda: remote.tap("damage", who="Theo", amount=2, by="Frostfang Wolf"),
            lambda: remote.tap("heal", who="Theo", amount=2),
            lambda: remote.tap("next_turn"),
        ]
        watch(tv, "a move, with 5 on the stage", blows * times)
        remote.tap("new_creature", called="Imp", hp=3, copies=5, picture=imp)
        remote.tap("new_creature", called="Elf", hp=3, copies=5)
        tv.get_by_role("article").nth(14).wait_for()
        watch(tv, "a move, with 15 on the stage", blows * times)
        remote.tap("begin_tale", tale="smudge")
        tv.locator(".title-card").wait_for()
        scenes = [one["key"] for one in remote.scenes()][-2 * times :]
        openings = [lambda key=key: remote.tap("begin_scene", scene=key) for key in scenes]
        watch(tv, "a new scene", openings)
        family.close()
