"""Which parties have had rows written in this transaction, and have no version for that yet."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass
class Edits:
    at_the_table: bool  # a move holds its party's lock, and must wait for no other's
    parties: set[str] = field(default_factory=set)


_under_way: ContextVar[Edits | None] = ContextVar("edits", default=None)


def under_way() -> Edits | None:
    return _under_way.get()


@contextmanager
def gathered(*, at_the_table: bool) -> Iterator[set[str]]:
    """Yields the parties that are left for the caller. Inside another, that one keeps them all."""
    if outer := under_way():
        before = set(outer.parties)
        try:
            yield set()
        except BaseException:
            outer.parties |= before  # any version that was made for them is rolled back
            raise
        return
    edits = Edits(at_the_table)
    token = _under_way.set(edits)
    try:
        yield edits.parties
    finally:
        _under_way.reset(token)


def take(party_id: str) -> bool:
    """Whether the party has any. The caller then makes the version."""
    edits = under_way()
    if edits is None or party_id not in edits.parties:
        return False
    edits.parties.remove(party_id)
    return True
