"""Comparing each open party with the database, so that nothing depends on an announcement."""

import asyncio
import logging
import time

from django.conf import settings
from django.db import DatabaseError, InterfaceError

from encounters import play
from encounters.access import signed_in
from encounters.play import store
from encounters.play.presence import RENEW_SECONDS

from . import database
from .rooms import Room

logger = logging.getLogger(__name__)
ROOMS_AT_ONCE = 3  # waking up costs about as much as a room's heartbeats


async def beat_forever(rooms: dict[str, Room]) -> None:
    renewed = began = time.monotonic()
    while True:
        await asyncio.sleep(began + settings.HEARTBEAT_SECONDS - time.monotonic())
        began = time.monotonic()
        try:
            await beat(dict(rooms))
            if time.monotonic() - renewed > RENEW_SECONDS:
                renewed = time.monotonic()
                visitors = [s.visitor for room in rooms.values() for s in room.screens]
                here = {visitor.proof for visitor in visitors if visitor.role == "hero"}
                await database.call(play.keep_connected, here)
        except (DatabaseError, InterfaceError) as problem:
            # No heartbeat goes out, so the screens say that they are reconnecting.
            logger.warning("The database did not answer: %s", problem)
        except Exception:
            logger.exception("A heartbeat failed")


async def beat(rooms: dict[str, Room]) -> None:
    if not rooms:
        return
    await _show_out_the_lapsed(rooms)
    stamps = await database.call(store.stamps, list(rooms))
    current = []  # a heartbeat says "you are current", so the rest get none
    for party_id, room in rooms.items():
        is_behind = stamps.get(party_id) != room.game.stamp or room.game.night_has_run_out
        if not is_behind or await room.catch_up():
            current.append(room)
    # Spread over half a beat, because all at once they would hold up that moment's moves.
    began, gap = time.monotonic(), settings.HEARTBEAT_SECONDS / 2 / len(rooms)
    for number, room in enumerate(current):
        if number % ROOMS_AT_ONCE == 0:
            await asyncio.sleep(began + number * gap - time.monotonic())
        await room.refresh(list(room.screens))


async def _show_out_the_lapsed(rooms: dict[str, Room]) -> None:
    screens = [screen for room in rooms.values() for screen in room.screens]
    lapsed = await database.call(signed_in.lapsed, {s.sign_in for s in screens if s.sign_in})
    for screen in screens:
        if screen.sign_in in lapsed:
            await screen.close()
