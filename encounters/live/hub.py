"""This process's open screens, and keeping each of them current.

An announcement makes a change arrive at once, but nothing depends on it: every heartbeat also
compares each party's stamp with the database.
"""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, InterfaceError, close_old_connections

from encounters import play
from encounters.access import seats, signed_in
from encounters.play import store
from encounters.play.presence import RENEW_SECONDS
from encounters.play.store import Game
from heroes.models import Party

from . import frames
from .relay import Relay

logger = logging.getLogger(__name__)
ROOMS_AT_ONCE = 3  # waking up costs about as much as a room's heartbeats
Result = TypeVar("Result")
_pool = ThreadPoolExecutor(2, thread_name_prefix="hub")


async def in_database(work: Callable[..., Result], *args: Any, **options: Any) -> Result:
    def run() -> Result:
        close_old_connections()
        return work(*args, **options)

    return await asyncio.get_running_loop().run_in_executor(_pool, run)


@dataclass(eq=False)
class OpenScreen:
    visitor: seats.Visitor
    sign_in: signed_in.SignedIn | None
    send: Callable[[str], Awaitable[None]]
    close: Callable[[], Awaitable[None]]
    shown: frames.Frame | None = None


@dataclass(eq=False)
class Room:
    game: Game
    screens: list[OpenScreen] = field(default_factory=list)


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
            self.spawn(self._beat_forever())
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
            self.spawn(self._catch_up(room, stamp))

    async def _catch_up(self, room: Room, stamp: str | None = None) -> bool:
        """Follow the database, or an announced `stamp`. Says whether the room is now current."""
        known = room.game
        try:
            game = await in_database(store.current, known.party.pk, stamp)
            if game.night_has_run_out:
                game = await in_database(play.pause_after_a_break, game)
        except Party.DoesNotExist:
            for screen in list(room.screens):
                await screen.close()
            return False
        except (DatabaseError, InterfaceError) as problem:
            logger.warning("A party could not be loaded for its screens: %s", problem)
            return False
        except Exception:
            logger.exception("A party could not be loaded for its screens")
            return False
        if game.version > room.game.version:
            await self._move_to(room, game)
        elif stamp is None and room.game is known and game.stamp != known.stamp:
            # Read after `known` was saved, and yet no newer: the database has been restored.
            for screen in room.screens:
                screen.shown = None
            await self._move_to(room, game)
        return True

    async def enter(self, game: Game, screen: OpenScreen) -> None:
        room = self.rooms.setdefault(game.party.pk, Room(game))
        room.screens.append(screen)
        await self.show(game)
        await self.refresh(room.game, [screen])
        # A move may have been announced while this screen was on its way in.
        await self._catch_up(room)

    def leave(self, party_id: str, screen: OpenScreen) -> None:
        room = self.rooms[party_id]
        room.screens.remove(screen)
        if not room.screens:
            del self.rooms[party_id]

    def screens_of(self, party_id: str) -> list[OpenScreen]:
        return self.rooms[party_id].screens if party_id in self.rooms else []

    async def show(self, game: Game) -> None:
        room = self.rooms.get(game.party.pk)
        if room and game.version > room.game.version:
            await self._move_to(room, game)

    async def _move_to(self, room: Room, game: Game) -> None:
        room.game = game
        narrators = [screen for screen in room.screens if screen.visitor.role == "narrator"]
        await self.refresh(game, [screen for screen in room.screens if screen not in narrators])
        if narrators:
            # The narrator's screen is the slow one to draw. Twisted writes on its next turn.
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            await self.refresh(room.game, narrators)

    async def refresh(self, game: Game, screens: list[OpenScreen]) -> None:
        """Bring screens to `game`. Like screens share one frame and one message."""
        messages: dict[tuple[int, int], str] = {}
        shown = [screen.shown for screen in screens]  # held, so that their ids stay their own
        for screen, old in zip(screens, shown, strict=True):
            try:
                viewer = seats.admit(game, screen.visitor)
                if old and old.version > game.version:
                    continue
                new = screen.shown = (
                    old if old and old.stamp == game.stamp else frames.frame(game, viewer)
                )
                if (id(new), id(old)) not in messages:
                    messages[id(new), id(old)] = frames.message(new, old)
                await screen.send(messages[id(new), id(old)])
            except PermissionDenied:
                await screen.close()
            except Exception:
                # Its page says "Reconnecting" until it can be drawn again. The others play on.
                logger.exception("A screen could not be drawn")
                await screen.close()

    async def _beat_forever(self) -> None:
        renewed = began = time.monotonic()
        while True:
            await asyncio.sleep(began + settings.HEARTBEAT_SECONDS - time.monotonic())
            began = time.monotonic()
            try:
                await self._beat()
                if time.monotonic() - renewed > RENEW_SECONDS:
                    renewed = time.monotonic()
                    visitors = [s.visitor for room in self.rooms.values() for s in room.screens]
                    here = {visitor.proof for visitor in visitors if visitor.role == "hero"}
                    await in_database(play.keep_connected, here)
            except (DatabaseError, InterfaceError) as problem:
                # No heartbeat goes out, so the screens say that they are reconnecting.
                logger.warning("The database did not answer: %s", problem)
            except Exception:
                logger.exception("A heartbeat failed")

    async def _beat(self) -> None:
        rooms = dict(self.rooms)
        if not rooms:
            return
        await self._show_out_the_lapsed()
        stamps = await in_database(store.stamps, list(rooms))
        current = []  # a heartbeat says "you are current", so the rest get none
        for party_id, room in rooms.items():
            is_behind = stamps.get(party_id) != room.game.stamp or room.game.night_has_run_out
            if not is_behind or await self._catch_up(room):
                current.append(room)
        # Spread over half a beat, because all at once they would hold up that moment's moves.
        began, gap = time.monotonic(), settings.HEARTBEAT_SECONDS / 2 / len(rooms)
        for number, room in enumerate(current):
            if number % ROOMS_AT_ONCE == 0:
                await asyncio.sleep(began + number * gap - time.monotonic())
            await self.refresh(room.game, list(room.screens))

    async def _show_out_the_lapsed(self) -> None:
        screens = [screen for room in self.rooms.values() for screen in room.screens]
        lapsed = await in_database(signed_in.lapsed, {s.sign_in for s in screens if s.sign_in})
        for screen in screens:
            if screen.sign_in in lapsed:
                await screen.close()


hub = Hub()
