"""Home play behind a tunnel or proxy that does TLS. Devices on the Wi-Fi may still come direct."""

from collections.abc import Collection
from ipaddress import ip_address
from typing import Any

SECURE = {"http": "https", "websocket": "wss"}


class BehindProxy:
    """Makes a request that the proxy passed on look as it did when it reached the proxy."""

    def __init__(self, application: Any, public_url: str, proxies: Collection[str]) -> None:
        self.application, self.public_url, self.proxies = application, public_url, proxies
        self.host = public_url.removeprefix("https://").encode()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers, peer = dict(scope["headers"]), _plain(scope["client"][0])
        is_passed_on = b"x-forwarded-for" in headers or headers.get(b"host") == self.host
        if peer not in self.proxies or not is_passed_on:
            await self.application(scope, receive, send)
        elif headers.get(b"x-forwarded-proto") == b"http":
            await self._send_to_https(scope, send)
        else:
            await self.application(self._as_it_came(scope, headers, peer), receive, send)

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
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
            return
        query = b"?" + scope["query_string"] if scope["query_string"] else b""
        place = self.public_url.encode() + b"/" + scope["raw_path"].lstrip(b"/") + query
        await send(
            {"type": "http.response.start", "status": 302, "headers": [(b"location", place)]}
        )
        await send({"type": "http.response.body"})


def _plain(address: str) -> str:
    """Empty for what is no address. A socket on :: sees IPv4 ones as ::ffff:1.2.3.4."""
    try:
        found = ip_address(address)
    except ValueError:
        return ""
    return str(getattr(found, "ipv4_mapped", None) or found)
