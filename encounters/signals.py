"""What follows from making, editing or deleting a row, wherever that is done."""

from typing import Any

from django.db import connection, transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from encounters import play
from encounters.library import bestiary
from encounters.live.hub import hub
from encounters.models import CastMember, Creature
from encounters.play import leftovers, store
from heroes.models import Party


@receiver(post_save, sender=Party)
def lay_the_table(instance: Party, created: bool, **_: Any) -> None:
    if created:
        play.open_table(instance)
        if not instance.is_arriving:
            bestiary.stock_if_empty(instance.narrator)


@receiver(post_save, sender=Creature)
def recast(instance: Creature, **_: Any) -> None:
    CastMember.follow(instance)


@receiver(post_delete, sender=Party)
def take_what_it_invented(instance: Party, origin: Any = None, **_: Any) -> None:
    goes_with_its_narrator = getattr(origin, "model", type(origin)) is not Party
    if not goes_with_its_narrator:
        leftovers.settle(instance)


@receiver(post_delete, sender=Party)
def leave_no_trace(**_: Any) -> None:
    """SQLite's write-ahead log would keep the deleted rows until they were overwritten."""
    if connection.vendor == "sqlite":
        checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
        transaction.on_commit(lambda: connection.cursor().execute(checkpoint), robust=True)


@receiver(play.changed)
def announce(game: store.Game, **_: Any) -> None:
    hub.announce(game)
