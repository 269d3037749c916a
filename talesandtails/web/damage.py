"""Whether the saved game is damaged. The program that owns the database says how to find out."""

import threading
import time
from collections.abc import Callable

REST_SECONDS = 2


class Watch:
    def __init__(self) -> None:
        # Returns the command that brings the game back, or nothing while the game is sound.
        self.examine: Callable[[], str] = str
        self.command = ""
        self._lock = threading.Lock()
        self._rest_until = 0.0

    def look(self) -> str:
        """Examining reads the whole database, so a burst of errors shares one answer."""
        with self._lock:
            if not self.command and time.monotonic() >= self._rest_until:
                self.command = self.examine()
                self._rest_until = time.monotonic() + REST_SECONDS
            return self.command


watch = Watch()
