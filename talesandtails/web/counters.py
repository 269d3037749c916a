"""Counts that expire by themselves, shared between the processes of a hosted site."""

from functools import cache

from django.conf import settings
from limits.storage import MemoryStorage, Storage, storage_from_string


@cache
def storages() -> list[Storage]:
    """Each process counts too, so that limits still hold while Redis is down."""
    found: list[Storage] = [MemoryStorage()]
    if settings.HOSTED:
        shared = storage_from_string(
            settings.RATE_LIMIT_STORAGE,
            wrap_exceptions=True,
            socket_timeout=1,
            socket_connect_timeout=1,
        )
        assert isinstance(shared, Storage)
        found.append(shared)
    return found


def is_shared() -> bool:
    return all(storage.check() for storage in storages())


def forget() -> None:
    for storage in storages():
        storage.reset()
