"""The creature library and prepared encounters."""

from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from encounters import limits
from encounters.access.guards import NarratorRequest, narrator_page, party_page, posted
from encounters.models import Creature, CreatureSheet, PreparedCreature, PreparedEncounter
from encounters.parties.forms import CreatureForm, PreparedCreatureForm, PreparedForm
from encounters.rules import book
from heroes.models import Party

from . import bestiary


@narrator_page
def library(request: NarratorRequest) -> HttpResponse:
    if request.method == "POST":
        bestiary.stock(request.user)
        return redirect("library")
    creatures = Creature.objects.filter(narrator=request.user)
    missing = bestiary.missing(request.user)
    return render(request, "pages/library.html", {"creatures": creatures, "missing": missing})


@narrator_page
def creature(request: NarratorRequest, number: int = 0) -> HttpResponse:
    sheet = Creature(narrator=request.user)
    if number:
        sheet = get_object_or_404(Creature, pk=number, narrator=request.user)
    if number and "remove" in request.POST:
        sheet.delete()
        messages.success(request, f"{sheet.name} has left the library.")
        return redirect("library")
    form = CreatureForm(posted(request), instance=sheet)
    if form.is_valid():
        messages.success(request, f"{form.save().name} is in the library.")
        return redirect("library")
    return render(request, "pages/creature.html", {"form": form, "number": number})


@party_page
def prepared(request: NarratorRequest, party: Party) -> HttpResponse:
    plans = party.prepared.prefetch_related("creatures")
    return render(request, "pages/prepared.html", {"party": party, "plans": plans})


def _rows(request: NarratorRequest, plan: PreparedEncounter) -> list[PreparedCreatureForm]:
    """A form for each creature, and a last one for a new creature, bound if it has a name."""
    sheets = {f"c{sheet.pk}": sheet for sheet in (plan.creatures.all() if plan.pk else ())}
    rows = [
        PreparedCreatureForm(
            request.POST if f"{prefix}-name" in request.POST else None,
            instance=sheet,
            prefix=prefix,
        )
        for prefix, sheet in sheets.items()
    ]
    data = request.POST if request.POST.get("new-name", "").strip() else None
    blank = PreparedCreature(dodge=book.DEFAULT_DODGE)
    return [*rows, PreparedCreatureForm(data, instance=blank, prefix="new")]


def _no_room(party: Party, plan: PreparedEncounter, cast: list[PreparedCreature]) -> str | None:
    if sum(sheet.copies for sheet in cast) > book.MAX_CREATURES:
        return f"An encounter has room for {book.MAX_CREATURES} creatures."
    if not plan.pk and party.prepared.count() >= limits.PREPARED:
        return f"A party has room for {limits.PREPARED} prepared encounters."
    return None


@party_page
def plan(request: NarratorRequest, party: Party, number: int = 0) -> HttpResponse:
    encounter = (
        get_object_or_404(party.prepared, pk=number) if number else PreparedEncounter(party=party)
    )
    if number and "remove" in request.POST:
        encounter.delete()
        return redirect("prepared", party.pk)
    form = PreparedForm(
        posted(request), instance=encounter, initial={} if number else {"name": "A new encounter"}
    )
    rows = _rows(request, encounter)
    creatures = Creature.objects.filter(narrator=request.user)
    edited = [row for row in rows if row.is_bound]
    if form.is_valid() and all(row.is_valid() for row in edited):
        removed = [row.instance for row in edited if row.cleaned_data["remove"]]
        added = [
            PreparedCreature(**model_to_dict(sheet, CreatureSheet.FIELDS))
            for sheet in creatures
            if str(sheet.pk) == request.POST.get("add")
        ]
        listed = [row.instance for row in rows if row.is_bound or row.instance.pk]
        cast = [sheet for sheet in listed if sheet not in removed] + added
        if problem := _no_room(party, encounter, cast):
            form.add_error(None, problem)
        else:
            encounter.save_with(cast)
            if added:
                return redirect(reverse("plan", args=[party.pk, encounter.pk]) + "#cast")
            return redirect("prepared", party.pk)
    context = {"party": party, "form": form, "rows": rows, "creatures": creatures, "number": number}
    return render(request, "pages/plan.html", context)
