"""One party's open screens in this process, and sending each of them its frames."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, InterfaceError

from encounters import play
from encounters.access import seats, signed_in
from encounters.play import store
from encounters.play.store import Game
from heroes.models import Party

from . import database, frames

logger = logging.getLogger(__name__)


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

    async def show(self, game: Game) -> None:
        if game.version > self.game.version:
            await self._move_to(game)

    async def catch_up(self, stamp: str | None = None) -> bool:
        """Follow the database, or an announced `stamp`. Says whether the room is now current."""
        known = self.game
        try:
            game = await database.call(store.current, known.party.pk, stamp)
            if game.night_has_run_out:
                game = await database.call(play.pause_after_a_break, game)
        except Party.DoesNotExist:
            for screen in list(self.screens):
                await screen.close()
            return False
        except (DatabaseError, InterfaceError) as problem:
            logger.warning("A party could not be loaded for its screens: %s", problem)
            return False
        except Exception:
            logger.exception("A party could not be loaded for its screens")
            return False
        if game.version > self.game.version:
            await self._move_to(game)
        elif stamp is None and self.game is known and game.stamp != known.stamp:
            # Read after `known` was saved, and yet no newer: the database has been restored.
            for screen in self.screens:
                screen.shown = None
            await self._move_to(game)
        return True

    async def _move_to(self, game: Game) -> None:
        self.game = game
        narrators = [screen for screen in self.screens if screen.visitor.role == "narrator"]
        await self.refresh([screen for screen in self.screens if screen not in narrators])
        if narrators:
            # The narrator's screen is the slow one to draw. Twisted writes on its next turn.
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            await self.refresh(narrators)

    async def refresh(self, screens: list[OpenScreen]) -> None:
        """Bring screens up to date. Like screens share one frame and one message."""
        game = self.game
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
