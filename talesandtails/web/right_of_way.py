"""Taps go first. Python runs one thread at a time, so long work stands aside while one is in."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection

LONGEST_WAIT = 0.25  # seconds, so that long work ends even where taps never stop
Step = TypeVar("Step")

_taps: set[object] = set()
_changed = threading.Condition()


@contextmanager
def going_first() -> Iterator[None]:
    tap = object()
    _taps.add(tap)
    try:
        yield
    finally:
        with _changed:
            _taps.remove(tap)
            _changed.notify_all()


def _wait_for_taps() -> None:
    with _changed:
        ahead = set(_taps)
        _changed.wait_for(lambda: ahead.isdisjoint(_taps), LONGEST_WAIT)


def giving_way(steps: Iterable[Step]) -> Iterator[Step]:
    """Before each step, wait for the taps that are in, unless they may be waiting for our lock."""
    for step in steps:
        if not connection.in_atomic_block:
            _wait_for_taps()
        yield step
