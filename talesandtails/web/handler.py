"""Django's request cycle on a few lasting threads.

The stock ASGI handler starts a thread and opens a database connection for every request, and
changes thread around each middleware. That cost more than a move does.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from io import BytesIO
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase
from django.utils import translation

from . import errors, languages, middleware
from .right_of_way import going_first

HEALTH_SECONDS = 3
TAP = "/tap/"
PICTURE_WORK = ("/photo/", "/pad/", "/mend/")


class PooledHandler(ASGIHandler):
    def __init__(self, threads: int) -> None:
        self.load_middleware(is_async=False)
        self.pool = ThreadPoolExecutor(threads, thread_name_prefix="request")
        # A thread of its own, because a silent database holds every other one.
        self.health_pool = ThreadPoolExecutor(1, thread_name_prefix="health")
        # Photos queue for this one, so they take their memory one at a time, and no tap's thread.
        self.picture_pool = ThreadPoolExecutor(1, thread_name_prefix="picture")
        self.probe: asyncio.Future[HttpResponseBase] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        except OSError:  # a large body goes to a temporary file
            with translation.override(languages.asked_for(scope)):
                no_room = errors.disk_full()
            await self.send_response(no_room, send)
            return
        if scope["path"] == middleware.HEALTH_PATH:
            body.close()
            response = await self.health(scope)
        else:
            loop = asyncio.get_running_loop()
            is_a_picture = scope["method"] == "POST" and scope["path"].endswith(PICTURE_WORK)
            pool = self.picture_pool if is_a_picture else self.pool
            with going_first() if scope["path"].endswith(TAP) else nullcontext():
                response = await loop.run_in_executor(pool, self.respond, scope, body)
        await self.send_response(response, send)

    async def health(self, scope: Any) -> HttpResponseBase:
        """Checks that overlap share one probe, so that none queues behind a stuck one."""
        if self.probe is None or self.probe.done():
            bare = {**scope, "method": "GET", "headers": [], "query_string": b""}
            loop = asyncio.get_running_loop()
            self.probe = loop.run_in_executor(self.health_pool, self.respond, bare, BytesIO())
        try:
            return await asyncio.wait_for(asyncio.shield(self.probe), HEALTH_SECONDS)
        except TimeoutError:
            return middleware.unhealthy()

    def respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None and not response.streaming
            response.close()
            return response
