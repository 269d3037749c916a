"""The chain that brings a file of any released version to today's, a version at a time.

Each step's module also has what the database's migration to that version calls.
"""

from collections.abc import Callable

from encounters.play.store.formats import VERSION

from . import format_1

STEPS: dict[int, Callable[[bytes], bytes]] = {
    1: format_1.upgrade_file,
    2: bytes,  # format 3 only adds keys, and their defaults are right for an older file
}


def bring_forward(content: bytes, version: int) -> bytes:
    """Raises msgspec's errors on a file that is not of that version."""
    for older in range(version, VERSION):
        content = STEPS[older](content)
    return content
