"""The home server's peak memory while it imports the largest party that the limits allow."""

import json
import re
from pathlib import Path

from tests.harness.remote import Narrator
from tests.harness.server import Home

from .figures import megabytes, row
from .weights import fill_the_table

LIMIT = 100 << 20
UNDO_STEPS, LONG_LOG = 200, 50_000


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) * 1024 / 1e6


def largest_party(server):
    """The export of a full table, with a full undo history."""
    narrator = Narrator(server.origin).enter(server.link("Narrator"))
    fill_the_table(narrator)
    turn, theo = narrator.export()["table"]["turn"], narrator.keys()["Theo"]
    for number in range(UNDO_STEPS):
        move = {"do": ("damage", "heal")[number % 2], "who": theo, "amount": 1, "turn": turn}
        narrator.request(f"{narrator.party}tap/", move | {"key": number}, Listening="1")
    return narrator.export()


def compact(value):
    return json.dumps(value, separators=(",", ":")).encode()


def with_a_long_log(party, count):
    """Its last two moves, over and over."""
    moves, version = party["log"][-2:], party["progress"]["version"]
    log = party["log"] + [moves[n % 2] | {"number": version + n + 1} for n in range(count)]
    progress = party["progress"] | {"version": version + count}
    return compact(party | {"log": log, "progress": progress})


def run(folder, quick):
    with Home(folder / "old", "--demo") as server:
        party = largest_party(server)
    at_the_limit = (LIMIT - len(compact(party))) // (len(compact(party["log"][-2:])) // 2 + 4)
    for entries, target in [(LONG_LOG, 200), *[(at_the_limit, 0)] * (not quick)]:
        content = with_a_long_log(party, entries)
        with Home(folder / str(entries)) as server:
            narrator = Narrator(server.origin).enter(server.link("Narrator"))
            narrator.patience = 600
            narrator.upload("/import/", content)
            assert narrator.path.startswith("/party/"), narrator.body[-2000:]
            peak = peak_megabytes(server)
            row(
                f"Importing 62 combatants and {entries:,} log entries, {len(content) >> 20} MB",
                f"{peak:.0f} MB at its peak, {megabytes(server):.0f} MB afterwards",
                *((f"{target} MB", peak <= target) if target else ()),
            )
