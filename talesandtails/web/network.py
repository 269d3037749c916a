"""The address that a tablet can reach this computer at."""

import re
import time
from functools import lru_cache
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr
from django.conf import settings
from django.http.request import split_domain_port

from talesandtails.settings import folder

EVERYWHERE = ("", "0.0.0.0", "::")
LOOPBACK = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")
# Linux and macOS have short device names. Windows has the driver's description and a label.
VIRTUAL = re.compile(
    r"^(docker|br|bridge|virbr|vmnet|vboxnet|u?tun|tap|wg|ppp|ipsec)(\d|-)|^(veth|zt)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|nordlynx|tailscale|zerotier|hamachi"
    r"|anyconnect|pangp|bluetooth",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^wl|wi-?fi|wlan|wireless|802\.11", re.IGNORECASE)

_port = 8000


class Address(NamedTuple):
    host: str
    adapter: str


def _preference(address: IPv4Address, *names: str) -> tuple[bool, ...]:
    return (
        any(VIRTUAL.search(name) for name in names),
        not any(WIRELESS.search(name) for name in names),
        not address.is_private,
        not str(address).startswith("192.168."),
    )


@lru_cache(maxsize=1)
def _addresses(_period: int) -> tuple[Address, ...]:
    ranked = sorted(
        (_preference(address, adapter.nice_name, ip.nice_name), Address(str(address), ip.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    )
    found = [address for _, address in ranked]
    return tuple(sorted(found, key=lambda address: address.host != _picked()))


def _picked() -> str:
    path = settings.DATA_FOLDER / folder.ADDRESS
    return str(path.read_text()) if path.exists() else ""


def addresses() -> tuple[Address, ...]:
    """Those that a narrator can pick from, with the one that links carry first."""
    if settings.HOSTED or settings.LISTEN_HOST not in EVERYWHERE:
        return ()
    return _addresses(int(time.monotonic() // 10))  # Wi-Fi can change while we run


def pick(host: str) -> None:
    """Links carry this address from now on, whenever the computer has it."""
    (settings.DATA_FOLDER / folder.ADDRESS).write_text(host)
    _addresses.cache_clear()


def reachable_host() -> str:
    host: str = settings.LISTEN_HOST
    if host in EVERYWHERE:
        return next((address.host for address in addresses()), "127.0.0.1")
    return f"[{host}]" if ":" in host else host


def listening_on(port: int) -> None:
    """Known only once the server is up, since port 0 asks for any."""
    global _port
    _port = port


def direct_origin() -> str:
    return f"http://{reachable_host()}:{_port}"


def origin_at_home() -> str:
    """The computer's own address, if links carry another."""
    return direct_origin() if settings.PUBLIC_URL else ""


def public_origin(host: str) -> str:
    """The start of a link for another device, given the Host of the page that shows it."""
    if settings.HOSTED or settings.PUBLIC_URL:
        return settings.PUBLIC_URL or f"https://{host}"
    name, port = split_domain_port(host)
    # This computer reaches itself at any of its addresses, a VPN's too, so that proves nothing.
    if name in LOOPBACK or any(name == address.host for address in addresses()):
        name = reachable_host()
    return f"http://{name}:{port}" if port else f"http://{name}"
