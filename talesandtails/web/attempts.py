"""Rate limits on wrong join codes, passwords and sign-in links."""

import hashlib
import ipaddress
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from limits import parse_many
from limits.errors import StorageError
from limits.strategies import FixedWindowRateLimiter

from . import counters

# A whole class may share one address, so its limit is looser than one account's.
LIMITS = {
    "code": parse_many("10/minute; 100/hour"),
    "password": parse_many("20/5 minutes; 100/hour"),
    "account": parse_many("10/5 minutes; 50/hour"),
}
TOO_MANY = _("That's a lot of tries. Have a little rest, and try again in a few minutes.")


def _side(request: HttpRequest) -> str:
    """A home counts the internet's tries apart, so that strangers can't use up the family's."""
    return "far away: " if settings.PUBLIC_URL and request.is_secure() else "here: "


def account(request: HttpRequest, name: str) -> str:
    return _side(request) + name


def address(request: HttpRequest) -> str:
    return _side(request) + _client(request)


def _client(request: HttpRequest) -> str:
    """Only what our own proxies added to X-Forwarded-For is believed."""
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META["REMOTE_ADDR"]]
    claimed: str = hops[-min(len(hops), settings.PROXY_COUNT + 1)].strip()
    with suppress(ValueError):
        # One IPv6 household has a whole /64 to pick from.
        if not ipaddress.IPv6Address(claimed).ipv4_mapped:
            return str(ipaddress.ip_network(f"{claimed}/64", strict=False))
    return claimed


class Attempt:
    """One try at a secret. Ask `allowed` first, and call `wrong` if it was."""

    def __init__(self, **who: str) -> None:
        self.counters = [
            (
                FixedWindowRateLimiter(storage),
                limit,
                kind,
                hashlib.sha256(name.encode()).hexdigest(),
            )
            for storage in counters.storages()
            for kind, name in who.items()
            for limit in LIMITS[kind]
        ]

    def allowed(self) -> bool:
        with suppress(StorageError):
            for limiter, limit, *names in self.counters:
                if not limiter.test(limit, *names):
                    return False
        return True

    def wrong(self) -> None:
        with suppress(StorageError):
            for limiter, limit, *names in self.counters:
                limiter.hit(limit, *names)
