"""A child makes a hero on their own device, for the narrator to allow."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from encounters.play import Session, store
from encounters.rules import book
from encounters.rules.styles import STYLES
from encounters.rules.table import new_key
from encounters.wording import refusals
from heroes import looks
from talesandtails.web.fields import Choice, Switch, Words

from . import doors, seats


class NewcomerForm(forms.Form):
    name = Words(book.NAME_LENGTH, missing=_("Type your hero's name."), label=_("My name is"))
    picture = Choice(looks.ANIMALS)
    style = Choice({"": "", **dict.fromkeys(STYLES, "")})
    pronoun = Choice(looks.PRONOUNS, label=looks.ASKS_PRONOUN)
    in_pictures = Switch()


@doors.at_the_door
def make_a_hero(request: HttpRequest, game: store.Game, seat: str) -> HttpResponse:
    mine = game.seat(seat)
    begun = mine.newcomer._asdict() if mine and mine.newcomer else {"picture": "fox"}
    form = NewcomerForm(request.POST if request.method == "POST" else None, initial=begun)

    def propose(session: Session) -> None:
        seats.propose(session, seat, store.Newcomer(new_key(), **form.cleaned_data))

    if form.is_valid():
        if (why := doors.enter(request, game, propose)) is None:
            return doors.to_the_hero(game)
        form.add_error("name", refusals.refusal(why))
    context = {"party": game.party, "form": form, "listening": mine and mine.heroes}
    return render(request, "access/make_a_hero.html", context)
