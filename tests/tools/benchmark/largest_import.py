"""The home server's peak memory while it imports the largest party that the limits allow."""

import base64
import json
import random
import re
import secrets
from bisect import bisect
from io import BytesIO
from pathlib import Path

from PIL import Image

from encounters import limits
from tests.harness.remote import Narrator
from tests.harness.server import ROOT, Home

from .figures import megabytes, row
from .weights import fill_the_table

LIMIT, IMAGE_BYTES = 140 << 20, 100_000
UNDO_STEPS, LONG_LOG = 200, 50_000


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) * 1024 / 1e6


def all_its_drawings():
    """As many as a party holds, each as large as we make one, very nearly."""
    noise = Image.frombytes("RGB", (1280, 960), random.Random(1).randbytes(1280 * 960 * 3))

    def scribbled(width):
        page, file = Image.new("RGB", noise.size, "white"), BytesIO()
        page.paste(noise.crop((0, 0, width, 160)))
        page.save(file, "WEBP", method=0)
        return file.getvalue()

    widest = bisect(range(noise.width), IMAGE_BYTES, key=lambda width: len(scribbled(width))) - 1
    image = base64.b64encode(scribbled(widest)).decode()
    return [
        {"key": secrets.token_hex(5), "kind": "place", "name": "W" * 60, "image": image}
        for _ in range(limits.DRAWINGS)
    ]


def largest_party(server):
    """The export of a full table, with a full undo history and all its drawings."""
    narrator = Narrator(server.origin).enter(server.link("Narrator"))
    fill_the_table(narrator)
    turn, theo = narrator.export()["table"]["turn"], narrator.keys()["Theo"]
    for number in range(UNDO_STEPS):
        move = {"do": ("damage", "heal")[number % 2], "who": theo, "amount": 1, "turn": turn}
        narrator.request(f"{narrator.party}tap/", move | {"key": number}, Listening="1")
    return narrator.export() | {"drawings": all_its_drawings()}


def largest_of_format_1():
    """Release 1.0.0's fixture, with its last creature and its last hit copied up to the limits."""
    party = json.loads((ROOT / "tests/releases/format-1-busy/export.json").read_text())
    cast = party["table"]["combatants"]
    hero, creature = next(one for one in cast if one["name"] == "Rowan"), cast[-1]
    for pattern, most in ((hero, 12), (creature, 50)):
        room = most - sum(one["is_hero"] == pattern["is_hero"] for one in cast)
        cast += [
            pattern
            | {"key": secrets.token_hex(5), "name": f"Twin {len(cast) + n}", "conditions": []}
            for n in range(room)
        ]
    hit = party["log"][-2] | {"undone": False}
    step = party["undo"][-1] | {"undone": False, "snapshot": party["table"]}
    numbers = range(1, LONG_LOG + 1)
    return party | {
        "log": [hit | {"number": number} for number in numbers],
        "undo": [step | {"depth": number, "number": number} for number in numbers[-UNDO_STEPS:]],
        "progress": party["progress"] | {"version": LONG_LOG},
    }


def compact(value):
    return json.dumps(value, separators=(",", ":")).encode()


def with_a_long_log(party, count):
    """Its last two moves, over and over."""
    moves, version = party["log"][-2:], party["progress"]["version"]
    log = party["log"] + [moves[n % 2] | {"number": version + n + 1} for n in range(count)]
    progress = party["progress"] | {"version": version + count}
    return compact(party | {"log": log, "progress": progress})


def measure(folder, what, content, target=0):
    with Home(folder / str(len(content))) as server:
        narrator = Narrator(server.origin).enter(server.link("Narrator"))
        narrator.patience = 600
        narrator.upload("/import/", content)
        assert narrator.path.startswith("/party/"), narrator.body[-2000:]
        peak = peak_megabytes(server)
        row(
            f"Importing 62 combatants and {what}, {len(content) >> 20} MB",
            f"{peak:.0f} MB at its peak, {megabytes(server):.0f} MB afterwards",
            *((f"{target} MB", peak <= target) if target else ()),
        )


def run(folder, quick):
    with Home(folder / "old", "--demo") as server:
        party = largest_party(server)
    long_log = f"{LONG_LOG:,} log entries"
    drawn = f"{limits.DRAWINGS} drawings"
    measure(folder, f"{long_log}, with {drawn}", with_a_long_log(party, LONG_LOG), 200)
    measure(folder, f"{long_log} from release 1.0.0", compact(largest_of_format_1()), 200)
    if not quick:
        most = (LIMIT - len(compact(party))) // (len(compact(party["log"][-2:])) // 2 + 4)
        measure(folder, f"{most:,} log entries, with {drawn}", with_a_long_log(party, most))
