"""Years of nights, and the largest party: what they cost, and whether they hold up a tap."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

from tests.harness.markup import parse
from tests.harness.remote import Narrator, child
from tests.harness.server import Home

from .figures import median, row
from .largest_import import UNDO_STEPS, all_its_drawings, compact, peak_megabytes

HEROES = ("Mira", "Theo", "Rowan", "Starling")
ENTRIES_A_NIGHT = 83
HELD = 24  # home-made powers, by each of 62


def enter(server):
    narrator = Narrator(server.origin).enter(server.link("Narrator"))
    narrator.patience = 600
    return narrator


def one_night(narrator):
    narrator.new_party("A night", *HEROES)
    narrator.request(f"{narrator.party}prepared/", {"tale": "smudge"})
    for scene in narrator.scenes()[:5]:
        narrator.tap("begin_scene", scene=scene["key"], end_first=1)
        for hero in HEROES:
            narrator.tap("apply", who=hero, condition="stuck")
            narrator.tap("speck", who=hero)
            narrator.tap("damage", who=hero, amount=1)
            narrator.tap("new_treasure", who=hero, called="A pebble")
        narrator.tap("long_rest", end_first=1)
    return narrator.export()


def after(party, nights):
    """That night, again and again."""
    night = party["log"][:ENTRIES_A_NIGHT]
    assert len(night) == ENTRIES_A_NIGHT
    log = [
        entry | {"number": n * len(night) + at, "night": n + 1}
        for n in range(nights)
        for at, entry in enumerate(night, 1)
    ]
    progress = party["progress"] | {"version": len(log), "night": nights}
    return compact(party | {"log": log, "undo": [], "progress": progress})


def seconds(device, path, data=None, **headers):
    start = time.perf_counter()
    device.request(path, data, **headers)
    assert device.status == 200, (path, device.status)
    return time.perf_counter() - start


class Tapper:
    def __init__(self, server, party):
        self.device, self.count = enter(server), 0
        self.device.party = party
        self.move = {"who": self.device.keys()["Theo"], "amount": 1}

    def tap(self):
        self.count += 1
        move = self.move | {"do": ("heal", "damage")[self.count % 2], "key": secrets.token_hex(8)}
        time.sleep(0.05)
        return 1000 * seconds(self.device, f"{self.device.party}tap/", move, Listening="1")

    def during(self, what, jobs):
        idle = median([self.tap() for _ in range(20)])
        with ThreadPoolExecutor(len(jobs)) as pool:
            running, taps = [pool.submit(job) for job in jobs], []
            while not (taps and all(job.done() for job in running)):
                taps.append(self.tap())
        [job.result() for job in running]
        worst = max(taps)
        result = (
            f"{worst:.0f} ms at worst of {len(taps)}, against {idle:.0f} ms, {worst / idle:.1f}x"
        )
        row(f"A tap {what}", result, "10x", worst <= 10 * idle)


def compare(what, slow, quick, most):
    result = f"{slow * 1000:.0f} ms against {quick * 1000:.0f} ms, {slow / quick:.2f}x"
    row(what, result, f"{most}x", slow <= most * quick)


def storybooks(server):
    narrator = enter(server)
    night, parties = one_night(narrator), {}
    for nights in (10, 100, 1000):
        narrator.upload("/import/", after(night, nights))
        parties[nights] = narrator.path

    def timed(nights, page, samples):
        return median([seconds(narrator, parties[nights] + page) for _ in range(samples)])

    chapters = [timed(nights, "storybook/5/", 15) for nights in (1000, 10)]
    compare("One chapter after 1,000 nights, against 10", *chapters, 1.5)
    books = timed(1000, "storybook/", 1), timed(100, "storybook/", 3)
    compare("The whole book after 1,000 nights, against 100", *books, 12)

    narrator.party = parties[100]
    tapper, book = Tapper(server, narrator.party), f"{narrator.party}storybook/"
    children = [child(narrator, hero) for hero in HEROES]
    opening = [lambda one=one: [seconds(one, book) for _ in range(10)] for one in children]
    tapper.during("while four children open a 100-night book", opening)
    tapper.during("while the narrator opens all of it", [lambda: seconds(narrator, book)])
    content = after(night, 100)
    tapper.during("while it is imported", [lambda: narrator.upload("/import/", content)])
    return night


def largest(party):
    """62 combatants who hold 24 home-made powers each, with the longest names, and 300 drawings."""

    def key():
        return secrets.token_hex(5)

    def words(length):
        return secrets.token_hex(length // 2)

    conditions = [
        {"id": key(), "name": words(60), "picture": "fire", "for_child": words(200)}
        for _ in range(3)
    ]
    cure = {"picture": "fire", "cures": [one["id"] for one in conditions], "made_up": conditions}
    powers = [{"id": key(), "name": words(60), **cure} for _ in range(HELD)]
    theo = next(one for one in party["table"]["combatants"] if one["name"] == "Theo")
    creature = {"is_hero": False, "colour": "", "picture": "bat", "style": "", "hope": 0}
    cast = [theo] + [theo | {"key": key(), "name": words(40)} for _ in range(11)]
    cast += [
        theo | creature | {"key": key(), "name": words(40), "notes": words(500)} for _ in range(50)
    ]
    for one in cast:
        one["conditions"] = []
        one["holdings"] = [
            {"key": key(), "kind": power["id"], "own": power, "count": 0, "used": 0}
            for power in powers
        ]
    table = party["table"] | {"combatants": cast, "round": 0, "current": "", "gone": []}
    table |= {"rolls": [], "questions": []}
    library = {"powers": powers, "conditions": conditions}
    return party | library | {"table": table, "undo": [], "drawings": all_its_drawings()}


def largest_export(folder, night):
    with Home(folder) as server:
        narrator = enter(server)
        small = narrator.new_party("Next door", "Theo").party
        content = compact(largest(night))
        importing = [lambda: narrator.upload("/import/", content)]
        Tapper(server, small).during("while the largest party is imported", importing)
        assert narrator.path.startswith("/party/"), parse(narrator.body).one(role="alert").text
        large = Tapper(server, narrator.path)
        for _ in range(UNDO_STEPS):
            large.tap()
    stored = (server.data / "talesandtails.sqlite3").stat().st_size / 1e6
    with Home(folder) as server:
        narrator, export = enter(server), f"{large.device.party}export/"
        assert len(json.loads(narrator.request(export))["undo"]) == UNDO_STEPS
        peak = peak_megabytes(server)
        result = f"{peak:.0f} MB at its peak, from a database of {stored:.0f} MB"
        row("Exporting the largest party", result, "200 MB", peak <= 200)
        for whose, party in (("its own", large.device.party), ("another", small)):
            during = f"at {whose} table during that export"
            Tapper(server, party).during(during, [lambda: seconds(narrator, export)])


def run(folder, quick):
    with Home(folder / "books") as server:
        night = storybooks(server)
    largest_export(folder / "largest", night)
