"""Announcements between the processes of a hosted site, through the channel layer.

They are only a shortcut, so while Redis is down they are dropped and the heartbeat stands in.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)
GROUP = "parties"


class Relay:
    def __init__(self) -> None:
        self.news: dict[str, str] = {}
        self.has_news = asyncio.Event()
        self.working = True

    def tell(self, party_id: str, stamp: str) -> None:
        if get_channel_layer():
            self.news[party_id] = stamp
            self.has_news.set()

    async def listen(self, heard: Callable[[str, str], None]) -> None:
        layer = get_channel_layer()
        if layer is None:
            return

        async def send() -> None:
            await self.has_news.wait()
            self.has_news.clear()
            news, self.news = self.news, {}
            await layer.group_send(GROUP, {"type": "changed", "stamps": news})

        async def receive() -> None:
            await layer.flush()  # what is left of a try that failed
            channel = await layer.new_channel()
            await layer.group_add(GROUP, channel)
            while True:  # the layer joins again by itself after Redis has restarted
                news = await layer.receive(channel)
                self.working = True
                for party_id, stamp in news["stamps"].items():
                    heard(party_id, stamp)

        await asyncio.gather(self._forever(send), self._forever(receive))

    async def _forever(self, step: Callable[[], Coroutine[Any, Any, None]]) -> None:
        while True:
            try:
                await step()
            except Exception as problem:
                if self.working:
                    logger.warning("Redis is not answering, so screens follow slowly: %s", problem)
                self.working = False
                await asyncio.sleep(1)
