"""The home server's peak memory while it imports the largest party that the limits allow."""

import json
import re
from pathlib import Path

from tests.harness.remote import Narrator
from tests.harness.server import Home

from .figures import megabytes, row
from .weights import fill_the_table

LIMIT = 100 << 20
UNDO_STEPS = 200


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) * 1024 / 1e6


def largest_export(server, size):
    """A full table and undo history, and a log of its own moves over and over."""
    narrator = Narrator(server.origin).enter(server.link("Narrator"))
    fill_the_table(narrator)
    turn, theo = narrator.export()["table"]["turn"], narrator.keys()["Theo"]
    for number in range(UNDO_STEPS):
        move = {"do": ("damage", "heal")[number % 2], "who": theo, "amount": 1, "turn": turn}
        narrator.request(f"{narrator.party}tap/", move | {"key": number}, Listening="1")
    party = narrator.export()
    moves, compact = party["log"][-2:], {"separators": (",", ":")}
    room = size - len(json.dumps(party, **compact))
    count = room // (len(json.dumps(moves, **compact)) // 2 + 4)
    version = party["progress"]["version"]
    party["log"] += [moves[n % 2] | {"number": version + n + 1} for n in range(count)]
    party["progress"]["version"] += count
    return json.dumps(party, **compact).encode(), len(party["log"])


def run(folder, quick):
    with Home(folder / "old", "--demo") as server:
        content, entries = largest_export(server, LIMIT // 4 if quick else LIMIT)
    with Home(folder / "new") as server:
        narrator = Narrator(server.origin).enter(server.link("Narrator"))
        narrator.patience = 600
        narrator.upload("/import/", content)
        assert narrator.path.startswith("/party/"), narrator.body[-2000:]
        peak = peak_megabytes(server)
        result = f"{peak:.0f} MB at its peak, {megabytes(server):.0f} MB afterwards"
        what = f"Importing {len(content) / 2**20:.0f} MB: 62 combatants and {entries:,} log entries"
        row(what, result, "200 MB", peak <= 200)
