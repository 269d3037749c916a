"""The computer and its display stay on while screens are connected, where it can be told to."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from encounters.live.hub import hub

logger = logging.getLogger(__name__)
LOOK_SECONDS = 1.0


def _watch(stopping: threading.Event) -> None:
    while not stopping.wait(LOOK_SECONDS):
        if hub.has_screens:
            from wakepy import keep

            # The display may be the TV's, and many Windows laptops sleep as soon as theirs is
            # off. On Linux, holding the display does not hold the computer.
            with keep.running(on_fail="pass"), keep.presenting(on_fail="pass"):
                while hub.has_screens and not stopping.wait(LOOK_SECONDS):
                    pass


def _try_to_watch(stopping: threading.Event) -> None:
    try:
        _watch(stopping)
    except Exception as problem:
        logger.warning("The computer can't be kept awake, so it may fall asleep: %s", problem)


@contextmanager
def while_screens_are_connected() -> Iterator[None]:
    stopping = threading.Event()
    # One thread throughout, because Windows holds the request against the thread that made it.
    watcher = threading.Thread(target=_try_to_watch, args=[stopping], name="awake", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join(timeout=2)
