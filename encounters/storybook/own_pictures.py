"""The narrator gives a page of the storybook one of the family's drawings, or takes it away."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from encounters.art import gallery
from encounters.drawings import keeping
from encounters.models import Retelling
from heroes.models import Party

from .pages import Page

DRAW = Retelling.Kind.DRAW
FIELD = re.compile(r"draw-([0-9]{1,9})")
BEFORE = "-before"  # ends the name of a field's hidden twin


class Choice(NamedTuple):
    """A page's radio buttons."""

    field: str
    before: str
    chosen: str

    @classmethod
    def on(cls, page: Page, sent: Mapping[str, str]) -> "Choice":
        field = f"draw-{page.drawn.number if page.drawn else page.number}"
        before = page.drawing.picture if page.drawing else ""
        return cls(field, before, sent.get(field, before))


def save(party: Party, sent: Mapping[str, str]) -> None:
    """Only what was changed on this form, so that a stale one undoes nobody else's choice."""
    for name, picture in sent.items():
        field = FIELD.fullmatch(name)
        if not field or picture == sent.get(name + BEFORE):
            continue
        number, hung = int(field[1]), gallery.find(picture)
        if hung and not hung.is_waiting:
            Retelling.objects.update_or_create(
                {"words": hung.picture}, party=party, kind=DRAW, number=number
            )
            keeping.show(party, [hung.picture])
        else:
            Retelling.objects.filter(party=party, kind=DRAW, number=number).delete()
