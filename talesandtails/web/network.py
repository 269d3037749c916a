"""The address that a tablet can reach this computer at."""

import ipaddress
import time
from functools import lru_cache

import ifaddr
from django.conf import settings
from django.http.request import split_domain_port

EVERYWHERE = ("", "0.0.0.0", "::")
LOOPBACK = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")
VIRTUAL = ("docker", "br", "veth", "virbr", "vm", "vbox", "tun", "utun", "tap", "wg", "tailscale")


def _preference(name: str, address: ipaddress.IPv4Address) -> tuple[bool, bool, bool]:
    virtual = name.lower().startswith(VIRTUAL) or "virtual" in name.lower() or "vpn" in name.lower()
    return virtual, not address.is_private, not str(address).startswith("192.168.")


@lru_cache(maxsize=1)
def _home_address(_period: int) -> str:
    found = [
        (adapter.nice_name, ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [pair for pair in found if not (pair[1].is_loopback or pair[1].is_link_local)]
    return str(min(usable, key=lambda pair: _preference(*pair))[1]) if usable else "127.0.0.1"


def reachable_host() -> str:
    host: str = settings.LISTEN_HOST
    if host in EVERYWHERE:
        return _home_address(int(time.monotonic() // 10))  # Wi-Fi can change while we run
    return f"[{host}]" if ":" in host else host


def public_origin(host: str) -> str:
    """The start of a link for another device, given the Host of the page that shows it."""
    if settings.HOSTED:
        return f"https://{host}"
    name, port = split_domain_port(host)
    if name in LOOPBACK:
        name = reachable_host()
    return f"http://{name}:{port}" if port else f"http://{name}"
