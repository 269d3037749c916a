"""At home, what a tunnel or proxy passes on gets in only if `--public-url` asked for it."""

import logging
import re
from collections.abc import Collection
from ipaddress import ip_address
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation

from . import languages, signature

logger = logging.getLogger(__name__)
SECURE = {"http": "https", "websocket": "wss"}
# The names of headers that proxies add, and browsers never send.
FORWARDING = re.compile(
    rb"forwarded|(real|client|connecting|originating|remote)-?(ip|addr)|^(via|cdn-loop)$"
    rb"|^(cf|cloudfront|ngrok|tailscale|x-envoy|x-original)-"
)
UNINVITED = (
    "A visitor came through a tunnel or proxy at {peer}, and was turned away, because the game was "
    "started without --public-url. If the visit is over, you can stop the tunnel. If not, see "
    "docs/far-away.md."
)
FROM_ELSEWHERE = (
    "A visitor came through a proxy at {peer}, and was turned away, because the game expects its "
    "proxy at {expected}. If that one is yours, start the game with --proxy {peer}"
)


class ProxyGate:
    """Makes a request that the family's proxy passed on look as it did when it reached the proxy.

    Any other proxy's is refused. Devices on the Wi-Fi come direct.
    """

    def __init__(self, application: Any, public_url: str, proxies: Collection[str]) -> None:
        self.application, self.public_url = application, public_url
        self.proxies = [_plain(proxy) for proxy in proxies] if public_url else []
        self.host = public_url.removeprefix("https://").encode()
        self.has_said_why = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers, peer = dict(scope["headers"]), _plain(scope["client"][0])
        is_forwarded = any(map(FORWARDING.search, headers))
        is_ours = peer in self.proxies and (is_forwarded or headers.get(b"host") == self.host)
        if is_ours and headers.get(b"x-forwarded-proto") == b"http":
            await self._send_to_https(scope, send)
        elif is_ours:
            await self.application(self._as_it_came(scope, headers, peer), receive, send)
        elif is_forwarded:
            await self._turn_away(scope, send, peer)
        else:
            await self.application(scope, receive, send)

    def _as_it_came(self, scope: Any, headers: dict[bytes, bytes], peer: str) -> Any:
        # Only the last hop is the proxy's own word. Anybody can write those before it.
        hop = headers.get(b"x-forwarded-for", b"").rpartition(b",")[2].strip().decode("latin-1")
        others = [(name, value) for name, value in scope["headers"] if name != b"host"]
        return scope | {
            "scheme": SECURE[scope["type"]],
            "client": (_plain(hop) or peer, 0),
            "headers": [*others, (b"host", self.host)],
        }

    async def _send_to_https(self, scope: Any, send: Any) -> None:
        query = b"?" + scope["query_string"] if scope["query_string"] else b""
        place = self.public_url.encode() + b"/" + scope["raw_path"].lstrip(b"/") + query
        await _answer(scope, send, 302, {b"location": place})

    async def _turn_away(self, scope: Any, send: Any, peer: str) -> None:
        if not self.has_said_why:
            self.has_said_why = True
            why = FROM_ELSEWHERE if self.public_url else UNINVITED
            logger.warning(why.format(peer=peer, expected=" or ".join(self.proxies)))
        with translation.override(languages.asked_for(scope)):
            page = render_to_string("web/turned_away.html", {"has_a_proxy": bool(self.public_url)})
        headers = {
            b"content-type": b"text/html; charset=utf-8",
            b"cache-control": b"no-store",
            signature.HEADER.lower().encode(): b"1",
            b"content-security-policy": b"default-src 'none'; style-src 'unsafe-inline'",
        }
        await _answer(scope, send, 403, headers, page.encode())


async def _answer(
    scope: Any, send: Any, status: int, headers: dict[bytes, bytes], body: bytes = b""
) -> None:
    """A socket can only be closed."""
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
        return
    await send({"type": "http.response.start", "status": status, "headers": [*headers.items()]})
    await send({"type": "http.response.body", "body": body})


def _plain(address: str) -> str:
    """Empty for what is no address. A socket on :: sees IPv4 ones as ::ffff:1.2.3.4."""
    try:
        found = ip_address(address)
    except ValueError:
        return ""
    return str(getattr(found, "ipv4_mapped", None) or found)
