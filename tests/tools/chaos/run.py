import asyncio
import json
import random
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack, suppress
from typing import NamedTuple

from playwright.async_api import async_playwright

from encounters.rules.pictures import drawing_in
from tests.harness import family, sockets, studio
from tests.harness.markup import parse
from tests.harness.proxy import Proxy
from tests.harness.remote import Narrator, Remote, child
from tests.harness.server import ROOT, Home, clean_env
from tests.harness.site import Site

from .players import HEROES, TALLIES, GameStuckError, Player

TALLY_HP = 999
MOVES_BETWEEN_CUTS = 25
CALM_MOVES = 40
SETTLE_SECONDS = 20
COUNTED = {"do=pick_gift": "gifts", "do=cue": "cues of a dealt tale", "~": "moves with a drawing"}
READ_LOG = (
    "import json; print(json.dumps(list("
    "LogEntry.objects.filter(void=False).values_list('number', 'key', 'undone'))))"
)


class Report(NamedTuple):
    counts: dict
    faults: dict


class Run:
    def __init__(self, narrator, children_at, servers, env, seed):
        self.narrator, self.party, self.servers, self.env = narrator, narrator.party, servers, env
        self.seed, self.counts, self.faults, self.accepted = seed, Counter(), Counter(), {}
        self.hero = studio.draw_hero(narrator, HEROES[0])
        self.place, self.foe = studio.deal_a_drawn_tale(narrator)
        self.treasure = studio.photograph(narrator, "treasure")
        narrator.tap("new_creature", called="Tally", hp=TALLY_HP, copies=2, picture=self.foe)
        narrator.tap("owe_gifts")
        narrator.tap("apply", who=HEROES, condition="stuck")
        self.children = [child(narrator, name, children_at) for name in HEROES]
        self.keys, saved = narrator.keys(), narrator.export()
        self.images = studio.images(narrator)
        self.first_version = saved["progress"]["version"]
        self.honey = {
            one["key"]: one["conditions"][0]["key"]
            for one in saved["table"]["combatants"]
            if one["is_hero"]
        }

    async def play(self, number, player, moves):
        rng = random.Random(f"{self.seed}-{number}")
        for sent in range(10 * moves):
            if len(self.accepted) >= moves:
                return
            move = await player.a_gift(rng) or player.choose(rng)
            if key := await player.tap(rng, move, f"chaos-{moves}-{number}-{sent}"):
                self.accepted[key] = move
                self.counts.update(what for mark, what in COUNTED.items() if mark in move)
            await asyncio.sleep(rng.random() * 0.04)

    async def disrupt(self, proxies, moves, kills):
        rng = random.Random(self.seed)
        plan = [(at, "kills") for at in rng.sample(range(moves // 20, moves - moves // 8), kills)]
        plan += [
            (at, rng.choice(["cuts", "silences"]))
            for at in range(1, moves - MOVES_BETWEEN_CUTS, MOVES_BETWEEN_CUTS)
        ]
        # It ends on a silence, which only each screen's own watchdog can notice.
        for at, what in [*sorted(plan), (moves - 15, "silences")]:
            while len(self.accepted) < at:
                await asyncio.sleep(0.003)
            self.counts[what] += 1
            if what == "kills":
                server = rng.choice(self.servers)
                server.kill()
                await asyncio.to_thread(server.start)
            for proxy in proxies if what != "kills" else ():
                proxy.cut() if what == "cuts" else proxy.silence(sockets_only=True)

    def change_drawings(self):
        """Every screen has to follow a mend and a deletion too."""
        studio.turn(self.narrator, self.hero)
        studio.delete(self.narrator, self.treasure)
        mended = drawing_in(self.hero)
        self.images[mended] = studio.images(self.narrator)[mended]
        del self.images[drawing_in(self.treasure)]

    async def compare(self, differences):
        """Gives a screen time to settle, as long as nothing has to reload it."""
        self.counts["screens compared"] += 1
        with suppress(TimeoutError):
            async with asyncio.timeout(SETTLE_SECONDS):
                while await differences():
                    await asyncio.sleep(0.5)
                return
        self.faults["stale screens"] += 1

    def fresh(self, device, role):
        return device.request(self.party + ("" if role == "narrator" else f"{role}/"))

    async def compare_player(self, player):
        async def differences():
            return not player.screen.regions or player.screen.differences(
                self.fresh(player.device, player.role)
            )

        await self.compare(differences)

    async def compare_page(self, page):
        as_loaded = """async () => {
            const html = await (await fetch(location.pathname)).text();
            const page = new DOMParser().parseFromString(html, "text/html");
            page.getElementById("other-drawings").remove(); // it goes once it has fetched them
            return page.getElementById("game").innerHTML;
        }"""

        async def differences():
            shown, loaded = await page.inner_html("#game"), await page.evaluate(as_loaded)
            return (
                parse(shown).shape() != parse(loaded).shape()
                or await page.locator("#connection").inner_text()
            )

        await self.compare(differences)

    async def open_pages(self, playwright, port):
        """Real screens as well, which only watch."""
        browser = await family.launch(playwright)
        tv = Remote(self.narrator.origin)
        tv.request(f"/join/?code={self.narrator.codes()[1]}")
        pages, origin = [], f"http://{family.HOST}:{port}"
        for device, path in ((self.narrator, ""), (self.children[0], "hero/"), (tv, "table/")):
            page = await browser.new_page()
            await page.context.add_cookies(
                [{"name": n, "value": v, "url": origin} for n, v in device.cookies.items()]
            )
            await page.goto(origin + self.party + path)
            pages.append(page)
        return pages

    def audit(self):
        """After one more kill, so that only what reached the disk is counted."""
        for server in self.servers:
            server.kill()
            server.start()
        command = [sys.executable, ROOT / "manage.py", "shell", "-v0", "-c", READ_LOG]
        rows = json.loads(
            subprocess.run(command, env=self.env, check=True, capture_output=True).stdout
        )
        log = {key: undone for number, key, undone in rows if number > self.first_version}
        self.faults["applied twice, or though refused"] += max(0, len(log) - len(self.accepted))
        self.faults["acknowledged moves not in the log"] += len(self.accepted.keys() - log.keys())
        hits = sum(
            self.keys[TALLIES[0]] in move and not log.get(key)
            for key, move in self.accepted.items()
        )
        left = [
            one["hp"]
            for one in self.narrator.export()["table"]["combatants"]
            if one["name"] in TALLIES
        ]
        self.faults["hits lost from the saved game"] += max(0, max(left) - (TALLY_HP - hits))
        self.faults["hits counted twice"] += max(0, TALLY_HP - hits - min(left))
        self.faults["drawings lost or changed"] += studio.images(self.narrator) != self.images
        self.faults["half applied"] += left[0] != left[1]
        self.faults["server errors"] += sum(
            server.output.count("Traceback") for server in self.servers
        )

    async def go(self, moves, kills, *, browsers):
        with ExitStack() as stack:
            proxies = [stack.enter_context(Proxy(server.port)) for server in self.servers]
            near, far = (f"http://127.0.0.1:{proxy.port}" for proxy in (proxies[0], proxies[-1]))
            for device in (self.narrator, *self.children):
                # Through the relay or not, the server sees one address, so frames can be compared.
                device.extra = {"Host": "chaos.test", "Origin": "http://chaos.test"} | device.extra
            players = [Player(self, self.narrator, "narrator", near) for _ in range(2)]
            players += [
                Player(self, one, "hero", far, name)
                for one, name in zip(self.children, HEROES, strict=True)
            ]
            async with sockets.client() as self.session, async_playwright() as playwright:
                pages = await self.open_pages(playwright, proxies[0].port) if browsers else []
                watching = [asyncio.create_task(player.watch()) for player in players]
                disrupting = asyncio.create_task(self.disrupt(proxies, moves, kills))
                # Then a calm stretch, since a reconnection would hide a fault in the messages.
                for total in (moves, moves + CALM_MOVES):
                    if total > moves:
                        await asyncio.to_thread(self.change_drawings)
                    playing = [self.play(n, player, total) for n, player in enumerate(players)]
                    await asyncio.gather(disrupting, *playing)
                    await asyncio.gather(
                        *map(self.compare_player, players), *map(self.compare_page, pages)
                    )
                for task in watching:
                    task.cancel()

    def report(self, moves, kills, *, browsers):
        try:
            asyncio.run(self.go(moves, kills, browsers=browsers))
            self.audit()
        except GameStuckError:
            self.faults["games that could not go on"] += 1
        del self.counts["none"]
        return Report(dict(self.counts), dict(+self.faults))


def at_home(folder, seed, moves, kills, root=ROOT):
    with Home(folder, root=root) as server:
        narrator = (
            Narrator(server.origin).enter(server.link("Narrator")).new_party("Chaos", *HEROES)
        )
        run = Run(
            narrator, server.origin, [server], clean_env(TALESANDTAILS_DATA=str(server.data)), seed
        )
        return run.report(moves, kills, browsers=True)


def hosted(folder, seed, moves, kills):
    with Site(folder) as site:
        site.add_admin("narrator")
        narrator = site.sign_in("narrator").new_party("Chaos", *HEROES)
        run = Run(narrator, site.processes[1].origin, site.processes, site.env, seed)
        return run.report(moves, kills, browsers=False)
