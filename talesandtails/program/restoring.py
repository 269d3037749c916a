"""Putting a backup in the database's place. What was there is kept, whatever state it is in."""

import ast
import re
from pathlib import Path

from talesandtails.settings import disk, folder

from . import backups, contents, guest_list, schema
from .contents import Contents

LAST = "last-restored"


class UnfitError(Exception):
    """A sound database, but not one that we can play."""


def find(data: Path, name: str) -> Path:
    ours = [data / folder.BACKUPS / f"{name}{ending}" for ending in ("", ".sqlite3")]
    return next((path for path in ours if path.exists()), Path(name).expanduser()).resolve()


def _last_name(data: Path) -> str:
    try:
        return str(ast.literal_eval((data / folder.BACKUPS / LAST).read_text("utf-8")))
    except (OSError, ValueError, SyntaxError):
        return ""


def last(data: Path) -> Path | None:
    return find(data, name) if (name := _last_name(data)) else None


def was_last(data: Path, name: str) -> bool:
    """By the name as typed, since the backup itself may have been deleted since."""
    return name == _last_name(data)


def is_an_export(path: Path) -> bool:
    """Of a party or an adventure. Both are JSON, which no database begins like."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return re.match(r'\s*\{\s*"', file.read(100)) is not None
    except OSError:
        return False


def present_game(data: Path) -> Contents | None:
    """Nothing, unless the database is sound and has a party."""
    try:
        game = contents.examine(data / folder.DATABASE, live=True)
    except contents.Damaged:
        return None
    return game if game.parties else None


def set_aside(data: Path) -> Path | None:
    """Move the database into a folder of its own, together with its log."""
    # The database goes first: without its log, it would pass for a sound and older game.
    files = [data / f"{folder.DATABASE}{ending}" for ending in ("", "-wal", "-shm", "-journal")]
    if not (files := [path for path in files if path.exists()]):
        return None
    aside = data / folder.BACKUPS / backups.next_name(data, "replaced")
    aside.mkdir(parents=True)
    for path in files:
        path.replace(aside / path.name)
    return aside


def restore(data: Path, name: str) -> tuple[Path | None, guest_list.Doors]:
    """Returns where the replaced database went, and who may come in."""
    (data / folder.BACKUPS).mkdir(exist_ok=True)
    incoming = data / folder.BACKUPS / "incoming"
    try:
        held = contents.copy(backups.database_in(find(data, name)), incoming)
        if not contents.TABLES.keys() <= {app for app, _ in held.migrations}:
            raise UnfitError("it is not a Tales & Tails game")
        if schema.is_newer(held):
            raise UnfitError("it was saved by a newer version of Tales & Tails")
        if game := present_game(data):
            backups.make_if_changed(data, game)
        known = guest_list.settle(data, trust_database=bool(game))
        guest_list.impose(known, incoming)
        aside = set_aside(data)
        disk.put(incoming, data / folder.DATABASE)
    finally:
        incoming.unlink(missing_ok=True)
    return aside, known


def remember(data: Path, name: str) -> None:
    disk.write(data / folder.BACKUPS / LAST, ascii(name))
