"""The welcome page: a few names, and then our adventure or an empty table."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from encounters import play
from encounters.access import receipts
from encounters.access.guards import NarratorRequest, narrator_page, posted
from encounters.parties.forms import FirstHeroForm, NewPartyForm, hero_names_problem
from encounters.parties.views import no_room_for_a_party
from encounters.play import shelving
from encounters.rules.who.sheets import suggested
from encounters.tales import shelf
from heroes import looks
from heroes.models import Hero, Party

ROWS, ROWS_IN_VIEW = 6, 4


def _made_already(request: NarratorRequest, name: str, heroes: list[str]) -> Party | None:
    """A party with this name and these heroes, which nobody could tell from a second."""
    for party in request.user.parties.filter(name=name).prefetch_related("heroes"):
        if sorted(hero.name for hero in party.heroes.all()) == sorted(heroes):
            return party
    return None


def _make_party(request: NarratorRequest, name: str, sheets: list[dict[str, Any]]) -> Party:
    """Raises ValidationError."""
    names = [sheet["name"] for sheet in sheets]
    if not names and "children_make" not in request.POST:
        raise ValidationError(_("Give at least one hero a name."))
    if party := _made_already(request, name, names):
        if all(party.heroes.filter(**sheet).exists() for sheet in sheets):
            return party
        twin = _(
            "You already have a party called “{name}” with these heroes. "
            "Change them under Heroes and settings, or give this party its own name."
        )
        raise ValidationError(twin.format(name=name))
    if problem := no_room_for_a_party(request) or hero_names_problem(names):
        raise ValidationError(problem)
    party = Party.objects.create(narrator=request.user, name=name)
    for sheet in sheets:
        Hero.objects.create(party=party, **suggested(sheet.get("style", "")) | sheet)
    return party


def _start_the_adventure(party: Party) -> None:
    """It opens at its first page, unless the children have yet to make their heroes."""
    row = shelving.add_tale(party, shelf.FIRST)
    with play.playing(party.pk) as session:
        if session.game.table.heroes and not session.game.log:
            session.set_up(lambda table: shelving.begin(session.game, table, row))


@narrator_page
def welcome(request: NarratorRequest) -> HttpResponse:
    form = NewPartyForm(posted(request))
    rows = [
        FirstHeroForm(posted(request), prefix=f"hero{n}", initial={"picture": animal})
        for n, animal in enumerate(list(looks.ANIMALS)[:ROWS])
    ]
    filled = [row for row in rows if not row.is_blank()]
    if form.is_valid() and all(row.is_valid() for row in filled):
        sheets = [{n: value for n, value in row.cleaned_data.items() if value} for row in filled]
        try:
            party = _make_party(request, form.cleaned_data["name"], sheets)
            if "adventure" in request.POST or "children_make" in request.POST:
                _start_the_adventure(party)
        except ValidationError as problem:
            form.add_error(None, problem)
        else:
            return receipts.made(redirect(party), reverse("settings", args=[party.pk]))
    context = {
        "form": form,
        "rows": rows[:ROWS_IN_VIEW],
        "more_rows": rows[ROWS_IN_VIEW:],
        "more_are_filled": any(row in filled for row in rows[ROWS_IN_VIEW:]),
        "tale": shelf.tales()[shelf.FIRST],
    }
    return render(request, "parties/welcome.html", context)
