"""Many tables on one hosted site, through nginx with TLS. The load comes from this machine too."""

import asyncio
import json
import random
import resource
import time

import aiohttp
import psutil

from tests.harness.site import Site

from .figures import median, megabytes, p95, row
from .tables import Device, PlayedTable

SCREENS = 6
PACE_SECONDS = 5
ALONE_MOVES, ALONE_PACE = 200, 0.3
FIRST_MOVES = 20  # in these, each turn's screens are rendered for the first time
CSRF = "c" * 32
BROKEN_MS = 1000
SEAT_TABLES = """
import json, secrets
from io import BytesIO
from django.test import Client
from encounters import play
from encounters.access import seats
from encounters.drawings import keeping, making
from encounters.library import demo
from encounters.play import store
from encounters.rules.growing import gifts
from tests.harness import paper
from tests.harness.evening import Evening
made, drawn = [], making.from_photo(BytesIO(paper.monster_photo()), cut=True)
for n in range(%d):
    user = User.objects.create_user(secrets.token_hex(8))
    party, client = demo.add_once(user), Client()
    client.force_login(user)
    evening, foe = Evening(user, party=party), keeping.keep(party, drawn, kind="creature").hung
    def do(do, **fields):
        evening.submit(evening.data(do, **fields))
    for move in ("deal", "surprise", "owe_gifts"):
        do(move)
    for hero in store.current(party.pk).table.heroes:
        do("pick_gift", who=hero.name, gift=gifts.offer(hero)[0].id, number=0)
    do("new_creature", called="Moon Monster", hp=40, picture=foe.picture)
    do("start")
    heroes = {hero.key: secrets.token_hex(16) for hero in party.heroes.all()}
    for key, token in heroes.items():
        Seat.objects.create(pk=seats.seat_id(party.pk, token), party=party, heroes=[key])
    screens = [("narrator", "sessionid=" + client.cookies["sessionid"].value)]
    screens += [("hero", f"hero-{party.pk}={token}") for token in heroes.values()]
    screens += [("table", f"table-{party.pk}={seats.code_proof(party, party.table_code)}")]
    made.append((party.get_absolute_url(), list(heroes)[1], screens))
print(json.dumps(made))
"""


async def seat_tables(session, site, origin, count):
    tables = []
    for party, victim, screens in json.loads(
        await asyncio.to_thread(site.manage, "shell", "-v0", "-c", SEAT_TABLES % count)
    ):
        devices = [
            (Device(origin, f"{cookie}; csrftoken={CSRF}"), role) for role, cookie in screens
        ]
        tables.append(PlayedTable(session, party, devices[0][0], CSRF, victim))
        for device, role in devices:
            await tables[-1].watch(device, role)
    return tables


async def play(tables, seconds, pace=PACE_SECONDS):
    """Each table keeps its own clock, so a slow server does not slow the load."""
    times, errors, rng, start = [], [], random.Random(1), time.monotonic()

    async def keep_playing(table, offset):
        for number in range(round(seconds / pace)):
            await asyncio.sleep(start + offset + number * pace - time.monotonic())
            try:
                times.append(await table.move())
            except (aiohttp.ClientError, TimeoutError) as error:
                errors.append(error)

    psutil.cpu_times_percent()
    await asyncio.gather(*(keep_playing(table, rng.random() * pace) for table in tables))
    cores = psutil.cpu_times_percent()
    stolen = getattr(cores, "steal", 0)  # by a virtual machine's neighbours; only Linux tells
    await asyncio.sleep(3)
    stale = sum(table.stale for table in tables)
    result = (
        f"{len(times):,} moves, median {median(times):.0f} ms, "
        f"95th percentile {p95(times):.0f} ms, "
        f"{len(errors)} errors, {stale} stale screens, "
        f"cores {100 - cores.idle - stolen:.0f}% busy and {stolen:.0f}% stolen"
    )
    return result, p95(times), bool(errors or stale)


async def load(site, origin, count, seconds, *, to_breaking):
    connector = aiohttp.TCPConnector(limit=0, ssl=False)  # the certificate is our own throwaway
    async with aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar()
    ) as session:
        tables = await seat_tables(session, site, origin, 1)
        await play(tables, FIRST_MOVES * ALONE_PACE, ALONE_PACE)
        result, alone, _ = await play(tables, ALONE_MOVES * ALONE_PACE, ALONE_PACE)
        row("One table alone", result)

        before = megabytes(*site.processes)
        tables += await seat_tables(session, site, origin, count - 1)
        result, _, _ = await play(tables, min(seconds, FIRST_MOVES * PACE_SECONDS))
        row(f"{count} tables that all begin at the same moment", result)
        result, crowded, faulty = await play(tables, seconds)
        target = "no error or stale screen, 6x one table's 95th percentile"
        row(
            f"{count} tables of {SCREENS} screens, from then on",
            f"{result}; {crowded / alone:.1f}x",
            target,
            not faulty and crowded <= 6 * alone,
        )
        after = megabytes(*site.processes)
        each = (after - before) * 1000 / ((count - 1) * SCREENS)
        row(
            "Memory of both processes",
            f"{before:.0f} MB with one table, {after:.0f} MB with {count}: "
            f"{each:.0f} KB a socket, its party's share included",
        )

        while to_breaking and not faulty and crowded < BROKEN_MS:
            tables += await seat_tables(session, site, origin, 100)
            result, crowded, faulty = await play(tables, 30)
            row(f"{len(tables)} tables, for 30 s", result)


def run(folder, quick):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    with Site(folder) as site:
        asyncio.run(
            load(
                site,
                site.start_nginx(),
                *((40, 20) if quick else (200, 120)),
                to_breaking=not quick,
            )
        )
        for process in site.processes:
            process.kill()  # past breaking point, its backlog would outlast a polite stop
