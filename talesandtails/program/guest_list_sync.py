"""Django's side of `guest_list`: noting each change to it, and applying it after a restore."""

import json
from pathlib import Path
from typing import Any

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save

from encounters import play
from encounters.access import seating, seats
from encounters.models import Seat
from encounters.play.store import Game
from heroes.models import Party
from talesandtails.settings import folder

from . import guest_list


def watch(data: Path) -> None:
    seen: dict[str, object] = {}

    def played(game: Game, **_: Any) -> None:
        party = game.party
        ways_in = (party.code, party.table_code, {seat.id: seat.heroes for seat in game.seats})
        if seen.get(party.pk) != ways_in:
            seen[party.pk] = ways_in
            guest_list.note(data)

    def edited(**_: Any) -> None:
        transaction.on_commit(lambda: guest_list.note(data), robust=True)

    play.changed.connect(played, weak=False)
    for model in (User, Session, Seat):
        post_save.connect(edited, model, weak=False)
        post_delete.connect(edited, model, weak=False)


@transaction.atomic
def let_back_in(known: guest_list.Doors) -> None:
    """Today's accounts and seats, where a restored or a new database lacks them."""
    for name, row in known.accounts.items():
        account = dict(zip(guest_list.ACCOUNT, row, strict=True)) | {"last_login": None}
        User.objects.get_or_create(username=name, defaults=account)
    for party in Party.objects.filter(pk__in=known.parties):
        Seat.objects.bulk_create(
            Seat(pk=seat, party=party, heroes=json.loads(heroes))
            for seat, heroes in known.parties[party.pk].seats.items()
        )


def shut_everyone_out(data: Path) -> None:
    """A new secret key ends the old link and phone codes. This ends what was made with them."""
    guest_list.shut_every_party(data)
    with transaction.atomic():
        Session.objects.all().delete()
        User.objects.update(password=make_password(None))
        # Not deleted: one may be the other parent's, with parties of its own.
        User.objects.exclude(username=seats.OWNER).update(is_active=False, is_superuser=False)
        for party in Party.objects.all():
            _change_codes(party)
    guest_list.note(data)
    (data / folder.NEW_SECRET).unlink()


def _change_codes(party: Party) -> None:
    with play.playing(party.pk) as session:
        seating.change_code(session)


def replace_shut_codes() -> list[Party]:
    shut = list(Party.objects.filter(code__startswith=guest_list.SHUT))
    for party in shut:
        _change_codes(party)
    return shut
