"""Writing files so that they survive a power cut."""

import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's own cache. Some network drives can't do better.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def put(finished: Path, place: Path) -> Path:
    """Give a file its name only once all of it is on the drive."""
    _flush(finished, os.O_RDWR)
    finished.replace(place)
    with suppress(OSError):  # Windows can't flush a folder
        _flush(place.parent, os.O_RDONLY)
    return place


def write(path: Path, text: str) -> None:
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}")
    try:
        draft.write_text(text, "utf-8")
        put(draft, path)
    finally:
        draft.unlink(missing_ok=True)
