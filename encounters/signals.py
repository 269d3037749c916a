"""Edits from the admin, the party's pages or a shell reach the table and its live screens."""

from typing import Any

from django.db import connection, transaction
from django.db.models import Model
from django.db.models.signals import post_delete, post_save, pre_delete, pre_save
from django.dispatch import receiver

from encounters import play
from encounters.library import bestiary
from encounters.live.hub import hub
from encounters.models import (
    Adventure,
    CastMember,
    Creature,
    Invention,
    LibraryPower,
    MadeUpCondition,
    Scene,
)
from encounters.play import leftovers, store
from heroes.models import Hero, Party


def _parties(instance: Model) -> list[str]:
    if isinstance(instance, Creature | Invention):
        return list(
            Party.objects.filter(narrator=instance.narrator_id).values_list("pk", flat=True)
        )
    if isinstance(instance, Scene):
        return [instance.adventure.party_id]
    if isinstance(instance, Hero | Adventure):
        return [instance.party_id]
    return [instance.pk]


def _is_cascade(sender: type[Model], origin: Any) -> bool:
    return origin is not None and getattr(origin, "model", type(origin)) is not sender


def lock_first(sender: type[Model], instance: Model, origin: Any = None, **_: Any) -> None:
    """Take the party's lock before the row's, as moves do, so that the two can't deadlock."""
    is_new_party = sender is Party and instance._state.adding
    if connection.in_atomic_block and not is_new_party and not _is_cascade(sender, origin):
        parties = _parties(instance)
        if isinstance(instance, Party) and origin is not None:  # its leftovers reach the others
            parties = list(instance.narrator.parties.values_list("pk", flat=True))
        for party_id in sorted(parties):
            store.lock(party_id)


def edited(
    sender: type[Model], instance: Model, created: bool = False, origin: Any = None, **_: Any
) -> None:
    if isinstance(instance, Party) and created:
        play.open_table(instance)
        if not Creature.objects.filter(narrator=instance.narrator).exists():
            bestiary.stock(instance.narrator)
    elif not _is_cascade(sender, origin):
        play.sheets_changed(*_parties(instance))


for model in (
    Party,
    Hero,
    Creature,
    LibraryPower,
    MadeUpCondition,
    Adventure,
    Scene,
):
    pre_save.connect(lock_first, model)
    pre_delete.connect(lock_first, model)
    post_save.connect(edited, model)
    post_delete.connect(edited, model)


@receiver(post_save, sender=Creature)
def recast(instance: Creature, **_: Any) -> None:
    CastMember.follow(instance)


@receiver(post_delete, sender=Party)
def take_what_it_invented(instance: Party, origin: Any = None, **_: Any) -> None:
    if not _is_cascade(Party, origin):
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
