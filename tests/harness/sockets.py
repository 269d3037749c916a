"""A plain socket client that keeps a screen as the page's script does."""

import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp

from .markup import parse

HEAD = re.compile(r'data-version="(\d+)" data-stamp="(\w+)"[^>]*? data-base="(\w*)"')


def head(message):
    """A frame's version, stamp and base."""
    version, stamp, base = HEAD.search(message).groups()
    return int(version), stamp, base


class Screen:
    def __init__(self):
        self.version, self.stamp, self.move, self.regions = -1, "", "", {}

    def apply(self, message):
        """False if the message does not follow from what is shown."""
        version, stamp, base = head(message)
        if stamp == self.stamp or version < self.version:
            return True
        if base and base != self.stamp:
            return False
        (frame,) = parse(message).children
        self.move = frame.attrs["data-move"]
        for region in frame.children:
            old = {part.attrs["id"]: part for part in self.regions.get(region.attrs["id"], ())}
            self.regions[region.attrs["id"]] = [
                old[part.attrs["id"]] if part.tag == "br" else part for part in region.children
            ]
        self.version, self.stamp = version, stamp
        return True

    def differences(self, html):
        """The regions in which a freshly loaded page differs."""
        page = parse(html)
        return [
            name
            for name, parts in self.regions.items()
            if [part.shape() for part in parts]
            != [part.shape() for part in page.one(id=name).children]
        ]


def connect(session, device, party, role, origin=None):
    headers = {"Cookie": device.cookie, "Origin": device.origin, **device.extra}
    return session.ws_connect(
        f"{origin or device.origin}{party}{role}/socket/", headers=headers, compress=15
    )


@asynccontextmanager
async def client():
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar()
    ) as session:
        yield session


async def until(socket, wanted):
    """Read until a message holds `wanted`. Returns the close code if the socket closes first."""
    async with asyncio.timeout(20):
        async for message in socket:
            if wanted and wanted in message.data:
                return message.data
    return socket.close_code
