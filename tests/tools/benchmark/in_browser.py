"""What a family sees, in headless Chromium, with the bare app measured in turn."""

import sys
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.harness import studio
from tests.harness.family import HOST, LAPTOP, Family, button, card, expect_hp, launch, panel
from tests.harness.proxy import Proxy
from tests.harness.server import Home, Process, clean_env, free_port

from .figures import median, p95, row

HEROES = ("Mira", "Theo", "Rowan", "Starling")
WARM_UP = 5
SLOW = 6
CLOCKS = """
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("click", () => (window.tapped = now()), true);
    window.watch = () => {
        window.changed = null;
        const observer = new MutationObserver(() => {
            window.changed = now();
            observer.disconnect();
        });
        const all = { subtree: true, childList: true, characterData: true, attributes: true };
        observer.observe(document.querySelector("main") ?? document.body, all);
    };
    const Real = WebSocket;
    window.WebSocket = class extends Real {
        constructor(...given) {
            super(...given);
            this.addEventListener("open", () => (window.connected ??= performance.now()));
        }
    };
"""
READY = """() => {
    const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
    const loaded = performance.getEntriesByType("navigation")[0].loadEventEnd;
    return painted && loaded && window.connected
        && [painted, Math.max(painted, loaded, window.connected)];
}"""


@contextmanager
def bare_app(folder):
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "daphne",
        "-b",
        "127.0.0.1",
        "-p",
        port,
        "--access-log",
        "/dev/null",
    ]
    env = clean_env(BARE_DATABASE=str(folder / "bare.sqlite3"))
    with Process(
        [*command, f"{__package__}.bare:application"], folder / "bare.log", "Listening", env
    ):
        yield f"http://{HOST}:{port}/"


def timed_page(family, *size, **options):
    page = family.device(*size, **options)
    page.add_init_script(CLOCKS)
    page.devtools = page.context.new_cdp_session(page)
    return page


def throttle(page, rate):
    page.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def one_tap(narrator, control, children, rate):
    """Milliseconds from the click to the change in each child's DOM."""
    box = control.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    narrator.mouse.move(*spot)
    for page in children:
        page.evaluate("watch()")
    for page in (narrator, *children):
        throttle(page, rate)
    time.sleep(0.2)
    narrator.mouse.click(*spot)
    time.sleep(0.25 if rate == 1 else 0.5)
    for page in (narrator, *children):
        throttle(page, 1)
    tapped = narrator.evaluate("tapped")
    return [page.evaluate("changed") - tapped for page in children]


def tap_for_tap(family, narrator, children, bare, count, rate):
    samples = {"bare": [], "damage": [], "next turn": []}
    for number in range(-WARM_UP, count):
        victim = HEROES[1 + number % 3]
        if number % 30 == 0:
            family.remote.tap("heal", who=HEROES[1:], amount=20)
        taken = {"bare": one_tap(bare[0], button(bare[0], "Tap"), bare[1:], rate)}
        button(card(narrator, victim), "Damage").click()
        time.sleep(0.2)
        taken["damage"] = one_tap(narrator, button(panel(narrator), "1"), children, rate)
        taken["next turn"] = one_tap(
            narrator, button(narrator, "Next turn", exact=False), children, rate
        )
        for name in samples if number >= 0 else ():
            samples[name] += taken[name]
    return samples


def report(samples, how, most=None):
    bare = samples.pop("bare")
    row(f"Bare app, {how}", f"median {median(bare):.1f} ms, 95th percentile {p95(bare):.1f} ms")
    for name, times in samples.items():
        ratio = median(times) / median(bare)
        result = f"median {median(times):.1f} ms, {ratio:.2f}x; 95th percentile {p95(times):.1f} ms"
        target = (f"{most}x", ratio <= most) if most else ()
        row(f"Tap to a child's page, {name}, {how}", result, *target)


