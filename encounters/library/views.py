"""The creature library and prepared encounters."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.forms.models import model_to_dict
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from encounters.access.guards import NarratorRequest, narrator_page, onward, party_page, posted
from encounters.models import Creature, CreatureSheet, PreparedCreature, PreparedEncounter
from encounters.play.store import shelves
from encounters.rules import book
from heroes.models import Party

from . import bestiary
from .forms import (
    CreatureForm,
    PreparedCreatureForm,
    PreparedForm,
    no_room_for_a_plan,
    no_room_in_library,
)


def bring_back(request: NarratorRequest, removed: QuerySet[Any], no_room: str | None) -> None:
    for one in removed:
        if str(one.pk) != request.POST.get("bring_back"):
            continue
        if no_room:
            messages.error(request, no_room)
        else:
            one.bring_back()
            messages.success(request, _("{name} is back.").format(name=one.name))


@narrator_page
def library(request: NarratorRequest) -> HttpResponse:
    removed = Creature.removed(narrator=request.user)
    if "bring_back" in request.POST:
        bring_back(request, removed, no_room_in_library(request.user.pk))
    elif request.method == "POST":
        bestiary.stock(request.user)
    else:
        powers = shelves.rulebook(request.user.pk).powers
        context = {
            "creatures": [
                (row, [powers[id] for id in row.powers if id in powers])
                for row in Creature.objects.filter(narrator=request.user)
            ],
            "missing": bestiary.missing(request.user),
            "removed": removed,
        }
        return render(request, "library/library.html", context)
    return onward(request, "library")


@narrator_page
def creature(request: NarratorRequest, number: int = 0) -> HttpResponse:
    mine = Creature.objects.filter(narrator=request.user)
    sheet = get_object_or_404(mine, pk=number) if number else Creature(narrator=request.user)
    if number and "remove" in request.POST:
        sheet.remove(narrator=request.user)
        messages.success(request, _("{name} has left the library.").format(name=sheet.name))
        return onward(request, "library")
    form = CreatureForm(posted(request), instance=sheet)
    if form.is_valid():
        # Back, and Save again, makes no twin.
        if number or not mine.filter(**model_to_dict(sheet, CreatureSheet.FIELDS)).exists():
            form.save()
        messages.success(request, _("{name} is in the library.").format(name=sheet.name))
        return onward(request, "library")
    return render(request, "library/creature.html", {"form": form, "number": number})


@party_page
def prepared(request: NarratorRequest, party: Party) -> HttpResponse:
    removed = PreparedEncounter.removed(party=party)
    if "bring_back" in request.POST:
        bring_back(request, removed, no_room_for_a_plan(party))
        return redirect("prepared", party.pk)
    plans = party.prepared.prefetch_related("creatures")
    context = {"party": party, "plans": plans, "removed": removed}
    return render(request, "library/prepared.html", context)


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
        return _("An encounter has room for {most} creatures.").format(most=book.MAX_CREATURES)
    return None if plan.pk else no_room_for_a_plan(party)


@party_page
def plan(request: NarratorRequest, party: Party, number: int = 0) -> HttpResponse:
    encounter = (
        get_object_or_404(party.prepared, pk=number) if number else PreparedEncounter(party=party)
    )
    if number and "remove" in request.POST:
        encounter.remove(party=party)
        messages.success(request, _("“{name}” is removed.").format(name=encounter.name))
        return redirect("prepared", party.pk)
    form = PreparedForm(
        posted(request),
        instance=encounter,
        initial={} if number else {"name": _("A new encounter")},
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
    return render(request, "library/plan.html", context)
