"""Which backups stay: many from lately, and a few from long ago."""

import sqlite3
from contextlib import suppress
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

from . import backups, restoring, search
from .contents import Contents

LATEST = 5
# Counted in periods that have a backup, so that a long break or a wrong clock costs nothing.
PERIODS = {"%Y-%m-%d": 7, "%G-%V": 5, "%Y-%m": 12}
UPGRADE_LIFE = timedelta(days=365)
GRACE = timedelta(days=90)


def _age(path: Path) -> timedelta:
    return backups.now() - backups.made_at(path)


def _wanted(games: dict[Path, Contents]) -> set[Path]:
    newest_first = list(reversed(games))
    wanted = set(newest_first[:LATEST])
    for period, count in PERIODS.items():
        last_of: dict[str, Path] = {}
        for path in newest_first:
            last_of.setdefault(backups.made_at(path).strftime(period), path)
        wanted.update(list(last_of.values())[:count])
    for before, after in pairwise(games):
        # A deletion or a restore may be a mistake. The later one stays as the evidence of it.
        if games[before].is_ahead_of(games[after]) and _age(after) < GRACE:
            wanted |= {before, after}
    return wanted


def thin(data: Path) -> None:
    """Damaged and empty copies take nobody's place, and go only once a game has outlived them."""
    if search.is_going_on(data):
        return
    search.forget(data)
    held: dict[Path, Contents | None] = {}
    for path in backups.listed(data):
        # What somebody renamed, or we can't read just now, is left alone.
        if backups.NAME.fullmatch(path.name):
            with suppress(OSError, sqlite3.Error):
                held[path] = backups.held_by(path)
    games = {path: game for path, game in held.items() if game and game.parties}
    if not games:
        return
    wanted, order = _wanted(games), list(held)
    restored = restoring.last(data)  # the command that goes back once more names it
    wanted.update(path for path in order if path.resolve() == restored)
    for path in order[: order.index(list(games)[-1])]:
        if path in wanted or (backups.is_upgrade(path) and _age(path) < UPGRADE_LIFE):
            continue
        if path in games or _age(path) > GRACE:
            path.unlink(missing_ok=True)
