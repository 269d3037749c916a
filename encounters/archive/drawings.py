"""A party's drawings to their shape in a file, and back. Both kinds of file use it."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from msgspec.structs import asdict

from encounters import limits
from encounters.drawings import keeping, making
from encounters.models import Drawing
from heroes.models import Party

from . import schema
from .reading import UnreadableError


def read(party: Party, key: str, fields: Iterable[str]) -> dict[str, Any] | None:
    """None for one that has just been deleted."""
    found: dict[str, Any] | None = (
        Drawing.objects.filter(party=party, key=key).values(*fields).first()
    )
    return found and found | {"image": bytes(found["image"])}


def checked(drawing: schema.SharedDrawing) -> bytes:
    """Its image, as we may keep it. That takes a while, so no lock may be held."""
    try:
        return making.check_ours(drawing.image)
    except ValidationError as error:
        words = _("That file is damaged: the drawing “{name}” can't be read.")
        raise UnreadableError(words.format(name=drawing.name or drawing.key)) from error


def row(party: Party, drawing: schema.SharedDrawing) -> Drawing:
    """Not saved yet."""
    return Drawing(party=party, digest=keeping.digest(drawing.image), **asdict(drawing))


def require_room(party: Party, more: int) -> None:
    try:
        keeping.require_room(party.narrator_id, party.pk, more)
    except ValidationError as error:
        words = _(
            "There is no room for that file's drawings. A party holds {most}, and all your "
            "parties together {in_all}. Delete some under Our drawings, then try again."
        )
        sizes = {"most": limits.DRAWINGS, "in_all": limits.ALL_DRAWINGS}
        raise UnreadableError(words.format(**sizes)) from error
