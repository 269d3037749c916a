"""The front of the book: who wrote it, and whom it is for."""

from typing import NamedTuple

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from encounters.access.guards import NarratorRequest, party_page, posted
from encounters.art.portraits import Portrait, face
from encounters.play import store
from encounters.wording.grammar import names_together
from heroes.models import Party
from talesandtails.web.fields import Words

from .by_tale import Tale
from .stretches import Plate

NAMES_IN_A_TITLE = 6
USUAL_DEDICATION = _("For everyone who has ever asked, “And then what happened?”")


class Cover(NamedTuple):
    title: str
    cast: list[tuple[str, Portrait]]
    authors: str
    dedication: str
    plate: Plate
    is_of_one_tale: bool = False


def of_the_book(game: store.Game) -> Cover:
    """A party that nobody named goes by its heroes, while they fit."""
    party, heroes = game.party, [one for one in game.table.characters if one.is_hero]
    names = names_together([hero.name for hero in heroes])
    return Cover(
        names if party.is_unnamed and 0 < len(heroes) <= NAMES_IN_A_TITLE else str(party),
        [(hero.name, face(hero)) for hero in heroes],
        party.authors or names,
        party.dedication or str(USUAL_DEDICATION),
        Plate(place="meadow"),
    )


def of_a_tale(game: store.Game, tale: Tale) -> Cover:
    return of_the_book(game)._replace(title=tale.title, plate=tale.plate, is_of_one_tale=True)


def _room_for(field: str) -> int:
    return int(getattr(Party, field).field.max_length)


class CoverForm(forms.Form):
    authors = Words(
        _room_for("authors"),
        label=_("The children's names"),
        help_text=_("Left empty, the cover names their heroes."),
    )
    dedication = Words(
        _room_for("dedication"),
        label=_("Dedication"),
        widget=forms.Textarea({"rows": 2, "placeholder": USUAL_DEDICATION}),
    )


def form_for(party: Party, data: dict[str, str] | None = None) -> CoverForm:
    return CoverForm(data, initial={"authors": party.authors, "dedication": party.dedication})


@party_page
def edit(request: NarratorRequest, party: Party) -> HttpResponse:
    """The form is on the book. It comes back alone if it has a problem."""
    form = form_for(party, posted(request))
    if not form.is_valid():
        return render(request, "storybook/edit_cover.html", {"party": party, "form": form})
    party.authors, party.dedication = form.cleaned_data["authors"], form.cleaned_data["dedication"]
    party.save(update_fields=["authors", "dedication"])
    return redirect("storybook", party.pk)
