"""Copies of a home install's database."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

from talesandtails.settings import folder

KEEP = 10


def listed(data: Path) -> list[Path]:
    """Oldest first."""
    return sorted((data / folder.BACKUPS).glob("backup-*.sqlite3"))


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%d-%H%M%S-%f")[:-3]


def _changed_today(path: Path) -> bool:
    return path.exists() and date.fromtimestamp(path.stat().st_mtime) == date.today()


def make(data: Path) -> Path:
    backups = data / folder.BACKUPS
    backups.mkdir(exist_ok=True)
    # A copy gets its name only when it is whole.
    unfinished = backups / "unfinished"
    unfinished.unlink(missing_ok=True)
    try:
        with (
            closing(sqlite3.connect(data / folder.DATABASE)) as live,
            closing(sqlite3.connect(unfinished)) as copy,
        ):
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        made = unfinished.replace(backups / f"backup-{_now()}.sqlite3")
    finally:
        unfinished.unlink(missing_ok=True)
    for old in [path for path in listed(data) if path != made][: 1 - KEEP]:
        old.unlink()
    return made


def make_daily(data: Path, *, only_if_played: bool = False) -> None:
    if any(_changed_today(path) for path in listed(data)):
        return
    if not only_if_played or _changed_today(data / f"{folder.DATABASE}-wal"):
        make(data)


def restore(data: Path, backup: Path) -> Path:
    """Put a backup in place, and return the folder that now holds the database it replaced."""
    with closing(sqlite3.connect(f"{backup.resolve().as_uri()}?mode=ro", uri=True)) as source:
        source.execute("SELECT count(*) FROM heroes_party")
        if source.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
    aside = data / folder.BACKUPS / f"replaced-{_now()}"
    aside.mkdir(parents=True)
    incoming = Path(shutil.copyfile(backup, aside / "incoming"))
    for path in data.glob(f"{folder.DATABASE}*"):
        path.replace(aside / path.name)
    incoming.replace(data / folder.DATABASE)
    return aside
