"""A party played by plain socket clients, timing each move until the last screen has it."""

import asyncio
import json
import secrets
import time
from dataclasses import dataclass, field

import aiohttp

from tests.harness import sockets

GIVE_UP_SECONDS = 10


@dataclass
class Device:
    origin: str
    cookie: str
    extra: dict = field(default_factory=dict)


class Watcher:
    def __init__(self, socket, arrived):
        self.socket, self.arrived = socket, arrived
        self.version, self.stamp, self.at, self.broken, self.turn = -1, "", 0, False, ""
        self.task = asyncio.create_task(self.read())

    async def read(self):
        async for message in self.socket:
            version, stamp, base = sockets.head(message.data)
            self.broken |= base not in ("", self.stamp)
            if stamp != self.stamp:
                self.version, self.stamp, self.at = version, stamp, time.perf_counter()
                self.turn = message.data.partition('name="turn" value="')[2][:10] or self.turn
                self.arrived.set()
        self.broken = True


class PlayedTable:
    def __init__(self, session, party, narrator, csrf, victim):
        self.session, self.party, self.narrator, self.csrf = session, party, narrator, csrf
        self.victim, self.watchers, self.arrived, self.moves = victim, [], asyncio.Event(), 0

    async def watch(self, device, role):
        """The narrator's screen comes first."""
        watcher = Watcher(
            await sockets.connect(self.session, device, self.party, role), self.arrived
        )
        self.watchers.append(watcher)
        await self.all_reach(0)

    async def all_reach(self, version):
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while any(watcher.version < version for watcher in self.watchers):
                self.arrived.clear()
                await self.arrived.wait()

    async def move(self):
        """Damage, next turn, healing, next turn, in rotation. Returns milliseconds."""
        self.moves += 1
        data = {
            "do": ("next_turn", "damage", "next_turn", "heal")[self.moves % 4],
            "key": secrets.token_hex(8),
        }
        data |= {"who": self.victim, "amount": 1, "turn": self.watchers[0].turn}
        headers = {
            "Cookie": self.narrator.cookie,
            "X-CSRFToken": self.csrf,
            "Listening": "1",
        }
        headers |= {"Origin": self.narrator.origin}
        url, start = f"{self.narrator.origin}{self.party}tap/", time.perf_counter()
        async with self.session.post(
            url, data=data, headers=headers, timeout=aiohttp.ClientTimeout(GIVE_UP_SECONDS)
        ) as response:
            response.raise_for_status()
            await self.all_reach(json.loads(response.headers["HX-Trigger"])["told"]["version"])
        return (max(watcher.at for watcher in self.watchers) - start) * 1000

    @property
    def stale(self):
        newest = max(watcher.version for watcher in self.watchers)
        return sum(watcher.broken or watcher.version < newest for watcher in self.watchers)

    async def close(self):
        for watcher in self.watchers:
            await watcher.socket.close()
