"""A family's data folder in this process, on a clock of our own."""

import itertools
import shutil
import sqlite3
from argparse import Namespace
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from talesandtails.program import backups, opening
from talesandtails.program.backing_up import BackingUp
from talesandtails.program.user import Command
from talesandtails.web import damage

from .household import DATABASE, RELEASED, query, remove

MOVE = """
INSERT INTO encounters_logentry (party_id, number, key, at, night, events, about, undone)
SELECT party_id, max(number) + 1, ?, at, night, ?, '', 0 FROM encounters_logentry
"""


def story(path):
    """The moves that we made. It reads the file without the program's help."""
    rows = query(path, "SELECT key FROM encounters_logentry WHERE key LIKE 'ours-%' ORDER BY id")
    return [key for (key,) in rows]


class House:
    def __init__(self, data):
        self.data, self.path = data, data / DATABASE
        self.now, self.keys = datetime(2027, 1, 4, 18, tzinfo=UTC), itertools.count()
        self.backing_up = BackingUp(data, Command("play"))
        shutil.copyfile(RELEASED, self.path)

    def clock(self):
        self.now += timedelta(seconds=1)
        return self.now

    def start(self, restore=None, *, afresh=False):
        options = Namespace(restore=restore, again=True, start_afresh=afresh)
        game, _ = opening.open_folder(self.data, options, Command("play"))
        if game:
            self.back_up()

    def refusal(self):
        with pytest.raises(SystemExit) as stopped:
            self.start()
        return str(stopped.value)

    def back_up(self):
        self.backing_up.back_up()
        self.backing_up.thin()

    def play(self, moves=1, *, killed=False, text="Hop"):
        made = [f"ours-{next(self.keys)}" for _ in range(moves)]
        with closing(sqlite3.connect(self.path, isolation_level=None)) as database:
            database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF")
            database.executemany(MOVE, [(key, f'[{{"text": "{text}"}}]') for key in made])
            left = {path: path.read_bytes() for path in (self.path, Path(f"{self.path}-wal"))}
        if killed:
            remove(self.data)
            for path, content in left.items():
                path.write_bytes(content)
        return made

    def evenings(self, count, days_apart=1):
        for _ in range(count):
            self.now += timedelta(days=days_apart)
            self.play()
            self.back_up()


def move_in(tmp_path, monkeypatch):
    house = House(tmp_path)
    monkeypatch.setattr(backups, "now", house.clock)
    monkeypatch.setattr(damage, "watch", damage.Watch())
    return house
