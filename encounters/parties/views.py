"""Making, setting up and deleting parties and their heroes."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from encounters import limits
from encounters.access import receipts
from encounters.access.guards import NarratorRequest, narrator_page, party_page, posted
from encounters.art import gallery
from encounters.drawings import keeping
from encounters.play import leftovers
from heroes.models import Hero, Party

from . import faces
from .forms import HeroForm, PartyForm


def no_room_for_a_party(request: NarratorRequest) -> str | None:
    if request.user.parties.count() < limits.PARTIES:
        return None
    return _("You have {most} parties, which is the limit. Delete one first.").format(
        most=limits.PARTIES
    )


@narrator_page
def parties(request: NarratorRequest) -> HttpResponse:
    found = request.user.parties.select_related("encounter").prefetch_related("heroes")
    found = found.order_by("-encounter__played_at")
    dressed = faces.dressed(hero for party in found for hero in party.heroes.all())
    listed = [(party, [dressed[hero] for hero in party.heroes.all()]) for party in found]
    with gallery.showing(faces.gallery_of(dressed)):
        return render(request, "parties/parties.html", {"parties": listed})


@party_page
def settings(request: NarratorRequest, party: Party) -> HttpResponse:
    form = PartyForm(posted(request), instance=Party.objects.get(pk=party.pk))
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("settings", party.pk)
    heroes = faces.dressed(party.heroes.all()).items()
    return render(
        request, "parties/settings.html", {"party": party, "form": form, "heroes": heroes}
    )


@party_page
def hero(request: NarratorRequest, party: Party, key: str = "") -> HttpResponse:
    sheet = get_object_or_404(party.heroes, key=key) if key else Hero(party=party)
    form = HeroForm(posted(request), instance=sheet)
    if form.is_valid():
        form.save()
        keeping.name_if_unnamed(party, sheet.picture, sheet.name)
        messages.success(request, _("{name} is ready.").format(name=sheet.name))
        page = reverse("edit-hero", args=[party.pk, sheet.key])
        return receipts.made(redirect("settings", party.pk), page)
    return render(request, "parties/hero.html", {"party": party, "form": form, "key": key})


@party_page
def delete(request: NarratorRequest, party: Party, key: str = "") -> HttpResponse:
    doomed = get_object_or_404(party.heroes, key=key) if key else party
    invented = [] if key else [one for one in leftovers.of(party) if not one.row.removed_at]
    going = [one.row for one in invented if not one.stays]
    if request.method != "POST":
        context: dict[str, object] = {
            "going": going,
            "staying": [one for one in invented if one.stays],
        }
        context |= {"party": party, "doomed": doomed, "key": key}
        return render(request, "parties/delete.html", context)
    for row in going:
        if row.key in request.POST.getlist("keep"):
            leftovers.pass_on(row, None)
    response = redirect("settings", party.pk) if key else redirect("parties")
    doomed.delete()
    messages.success(request, _("Deleted."))
    return response