def taps(family, bare_url, count):
    """Throttled with one child only, because Chromium does that by keeping a core busy."""
    narrator = family.narrator(page=timed_page(family, LAPTOP))
    children = [family.child("Mira", page=timed_page(family))]
    bare = [timed_page(family) for _ in range(2)]
    for page in bare:
        page.goto(bare_url)
    for rate, how in ((SLOW, "both pages at 6x throttle"), (1, "unthrottled")):
        report(tap_for_tap(family, narrator, children, bare, count, rate), how, 2)

    children += [family.child(name, page=timed_page(family)) for name in HEROES[1:]]
    for _ in HEROES[1:]:
        bare.append(timed_page(family))
        bare[-1].goto(bare_url)
    samples = tap_for_tap(family, narrator, children, bare, count, 1)
    report(samples, "with four children's pages open, unthrottled")

    requests = []
    narrator.on("request", lambda request: requests.append(request.url))
    for opener in ("Damage", "Heal", "Condition"):
        button(card(narrator, "Mira"), opener).click()
        narrator.keyboard.press("Escape")
    row("Requests to open a panel of every turn", len(requests), "0", not requests)
    return children[0].context.storage_state(), children[0].url


def cold(family, url, **options):
    page = timed_page(family, **options)
    throttle(page, SLOW)
    time.sleep(0.5)
    page.goto(url)
    time.sleep(1)  # asking at once would make the page load Playwright's script before it connects
    times = page.wait_for_function(READY, polling=200).json_value()
    page.context.close()
    return times


def cold_loads(family, bare_url, seat, url, count):
    loads = [(cold(family, url, storage_state=seat), cold(family, bare_url)) for _ in range(count)]
    first_paint, ready = (
        [median(load[side][at] for load in loads) for side in (0, 1)] for at in (0, 1)
    )
    for label, (ours, bare), most in (
        ("first paint", first_paint, 0),
        ("loaded and connected", ready, 2.2),
    ):
        result = f"{ours:.0f} ms against {bare:.0f} ms, {ours / bare:.2f}x"
        target = (f"{most}x", ours <= most * bare) if most else ()
        row(f"A child's screen, cold, at 6x throttle: {label}", result, *target)


def recovery(browser, server, count):
    with Proxy(server.port) as wifi:
        family = Family(browser, server, wifi.port)
        page = family.child("Mira")
        page.wait_for_load_state("networkidle")
        weight = len(wifi.received) / 1000
        row(
            "A child's first load on the wire, from the code to the hero",
            f"{weight:.0f} KB",
            "120 KB",
            weight <= 120,
        )
        banner, noticed, current = page.get_by_text("Reconnecting"), [], []
        for number in range(count):
            expect(banner).to_be_hidden()
            time.sleep(0.37 * number % 1)
            start = time.monotonic()
            wifi.silence() if number % 2 else server.kill()
            banner.wait_for()
            noticed.append(time.monotonic() - start)
            time.sleep(number)
            if not number % 2:
                server.start()
            family.remote.tap("correct", who="Mira", number="hp", value=1 + number % 2)
            wifi.mend() if number % 2 else None
            start = time.monotonic()
            expect_hp(page, "Mira", 1 + number % 2)
            banner.wait_for(state="hidden")
            current.append(time.monotonic() - start)
        row(
            "From a silence or a kill to Reconnecting, slowest",
            f"{max(noticed):.1f} s",
            "10 s",
            max(noticed) <= 10,
        )
        row(
            "From reachable again to current, slowest",
            f"{max(current):.1f} s",
            "3 s",
            max(current) <= 3,
        )
        family.close()


def first_load(browser, server):
    with Proxy(server.port) as wifi:
        family = Family(browser, server, wifi.port)
        family.child("Mira").wait_for_load_state("networkidle")
        row("A first load with a den and drawings", f"{len(wifi.received) / 1000:.0f} KB")
        family.close()


def run(folder, quick):
    with (
        Home(folder, "--demo") as server,
        bare_app(folder) as bare_url,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        family = Family(browser, server)
        family.remote.tap("go_to", place="forest")
        recovery(browser, server, 2 if quick else 6)
        family.remote.tap("heal", who="Mira", amount=20)
        studio.a_later_night(family.remote)
        first_load(browser, server)
        seat, url = taps(family, bare_url, 12 if quick else 40)
        family.close()
        cold_loads(family, bare_url, seat, url, 5 if quick else 11)
        family.close()
