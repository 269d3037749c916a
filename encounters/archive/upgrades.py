"""The chains that bring a file of any released version to today's, a version at a time.

Each step's module also has what the database's migration to that version calls.
"""

from collections.abc import Callable

from encounters.play.store.formats import VERSION

from . import format_1, format_2

Steps = dict[int, Callable[[bytes], bytes]]

OF_A_PARTY: Steps = {1: format_1.upgrade_file, 2: format_2.upgrade_file}
OF_AN_ADVENTURE: Steps = {2: format_2.upgrade_adventure}  # format 1 had none


def bring_forward(content: bytes, version: int, steps: Steps) -> bytes:
    """Raises msgspec's errors, and Python's own, on a file that is not of that version."""
    for older in range(max(version, min(steps)), VERSION):
        content = steps[older](content)
    return content
