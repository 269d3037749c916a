"""A plain socket client that keeps a screen as htmx does."""

import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp

from .markup import parse

HEAD = re.compile(r'data-version="(\d+)" data-stamp="(\w+)"[^>]*? data-base="(\w*)"')
SWAP = re.compile(r"(\w+):#(\w+)(?: > #([\w-]+))?")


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
        frame, *swaps = parse(message).children
        for swap in swaps:
            self.swap(swap.attrs["hx-swap-oob"], swap.children)
        self.version, self.stamp, self.move = version, stamp, frame.attrs["data-move"]
        return True

    def swap(self, how, content):
        style, region, target = SWAP.fullmatch(how).groups()
        parts = self.regions.setdefault(region, [])
        at = [part.attrs["id"] for part in parts].index(target) if target else 0
        replaced = {
            "innerMorph": slice(None),
            "outerMorph": slice(at, at + 1),
            "delete": slice(at, at + 1),
            "afterbegin": slice(0, 0),
            "afterend": slice(at + 1, at + 1),
        }
        parts[replaced[style]] = content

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
