"""Making, setting up and deleting parties and their heroes."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from encounters import limits
from encounters.access.guards import NarratorRequest, narrator_page, party_page, posted
from encounters.rules.sheets import suggested
from heroes import looks
from heroes.models import Hero, Party

from .forms import FirstHeroForm, HeroForm, NewPartyForm, PartyForm, hero_names_problem

WELCOME_ROWS = 4


def no_room_for_a_party(request: NarratorRequest) -> str | None:
    if request.user.parties.count() < limits.PARTIES:
        return None
    return _("You have {most} parties, which is the limit. Delete one first.").format(
        most=limits.PARTIES
    )


@narrator_page
def parties(request: NarratorRequest) -> HttpResponse:
    found = request.user.parties.select_related("encounter").prefetch_related("heroes")
    return render(
        request, "parties/parties.html", {"parties": found.order_by("-encounter__played_at")}
    )


def _made_already(request: NarratorRequest, name: str, heroes: list[str]) -> Party | None:
    """The party that this form made before someone went Back to it."""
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


@narrator_page
def welcome(request: NarratorRequest) -> HttpResponse:
    form = NewPartyForm(posted(request))
    rows = [
        FirstHeroForm(posted(request), prefix=f"hero{n}", initial={"picture": animal})
        for n, animal in enumerate(list(looks.ANIMALS)[:WELCOME_ROWS])
    ]
    filled = [row for row in rows if not row.is_blank()]
    if form.is_valid() and all(row.is_valid() for row in filled):
        sheets = [{n: value for n, value in row.cleaned_data.items() if value} for row in filled]
        try:
            return redirect(_make_party(request, form.cleaned_data["name"], sheets))
        except ValidationError as problem:
            form.add_error(None, problem)
    return render(request, "parties/welcome.html", {"form": form, "rows": rows})


@party_page
def settings(request: NarratorRequest, party: Party) -> HttpResponse:
    form = PartyForm(posted(request), instance=Party.objects.get(pk=party.pk))
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("settings", party.pk)
    return render(request, "parties/settings.html", {"party": party, "form": form})


@party_page
def hero(request: NarratorRequest, party: Party, key: str = "") -> HttpResponse:
    sheet = get_object_or_404(party.heroes, key=key) if key else Hero(party=party)
    form = HeroForm(posted(request), instance=sheet)
    if form.is_valid():
        messages.success(request, _("{name} is ready.").format(name=form.save().name))
        return redirect("settings", party.pk)
    return render(request, "parties/hero.html", {"party": party, "form": form, "key": key})


@party_page
def delete(request: NarratorRequest, party: Party, key: str = "") -> HttpResponse:
    doomed = get_object_or_404(party.heroes, key=key) if key else party
    if request.method != "POST":
        return render(
            request, "parties/delete.html", {"party": party, "doomed": doomed, "key": key}
        )
    response = redirect("settings", party.pk) if key else redirect("parties")
    doomed.delete()
    messages.success(request, _("Deleted."))
    return response
