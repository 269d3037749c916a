"""Backing up while the game runs, and when it stops."""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from talesandtails.settings import folder
from talesandtails.web import damage

from . import advice, backups, contents, guest_list, thinning
from .user import Command

EVERY_SECONDS = 300
PARTING_SECONDS = 3


def _warn(words: str) -> None:
    with suppress(OSError):  # the terminal may have been closed
        print(words, file=sys.stderr, flush=True)


class BackingUp:
    def __init__(self, data: Path, command: Command) -> None:
        self.data, self.command = data, command
        self.copying = threading.Lock()
        self.stopped = threading.Event()

    def _report(self, problem: contents.Damaged) -> str:
        trouble = f"is damaged: {problem}. Stop the game with Ctrl-C"
        _warn(advice.lost(self.data, trouble, self.command))
        return advice.mending(self.data, self.command)

    def examine(self) -> str:
        """The command that mends the game, if it is damaged."""
        try:
            contents.examine(self.data / folder.DATABASE, live=True)
        except contents.Damaged as problem:
            return self._report(problem)
        except (OSError, sqlite3.Error) as problem:
            _warn(f"The saved game could not be checked: {problem}.")
        return ""

    def back_up(self) -> Path | None:
        """Returns the new backup. One that fails is no reason to stop playing, but damage is."""
        with self.copying:
            try:
                game = contents.examine(self.data / folder.DATABASE, live=True)
                guest_list.note(self.data)
                return backups.make_if_changed(self.data, game)
            except (OSError, sqlite3.Error) as problem:
                # It may be only the copy that came out wrong, so the game gets a second look.
                if isinstance(problem, contents.Damaged):
                    damage.watch.command = damage.watch.command or self.examine()
                if not damage.watch.command:
                    _warn(f"A backup could not be made: {problem}. Is the disk full?")
                return None

    def thin(self) -> None:
        try:
            thinning.thin(self.data)
        except OSError as problem:
            _warn(f"An old backup could not be removed: {problem}.")

    def _tend(self, *, patience: float | None) -> None:
        """Only a new backup takes an old one's place, so starting and stopping removes nothing."""
        if self.back_up():
            # Thinning reads every backup. Nobody need wait for that, and it can stop anywhere.
            thinner = threading.Thread(target=self.thin, daemon=True)
            thinner.start()
            thinner.join(patience)

    def _keep(self) -> None:
        while not self.stopped.wait(EVERY_SECONDS):
            self._tend(patience=None)

    @contextmanager
    def keeping(self) -> Iterator[None]:
        damage.watch.examine = self.examine
        self._tend(patience=0)
        threading.Thread(target=self._keep, daemon=True).start()
        try:
            yield
        finally:
            self.stopped.set()
            self._tend(patience=PARTING_SECONDS)
