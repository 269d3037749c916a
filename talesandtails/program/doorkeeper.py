"""Django's side of `doors`: noting each change to them, and opening them after a restore."""

import json
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save

from encounters import play
from encounters.access import seats
from encounters.models import Seat
from encounters.play.store import Game
from heroes.models import Party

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
def seat_again(known: doors.Doors) -> None:
    for party in Party.objects.filter(pk__in=known.parties):
        Seat.objects.bulk_create(
            Seat(pk=seat, party=party, heroes=json.loads(heroes))
            for seat, heroes in known.parties[party.pk].seats.items()
        )
        play.sheets_changed(party.pk)


def replace_shut_codes() -> list[Party]:
    shut = list(Party.objects.filter(code__startswith=doors.SHUT))
    for party in shut:
        with play.playing(party.pk) as session:
            seats.change_code(session)
    return shut
