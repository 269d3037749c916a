"""How the home server holds up: more screens, a long log, and a long life."""

import asyncio

from tests.harness import sockets, studio
from tests.harness.remote import Narrator, child
from tests.harness.server import Home

from .figures import median, megabytes, row
from .tables import PlayedTable

HEROES = ("Mira", "Theo", "Rowan", "Starling")
LONG_LOG = """
from django.db import transaction
party = Party.objects.get(name="Old")
last = LogEntry.objects.filter(party=party).latest("number")
same = {"at": last.at, "night": 1, "events": last.events, "readers": last.readers}
with transaction.atomic():
    version = Encounter.objects.get(party=party).version
    LogEntry.unversioned.bulk_create(
        LogEntry(party=party, number=version + n, key=n, **same)
        for n in range(1, 50_001)
    )
    Encounter.objects.filter(party=party).update(version=version + 50_000)
"""


def a_plain_fight(narrator):
    narrator.tap("add_creature", creature=narrator.library()["Frostfang Wolf"])
    narrator.tap("start")


async def seat_family(session, server, name, screens, night=studio.a_later_night):
    narrator = Narrator(server.origin).enter(server.link("Narrator")).new_party(name, *HEROES)
    night(narrator)
    table = PlayedTable(
        session, narrator.party, narrator, narrator.cookies["csrftoken"], narrator.keys()["Theo"]
    )
    table.children = [child(narrator, hero) for hero in HEROES]
    await table.watch(narrator, "narrator")
    for number in range(screens - 1):
        await table.watch(table.children[number % 4], "hero")
    return table


async def side_by_side(first, second, count):
    samples = ([], [])
    for _ in range(count):
        for table, times in zip((first, second), samples, strict=True):
            times.append(await table.move())
            await asyncio.sleep(0.02)
    return [median(times) for times in samples]


async def scaling(server, count):
    async with sockets.client() as session:
        few, many = [
            await seat_family(session, server, f"Party of {screens}", screens)
            for screens in (5, 30)
        ]
        five, thirty = await side_by_side(few, many, count)
        result = f"{thirty:.1f} ms against {five:.1f} ms, {thirty / five:.2f}x"
        row("POST to the last of 30 sockets, against 5", result, "2x", thirty <= 2 * five)
        await many.close()

        old = await seat_family(session, server, "Old", 5)
        for _ in range(200):
            await old.move()
        await asyncio.to_thread(server.shell, LONG_LOG)
        await old.all_reach(50_000)
        new, aged = await side_by_side(
            await seat_family(session, server, "New", 5), old, min(count, 150)
        )
        result = f"{aged:.1f} ms against {new:.1f} ms, {aged / new:.2f}x"
        row(
            "A move after 50,000 log entries, against a new party",
            result,
            "1.1x",
            aged <= 1.1 * new,
        )


async def first_backup(server):
    """It comes after five minutes, and its thread keeps about 1 MB from then on."""
    async with asyncio.timeout(600):
        while not any(server.data.glob("backups/*.sqlite3")):
            await asyncio.sleep(1)


async def memory(server, label, night, moves, reconnects, *, with_a_backup):
    async with sockets.client() as session:
        table = await seat_family(session, server, "Party", 5, night)
        sizes = {"a family connected": megabytes(server)}
        for part in (0.1, 0.5, 1):
            while table.moves < moves * part:
                await table.move()
            sizes[f"{table.moves:,} moves"] = megabytes(server)
        for number in range(1, reconnects + 1):
            await table.watchers.pop(1).socket.close()
            await table.watch(table.children[(number - 1) % 4], "hero")
            if number in (reconnects // 2, reconnects):
                if with_a_backup:
                    await first_backup(server)
                await asyncio.sleep(2)
                sizes[f"{number:,} reconnects"] = megabytes(server)
    result = ", ".join(f"{size:.1f} MB after {name}" for name, size in sizes.items()).replace(
        "after a", "with a"
    )
    *_, half_moved, moved, half_rejoined, rejoined = sizes.values()
    is_flat = max(moved - half_moved, rejoined - half_rejoined) < 1
    row(label, result, "under 130 MB, and flat", is_flat and rejoined < 130)


def run(folder, quick):
    with Home(folder / "scaling") as server:
        asyncio.run(scaling(server, 60 if quick else 200))
    nights = {"a plain fight": a_plain_fight, "a later night": studio.a_later_night}
    for name, night in nights.items():
        with Home(folder / name) as server:
            counts = (1000, 600) if quick else (10_000, 6000)
            label = f"Server memory, in {name}"
            asyncio.run(memory(server, label, night, *counts, with_a_backup=not quick))
