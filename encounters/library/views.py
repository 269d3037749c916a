"""The creature library and prepared encounters."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from encounters.access import receipts
from encounters.access.guards import NarratorRequest, address, narrator_page, onward, posted
from encounters.models import Creature
from encounters.play.store import shelves
from encounters.wording import alphabet

from . import bestiary
from .forms import CreatureForm, no_room_in_library


def bring_back(request: NarratorRequest, removed: QuerySet[Any], no_room: str | None) -> None:
    for one in removed:
        if str(one.pk) != request.POST.get("bring_back"):
            continue
        if no_room:
            messages.error(request, no_room)
        else:
            one.bring_back()
            messages.success(request, _("{name} is back.").format(name=one))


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
                for row in alphabet.in_order(Creature.objects.filter(narrator=request.user))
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
        messages.success(request, _("{name} has left the library.").format(name=sheet))
        return onward(request, "library")
    form = CreatureForm(posted(request), instance=sheet)
    if form.is_valid():
        messages.success(request, _("{name} is in the library.").format(name=form.save()))
        return receipts.made(onward(request, "library"), address(request, "creature", sheet.pk))
    return render(request, "library/creature.html", {"form": form, "number": number})
