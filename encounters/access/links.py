"""Links that carry a secret. It goes in the query, which no log of ours records."""

from functools import lru_cache

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import salted_hmac


def owner_key() -> str:
    return salted_hmac("talesandtails.owner", "", algorithm="sha256").hexdigest()[:32]


def owner(origin: str) -> str:
    return f"{origin}{reverse('enter')}?key={owner_key()}"


def phone(origin: str, user: int, token: str) -> str:
    return f"{origin}{reverse('enter')}?key={user}.{token}"


def join(origin: str, code: str) -> str:
    return f"{origin}{reverse('code')}?code={code}"


def seal(code: str) -> str:
    """Shows that a code was scanned and not guessed, so that others' wrong tries can't block it."""
    return salted_hmac("talesandtails.scanned", code, algorithm="sha256").hexdigest()[:16]


@lru_cache(maxsize=2 * settings.PARTIES_IN_MEMORY)
def to_scan(origin: str, code: str) -> str:
    return f"{join(origin, code)}&seal={seal(code)}"
