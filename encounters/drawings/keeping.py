"""Keeping a drawing, showing it to the children, and deleting it for good."""

import hashlib
from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.utils.translation import gettext as _

from encounters import limits, play
from encounters.models import CastMember, Drawing, Scene
from encounters.rules import pictures
from heroes.models import Hero, Party

from .making import Made


def digest(image: bytes) -> str:
    return hashlib.sha256(image).hexdigest()[:10]


def columns(made: Made) -> dict[str, Any]:
    return made._asdict() | {"digest": digest(made.image)}


def require_room(narrator_id: int, party_id: str, more: int = 1) -> None:
    """Raises ValidationError."""
    if Drawing.objects.filter(party=party_id).count() + more > limits.DRAWINGS:
        full = _("A party has room for {most} drawings. Delete one under Our drawings first.")
        raise ValidationError(full.format(most=limits.DRAWINGS), code="full")
    if Drawing.objects.filter(party__narrator=narrator_id).count() + more > limits.ALL_DRAWINGS:
        full = _("Your parties have room for {most} drawings in all. Delete one first.")
        raise ValidationError(full.format(most=limits.ALL_DRAWINGS), code="full")


def keep(
    party: Party,
    made: Made,
    *,
    kind: str,
    name: str = "",
    seat: str = "",
    hero: str = "",
    instead_of: str = "",
) -> Drawing:
    """The same picture again is the same drawing. Raises ValidationError past a limit."""
    with play.editing():
        # Two uploads at once must not both find the last place free.
        User.objects.select_for_update(no_key=True).get(pk=party.narrator_id)
        theirs = Drawing.objects.filter(party=party)
        same = theirs.filter(kind=kind, digest=digest(made.image), hero=hero)
        if known := same.first():
            return known
        others = theirs.exclude(key=instead_of)  # that one is about to go, if it still waits
        if seat and others.filter(seat=seat).count() >= limits.WAITING_DRAWINGS:
            waiting = _("Your other drawings are still waiting. Send this one in a little while.")
            raise ValidationError(waiting, code="waiting")
        require_room(party.narrator_id, party.pk)
        whose = {"party": party, "seat_id": seat or None, "hero": hero}
        return Drawing.objects.create(kind=kind, name=name, **whose, **columns(made))


def show(party: Party, shown: Iterable[str]) -> None:
    """For pictures that the children see other than in play, which notes its own."""
    keys = [pictures.drawing_in(picture) for picture in shown]
    Drawing.objects.filter(party=party, key__in=keys, seat=None).update(is_shown=True)


def name_if_unnamed(party: Party, picture: str, name: str) -> None:
    if name and (key := pictures.drawing_in(picture)):
        Drawing.objects.filter(party=party, key=key, name="").update(name=name)


def _empty_the_journal() -> None:
    """SQLite wipes a deleted row from its file, but its write-ahead log has the old pages."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def remove(drawing: Drawing) -> None:
    """Sheets and scripts get our picture back. All else that names it shows that by itself."""
    party = drawing.party_id
    users: list[tuple[Any, str]] = [
        (Hero.objects.filter(party=party), "picture"),
        (CastMember.with_removed.filter(scene__adventure__party=party), "picture"),
        (Scene.with_removed.filter(adventure__party=party), "place"),
    ]
    with play.editing():
        for rows, column in users:
            for row in rows.filter(**{f"{column}__endswith": f"~{drawing.key}"}):
                rows.filter(pk=row.pk).update(**{column: pictures.ours(getattr(row, column))})
        drawing.delete()
        transaction.on_commit(_empty_the_journal, robust=True)
