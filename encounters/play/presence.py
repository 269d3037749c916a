"""Which children's devices are connected. It is kept in the database, for every process to see."""

import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from django.db import DatabaseError
from django.utils import timezone

from encounters.models import Seat
from heroes.models import Party

from .session import playing
from .store import Game

logger = logging.getLogger(__name__)
RENEW_SECONDS = 10
LEASE = timedelta(seconds=2.5 * RENEW_SECONDS)  # so a crashed process's seats lapse by themselves


def set_connected(party_id: str, seat_id: str, *, here: bool) -> None:
    with suppress(Party.DoesNotExist), playing(party_id) as session:
        seat = session.game.seat(seat_id)
        if seat and seat.here != here:
            until = timezone.now() + LEASE if here else None
            Seat.objects.filter(pk=seat_id).update(here_until=until)


def note_poll(game: Game, seat_id: str) -> None:
    """A device that has no socket is here for as long as it keeps asking."""
    seat, now = game.seat(seat_id), timezone.now()
    if seat and not seat.here:
        set_connected(game.party.pk, seat_id, here=True)
    elif seat:
        running_out = Seat.unversioned.filter(pk=seat_id, here_until__lt=now + LEASE / 2)
        running_out.update(here_until=now + LEASE)


def keep_connected(seat_ids: Collection[str]) -> None:
    """Renew this process's seats, and let lapsed ones go."""
    now = timezone.now()
    ours = Seat.unversioned.filter(pk__in=seat_ids)
    ours.filter(here_until__isnull=False).update(here_until=now + LEASE)
    changing = ours.filter(here_until=None) | Seat.objects.filter(here_until__lt=now)
    for party_id, seat_id, until in changing.values_list("party", "pk", "here_until"):
        try:
            set_connected(party_id, seat_id, here=until is None)
        except DatabaseError:
            raise
        except Exception:  # one party's trouble is its own
            logger.exception("Could not note who is connected")


def forget_connections() -> None:
    """At home there is one process, so when it starts nobody is connected."""
    for party_id, seat_id in Seat.objects.exclude(here_until=None).values_list("party", "pk"):
        set_connected(party_id, seat_id, here=False)
