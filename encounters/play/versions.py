"""Edits from a page, the admin or a shell reach the table and its screens, as a new version."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from heroes import rows
from heroes.models import Party

from . import edits, store
from .session import catch_up


@contextmanager
def editing() -> Iterator[None]:
    """One transaction, and one new version for each party in it, however many rows it writes."""
    with transaction.atomic():
        with edits.gathered(at_the_table=False) as edited:
            yield
        catch_up(edited)


@receiver(rows.before_change)
def lock_first(parties: set[str], **_: Any) -> None:
    """Take the party's lock before the row's, as moves do, so that the two can't deadlock."""
    batch = edits.under_way()
    if batch and batch.at_the_table:
        return
    for party_id in sorted(parties - (batch.parties if batch else set())):
        with suppress(Party.DoesNotExist):
            store.lock(party_id)


@receiver(rows.after_change)
def make_a_version(parties: set[str], **_: Any) -> None:
    if batch := edits.under_way():
        batch.parties |= parties
    else:
        catch_up(parties)
