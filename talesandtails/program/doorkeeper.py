"""Django's side of `doors`: noting each change to them, and opening them after a restore."""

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

from . import doors


def watch(data: Path) -> None:
    seen: dict[str, object] = {}

    def played(game: Game, **_: Any) -> None:
        party = game.party
        ways_in = (party.code, party.table_code, {seat.id: seat.heroes for seat in game.seats})
        if seen.get(party.pk) != ways_in:
            seen[party.pk] = ways_in
            doors.note(data)

    def edited(**_: Any) -> None:
        transaction.on_commit(lambda: doors.note(data), robust=True)

    play.changed.connect(played, weak=False)
    for model in (User, Session, Seat):
        post_save.connect(edited, model, weak=False)
        post_delete.connect(edited, model, weak=False)


@transaction.atomic
def let_back_in(known: doors.Doors) -> None:
    """Today's accounts and seats, where a restored or a new database lacks them."""
    for name, row in known.accounts.items():
        account = dict(zip(doors.ACCOUNT, row, strict=True)) | {"last_login": None}
        User.objects.get_or_create(username=name, defaults=account)
    for party in Party.objects.filter(pk__in=known.parties):
        Seat.objects.bulk_create(
            Seat(pk=seat, party=party, heroes=json.loads(heroes))
            for seat, heroes in known.parties[party.pk].seats.items()
        )


def shut_everyone_out(data: Path) -> None:
    """A new secret key ends the old link and phone codes. This ends what was made with them."""
    doors.shut_every_party(data)
    with transaction.atomic():
        Session.objects.all().delete()
        User.objects.update(password=make_password(None))
        # Not deleted: one may be the other parent's, with parties of its own.
        User.objects.exclude(username=seats.OWNER).update(is_active=False, is_superuser=False)
        for party in Party.objects.all():
            _change_codes(party)
    doors.note(data)
    (data / folder.NEW_SECRET).unlink()


def _change_codes(party: Party) -> None:
    with play.playing(party.pk) as session:
        seating.change_code(session)


def replace_shut_codes() -> list[Party]:
    shut = list(Party.objects.filter(code__startswith=doors.SHUT))
    for party in shut:
        _change_codes(party)
    return shut
