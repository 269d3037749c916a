"""A tap that was refused stays refused.

The first copy of a retried tap can still be waiting for the lock when the retry is refused. Were
it let through a moment later, a move would count that its player was told did not. That copy
waits in this process, so memory is enough, and a refusal still writes nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import QueryDict

from encounters.recent import Recent
from encounters.rules.refusals import Refusal, Why

REMEMBERED = 2000
_refusals: Recent[Why] = Recent(REMEMBERED)


@contextmanager
def for_good(party_id: str, data: QueryDict) -> Iterator[None]:
    """Use it while holding the party's lock."""
    tap = hash((party_id, *[(name, *values) for name, values in data.lists()]))
    if known := _refusals.get(tap):
        raise Refusal(known)
    try:
        yield
    except Refusal as refusal:
        _refusals.put(tap, refusal.why)
        raise
