"""Which of a party's tablets may speak. It is one at a time, and nothing here is kept."""

import hashlib
from contextlib import suppress
from enum import IntEnum
from http import HTTPStatus

from django import forms
from limits.errors import StorageError
from limits.storage import Storage

from talesandtails.web import counters

LONGEST_SECONDS = 120  # so that a tablet which is switched off gives the floor back
SAID_FOR_SECONDS = 300


class Answer(IntEnum):
    YOURS = HTTPStatus.OK
    SAID_ALREADY = HTTPStatus.NO_CONTENT
    TAKEN = HTTPStatus.CONFLICT


class Request(forms.Form):
    seconds = forms.IntegerField(min_value=0)  # 0 gives it back
    shared = forms.CharField(required=False)  # names a line that several tablets have to say


def _answer(counts: Storage, party: str, seat: str, seconds: int, shared: str) -> Answer:
    floor, mine = f"floor/{party}", f"floor/{party}/{seat}"
    said = f"said/{party}/{hashlib.sha256(shared.encode()).hexdigest()}"
    if counts.get(mine):
        counts.clear(mine)
        counts.clear(floor)
    if not seconds or (shared and counts.get(said)):
        return Answer.SAID_ALREADY
    if counts.incr(floor, seconds) > 1:
        return Answer.TAKEN
    counts.incr(mine, seconds)
    if shared:
        counts.incr(said, SAID_FOR_SECONDS)
    return Answer.YOURS


def ask(party: str, seat: str, seconds: int, shared: str) -> Answer:
    own, *everyones = counters.storages()
    asked = (party, seat, min(seconds, LONGEST_SECONDS), shared)
    for counts in everyones:
        with suppress(StorageError):
            return _answer(counts, *asked)
    return _answer(own, *asked)
