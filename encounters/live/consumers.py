"""The socket of a live screen. It only ever sends: taps come in by POST."""

import io
import logging
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import DisallowedHost, PermissionDenied
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError
from django.http import QueryDict
from django.urls import re_path
from django.utils.translation import get_supported_language_variant

from encounters import limits, play
from encounters.access import seats, signed_in
from encounters.play import store
from heroes.models import Party

from . import database, frames
from .hub import hub
from .rooms import OpenScreen

logger = logging.getLogger(__name__)
SHOWN_OUT = 4403
TOO_MANY = 4429  # the page then polls
TURNED_AWAY = (
    PermissionDenied,
    Party.DoesNotExist,
    DisallowedHost,
    DatabaseError,
    ValueError,
    LookupError,
)
ROLES: dict[str, seats.Role] = {"narrator": "narrator", "hero": "hero", "table": "tv"}


def _admit(scope: Any) -> tuple[store.Game, seats.Visitor, signed_in.SignedIn | None]:
    request = ASGIRequest({**scope, "method": "GET"}, io.BytesIO())
    # Against the Host, since a list of origins would go stale when a laptop's address changes.
    origin = urlsplit(request.headers.get("Origin", ""))
    needs_tls = settings.HOSTED or scope.get("scheme") == "wss"
    if origin.netloc != request.get_host() or (needs_tls and origin.scheme != "https"):
        raise PermissionDenied
    route, sign_in = scope["url_route"]["kwargs"], None
    if route["screen"] == "narrator":
        request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        request.user = auth.get_user(request)
        sign_in = signed_in.narrator(request)
    visitor = seats.visitor(request, ROLES[route["screen"]], route["party"])
    # The page's own, which another tab may since have changed in the cookie.
    language = get_supported_language_variant(request.GET.get("language", settings.LANGUAGE_CODE))
    visitor = visitor._replace(language=language)
    game = store.current(route["party"])
    seats.admit(game, visitor)
    return game, visitor, sign_in


class ScreenConsumer(AsyncWebsocketConsumer):
    screen: OpenScreen | None = None
    channel_layer_alias = "none"  # the hub listens once for the whole process

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would visit its one database thread first, for every message.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        try:
            game, visitor, sign_in = await database.call(_admit, self.scope)
        except TURNED_AWAY:
            await self.close()
            return
        await self.accept()
        self.party = game.party.pk
        others = [s for s in hub.screens_of(self.party) if s.visitor.role == visitor.role]
        if len(others) >= limits.SOCKETS:
            await self.close(TOO_MANY)
            return
        self.screen = OpenScreen(visitor, sign_in, self.show, self.show_out)
        shown = QueryDict(self.scope["query_string"]).get("shown", "")
        self.screen.shown = frames.recall(shown, seats.admit(game, visitor))
        hub.start()
        await hub.enter(game, self.screen)
        await self.mark(visitor, here=True)

    async def show(self, html: str) -> None:
        # A socket that is closing must not keep the message from the others.
        with suppress(Disconnected):
            await self.send(html)

    async def show_out(self) -> None:
        if self.screen:
            hub.leave(self.party, self.screen)
            self.screen = None
            await self.close(SHOWN_OUT)

    async def disconnect(self, code: int) -> None:
        if screen := self.screen:
            hub.leave(self.party, screen)
            self.screen = None
            if all(
                other.visitor.proof != screen.visitor.proof for other in hub.screens_of(self.party)
            ):
                await self.mark(screen.visitor, here=False)

    async def mark(self, visitor: seats.Visitor, *, here: bool) -> None:
        if visitor.role == "hero":
            try:
                await database.call(play.set_connected, self.party, visitor.proof, here=here)
            except DatabaseError as problem:
                logger.warning("Could not note who is connected: %s", problem)


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


routes = [
    re_path(
        r"^party/(?P<party>[0-9a-f]{10})/(?P<screen>narrator|hero|table)/socket/$",
        ScreenConsumer.as_asgi(),
        name="socket",
    ),
    re_path("", NoSuchSocket.as_asgi(), name="no-socket"),
]
