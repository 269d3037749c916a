"""This process's rooms, and passing each new version to its own."""

import asyncio
import math
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from encounters.play.presence import RENEW_SECONDS
from encounters.play.store import Game

from . import heartbeat
from .relay import Relay
from .rooms import OpenScreen, Room


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.loop: asyncio.AbstractEventLoop | None = None
        self.relay = Relay()
        self.tasks: set[asyncio.Task[object]] = set()
        self.polled_at = -math.inf  # by a screen that has no socket

    @property
    def has_screens(self) -> bool:
        return bool(self.rooms) or time.monotonic() - self.polled_at < RENEW_SECONDS

    def start(self) -> None:
        if self.loop is not asyncio.get_running_loop():
            self.loop = asyncio.get_running_loop()
            self.spawn(heartbeat.beat_forever(self.rooms))
            self.spawn(self.relay.listen(self._heard))

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.ensure_future(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def announce(self, game: Game) -> None:
        """Called on a request's thread, after the commit."""
        if self.loop and self.loop.is_running():
            sent = asyncio.run_coroutine_threadsafe(self._announce(game), self.loop)
            # Python runs one thread at a time, so let the screens go before the request goes on.
            with suppress(TimeoutError):
                sent.result(timeout=0.1)

    async def _announce(self, game: Game) -> None:
        self.relay.tell(game.party.pk, game.stamp)
        await self.show(game)

    def _heard(self, party_id: str, stamp: str) -> None:
        if (room := self.rooms.get(party_id)) and room.game.stamp != stamp:
            self.spawn(room.catch_up(stamp))

    async def enter(self, game: Game, screen: OpenScreen) -> None:
        room = self.rooms.setdefault(game.party.pk, Room(game))
        room.screens.append(screen)
        await room.show(game)
        await room.refresh([screen])
        # A move may have been announced while this screen was on its way in.
        await room.catch_up()

    def leave(self, party_id: str, screen: OpenScreen) -> None:
        room = self.rooms[party_id]
        room.screens.remove(screen)
        if not room.screens:
            del self.rooms[party_id]

    def screens_of(self, party_id: str) -> list[OpenScreen]:
        return self.rooms[party_id].screens if party_id in self.rooms else []

    async def show(self, game: Game) -> None:
        if room := self.rooms.get(game.party.pk):
            await room.show(game)


hub = Hub()
