"""The copies of a home install's database: finding them, and making them."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from talesandtails.settings import disk, folder

from . import contents
from .contents import Contents

STAMP = "%Y-%m-%d-%H%M%S-%f"
# The time is in UTC. The number keeps the order when a clock is wrong; release 1.0 wrote none.
NAME = re.compile(
    r"(?:backup|replaced)-(?P<time>\d{4}-\d\d-\d\d-\d{6}-\d{3})"
    r"(?:-n(?P<number>\d+))?(?P<upgrade>-upgrade)?(?:\.sqlite3)?"
)


def now() -> datetime:
    return datetime.now(UTC)


def made_at(path: Path) -> datetime:
    """In local time."""
    if named := NAME.fullmatch(path.name):
        with suppress(ValueError):
            return datetime.strptime(named["time"], STAMP).replace(tzinfo=UTC).astimezone()
    return datetime.fromtimestamp(path.lstat().st_mtime).astimezone()


def _number(path: Path) -> int:
    named = NAME.fullmatch(path.name)
    return int(named["number"] or 0) if named else 0


def _order(path: Path) -> tuple[int, datetime]:
    return _number(path), made_at(path)


def last_number(data: Path, kind: str) -> int:
    return max(map(_number, (data / folder.BACKUPS).glob(f"{kind}-*")), default=0)


def next_name(data: Path, kind: str) -> str:
    return f"{kind}-{now().strftime(STAMP)[:-3]}-n{last_number(data, kind) + 1}"


def is_upgrade(path: Path) -> bool:
    return path.stem.endswith("-upgrade")


def listed(data: Path) -> list[Path]:
    """Oldest first."""
    found = (data / folder.BACKUPS).glob("backup-*.sqlite3")
    return sorted(found, key=_order)


def replaced(data: Path) -> list[Path]:
    """The folders that hold databases which were set aside, oldest first."""
    found = (data / folder.BACKUPS).glob(f"replaced-*/{folder.DATABASE}")
    return sorted((path.parent for path in found), key=_order)


def database_in(backup: Path) -> Path:
    return backup / folder.DATABASE if backup.is_dir() else backup


@lru_cache(maxsize=256)
def _examined(path: Path, *_state: int) -> Contents | None:
    try:
        return contents.examine(path)
    except contents.Damaged:
        return None


def held_by(backup: Path) -> Contents | None:
    """Nothing if it is damaged. Raises OSError or sqlite3.Error if there is no telling."""
    path = database_in(backup)
    state = path.stat()
    return _examined(path, state.st_size, state.st_mtime_ns, state.st_ctime_ns)


def sound(paths: list[Path]) -> Iterator[tuple[Path, Contents]]:
    """Newest first, examining no more than are asked for."""
    for path in reversed(paths):
        try:
            held = held_by(path)
        except (OSError, sqlite3.Error):
            continue
        if held:
            yield path, held


def games(data: Path) -> Iterator[tuple[Path, Contents]]:
    """What is worth going back to, best first: sound, and with a party in it."""
    return (found for found in sound(replaced(data) + listed(data)) if found[1].parties)


def make(data: Path, *, upgrade: bool = False) -> Path:
    """Raises Damaged, and keeps no copy, unless the database is sound."""
    backups = data / folder.BACKUPS
    backups.mkdir(exist_ok=True)
    name = next_name(data, "backup") + ("-upgrade.sqlite3" if upgrade else ".sqlite3")
    unfinished = backups / "unfinished"
    try:
        contents.copy(data / folder.DATABASE, unfinished, live=True)
        return disk.put(unfinished, backups / name)
    finally:
        unfinished.unlink(missing_ok=True)


def _newest_holds(paths: list[Path], game: Contents) -> bool:
    newest = next(sound(paths), None)
    return newest is not None and newest[1].fingerprint == game.fingerprint


def make_if_changed(data: Path, game: Contents) -> Path | None:
    return make(data) if game.parties and not _newest_holds(listed(data), game) else None


def make_before_upgrade(data: Path, game: Contents) -> None:
    """Only once, however often an upgrade is tried."""
    if not _newest_holds([path for path in listed(data)[-1:] if is_upgrade(path)], game):
        make(data, upgrade=True)
