"""A child makes a hero on their own device, for the narrator to allow."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from encounters.play import Session, store
from encounters.rules import book
from encounters.rules.who.styles import STYLES
from encounters.wording import refusals
from heroes import looks
from talesandtails.web.fields import Choice, Switch, Words

from . import joining, receipts, seating
from .guards import posted


class NewcomerForm(forms.Form):
    name = Words(book.NAME_LENGTH, missing=_("Type your hero's name."), label=_("My name is"))
    picture = Choice(looks.ANIMALS)
    style = Choice({"": "", **dict.fromkeys(STYLES, "")})
    pronoun = Choice(looks.PRONOUNS, label=looks.ASKS_PRONOUN)
    in_pictures = Switch()


def _begun(request: HttpRequest, seat: store.SeatInfo) -> store.Newcomer | None:
    """The hero that this page is for: the one that it names, or one who was told Not yet."""
    turned_down = (one for one in seat.newcomers if one.key not in (*seat.wants, *seat.heroes))
    return seat.made(request.GET.get("hero", "")) or next(turned_down, None)


def _key(request: HttpRequest, seat: store.SeatInfo | None, seat_id: str, name: str) -> str:
    """Sending one of this device's own heroes again changes them, and makes no second."""
    made = seat.newcomers if seat else ()
    named = [one for one in made if one.key == request.GET.get("hero")]
    namesakes = [one for one in made if one.name.casefold() == name.casefold()]
    known = next(iter(named + namesakes), None)
    return known.key if known else receipts.key_for_a_new_row(request, seat_id)


def _saved_forms(game: store.Game, seat: store.SeatInfo) -> dict[str, str]:
    """Each form that made a hero here, and where Back to it leads."""
    page = reverse("make-a-hero", args=[game.party.pk])
    return {one.once: f"{page}?hero={one.key}" for one in seat.newcomers if one.once}


@joining.at_the_door
def make_a_hero(request: HttpRequest, game: store.Game, seat: str) -> HttpResponse:
    mine = game.seat(seat)
    begun = mine and _begun(request, mine)
    form = NewcomerForm(posted(request), initial=begun.sheet if begun else {"picture": "fox"})

    def propose(session: Session) -> None:
        key = _key(request, session.game.seat(seat), seat, form.cleaned_data["name"])
        newcomer = store.Newcomer(key, once=receipts.once_of(request), **form.cleaned_data)
        seating.propose(session, seat, newcomer)

    if form.is_valid():
        if (why := joining.enter(request, game, propose)) is None:
            return joining.to_the_hero(game)
        form.add_error("name", refusals.refusal(why))
    context = {
        "party": game.party,
        "form": form,
        "listening": mine and mine.heroes,
        "saved_forms": mine and _saved_forms(game, mine),
    }
    return render(request, "access/make_a_hero.html", context)
