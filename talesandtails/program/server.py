"""daphne, with a clean exit and a limit on request bodies. Used at home and for hosting."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

# daphne.server must come first: it installs Twisted's asyncio reactor.
from daphne.server import Server  # isort: skip
from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.utils import translation
from twisted.internet import defer
from twisted.internet import reactor as _reactor

from encounters import limits
from talesandtails.web import errors

reactor: Any = _reactor
FORM_WRAPPING = 64 * 1024  # what a browser adds around an uploaded file
UPLOADS = {
    "/adventures/import/": limits.ADVENTURE_BYTES,
    "/import/": settings.MAX_IMPORT_BYTES,
    "/photo/": limits.PHOTO_BYTES,
    "/pad/": limits.PAD_BYTES,
}
LINGER_SECONDS = 10
WORTH_COMPRESSING = 1024  # bytes
PING_SECONDS = 5  # a tablet that has gone to sleep stops answering, and frees its hero


class LimitedRequest(WebRequest):
    """Twisted stores a whole body before Django sees any of it, so the limit has to be here.

    A large body goes to a temporary file, for which there may be no room.
    """

    received = 0
    refused = False
    content: Any

    def __init__(self, *args: Any, **options: Any) -> None:
        # Django reads the form. Twisted would too, in thirteen times an upload's size of memory.
        super().__init__(*args, **options | {"parsePOSTFormSubmission": False})

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        path = self.channel._path.partition(b"?")[0].decode("latin-1")
        upload = next((most for end, most in UPLOADS.items() if path.endswith(end)), 0)
        self.stated = upload or settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        self.limit = self.stated + (FORM_WRAPPING if upload else 0)
        if length is not None and length > self.limit:
            self.refuse(partial(errors.too_large, self.stated))
            return
        try:
            super().gotLength(length)
        except OSError:
            self.refuse(errors.disk_full)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        if self.refused:
            return
        if self.received > self.limit:
            self.refuse(partial(errors.too_large, self.stated))
            return
        try:
            super().handleContentChunk(data)
            self.content.flush()
        except OSError:
            self.refuse(errors.disk_full)

    def language(self) -> str:
        asking = HttpRequest()
        asking.COOKIES = parse_cookie(self.getHeader("Cookie") or "")
        asking.META["HTTP_ACCEPT_LANGUAGE"] = self.getHeader("Accept-Language") or ""
        return translation.get_language_from_request(asking)

    def refuse(self, page: Callable[[], HttpResponse]) -> None:
        self.refused = True
        if self.content:
            with suppress(OSError):  # it gives its room back even so
                self.content.close()
        self.content = BytesIO()
        with translation.override(self.language()):
            response = page()
        body = response.content
        transport = self.channel.transport
        transport.write(
            b"HTTP/1.1 %d %b\r\n"
            % (response.status_code, response.reason_phrase.encode())
            + b"Content-Type: text/html; charset=utf-8\r\n"
            b"Content-Security-Policy: default-src 'self'\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        # A browser shows the answer only if it may finish sending, so the rest is thrown away.
        reactor.callLater(LINGER_SECONDS, transport.loseConnection)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self.refused:
            self.channel.transport.loseConnection()
        else:
            super().requestReceived(command, path, version)


def _compression(bits: int, offers: list[Any]) -> Any:
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer):
            bits = min(bits, offer.request_max_window_bits or bits)
            return PerMessageDeflateOfferAccept(offer, window_bits=bits, mem_level=bits - 7)
    return None


class LimitedSocket(WebSocketProtocol):
    last_ping: float

    def onConnect(self, request: Any) -> Any:  # noqa: N802
        # A narrator's frames are much the largest, and worth 256 KB of memory. Others get 32.
        bits = 15 if "/narrator/" in request.path else 12
        self.perMessageCompressionAccept = partial(_compression, bits)
        return super().onConnect(request)

    def onClose(self, *args: Any) -> None:  # noqa: N802
        super().onClose(*args)
        self._perMessageCompress = None  # the rest of a closed socket waits for the collector

    def sendMessage(self, payload: bytes, *args: Any, **options: Any) -> None:  # noqa: N802
        is_small = len(payload) < WORTH_COMPRESSING  # as a heartbeat is
        super().sendMessage(payload, *args, **options, doNotCompress=is_small)
        # A ping goes along with a heartbeat. daphne would send hundreds in one moment.
        if is_small and time.time() - self.last_ping > PING_SECONDS:
            self._sendAutoPing()
            self.last_ping = time.time()

    def serverSend(self, content: str, binary: bool = False) -> None:  # noqa: N802
        # The limit is for what comes in, but autobahn holds what goes out to it too.
        self.maxMessagePayloadSize = 0
        try:
            super().serverSend(content, binary)
        finally:
            self.maxMessagePayloadSize = settings.MAX_SOCKET_MESSAGE_BYTES


class TableServer(Server):
    failure = ""

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.ws_factory.protocol = LimitedSocket
        build = self.http_factory.buildProtocol

        def build_limited(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = LimitedRequest
            return protocol

        self.http_factory.buildProtocol = build_limited

    def listen_error(self, failure: Any) -> None:
        cause = getattr(failure.value, "socketError", failure.value)
        self.failure = getattr(cause, "strerror", None) or str(cause)
        self.stop()

    def kill_all_applications(self) -> Any:
        """The stock one trips over idle connections and leaves consumers hanging."""
        reactor.disconnectAll()
        tasks = [
            c["application_instance"]
            for c in self.connections.values()
            if "application_instance" in c
        ]

        async def wind_down() -> None:
            if tasks:
                await asyncio.wait(tasks, timeout=2)
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others:
                task.cancel()
            if others:
                await asyncio.wait(others, timeout=1)

        return defer.Deferred.fromFuture(asyncio.ensure_future(wind_down()))


def serve(host: str, port: int, ready: Callable[[int], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. Raises OSError if the address can't be had."""
    from encounters.live.hub import hub
    from talesandtails.asgi import application

    def started() -> None:
        hub.start()
        ready(server.listening_addresses[0][1])

    server = TableServer(
        application,
        endpoints=[f"{e}:backlog=1024" for e in build_endpoint_description_strings(host, port)],
        ready_callable=lambda: asyncio.get_event_loop().call_soon(started),
        ping_interval=2 * PING_SECONDS,
        ping_timeout=10,
        websocket_timeout=-1,
        request_buffer_size=1 << 20,  # in smaller pieces, a large upload leaves memory in crumbs
        websocket_max_message_size=settings.MAX_SOCKET_MESSAGE_BYTES,
    )
    server.run()
    if server.abort_start:
        raise OSError(server.failure)
