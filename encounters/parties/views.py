"""Making, setting up, moving and deleting parties and their heroes."""

from django.conf import settings as django_settings
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from encounters import archive, limits
from encounters.access.guards import NarratorRequest, narrator_page, party_page, posted
from encounters.rules import book
from heroes import looks
from heroes.models import Hero, Party

from .forms import FirstHeroForm, HeroForm, NewPartyForm, PartyForm, hero_names_problem

WELCOME_ROWS = 4


def _no_room(request: NarratorRequest) -> str | None:
    if request.user.parties.count() >= limits.PARTIES:
        return f"You have {limits.PARTIES} parties, which is the limit. Delete one first."
    return None


@narrator_page
def parties(request: NarratorRequest) -> HttpResponse:
    found = request.user.parties.select_related("encounter").prefetch_related("heroes")
    return render(
        request, "pages/parties.html", {"parties": found.order_by("-encounter__played_at")}
    )


@narrator_page
def welcome(request: NarratorRequest) -> HttpResponse:
    form = NewPartyForm(posted(request))
    rows = [
        FirstHeroForm(posted(request), prefix=f"hero{n}", initial={"picture": animal})
        for n, animal in enumerate(looks.ANIMALS[:WELCOME_ROWS])
    ]
    filled = [row for row in rows if not row.is_blank()]
    if form.is_valid() and all(row.is_valid() for row in filled):
        names = [row.cleaned_data["name"] for row in filled]
        problem = _no_room(request) or hero_names_problem(names)
        if not problem and filled:
            party = Party.objects.create(narrator=request.user, **form.cleaned_data)
            for row in filled:
                sheet = {name: value for name, value in row.cleaned_data.items() if value}
                Hero.objects.create(party=party, dodge=book.DEFAULT_DODGE, **sheet)
            return redirect(party)
        form.add_error(None, problem or "Give at least one hero a name.")
    return render(request, "pages/welcome.html", {"form": form, "rows": rows})


@party_page
def settings(request: NarratorRequest, party: Party) -> HttpResponse:
    form = PartyForm(posted(request), instance=Party.objects.get(pk=party.pk))
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("settings", party.pk)
    return render(request, "pages/settings.html", {"party": party, "form": form})


@party_page
def hero(request: NarratorRequest, party: Party, key: str = "") -> HttpResponse:
    sheet = get_object_or_404(party.heroes, key=key) if key else Hero(party=party)
    form = HeroForm(posted(request), instance=sheet)
    if form.is_valid():
        messages.success(request, f"{form.save().name} is ready.")
        return redirect("settings", party.pk)
    return render(request, "pages/hero.html", {"party": party, "form": form, "key": key})


@party_page
def delete(request: NarratorRequest, party: Party, key: str = "") -> HttpResponse:
    doomed = get_object_or_404(party.heroes, key=key) if key else party
    if request.method != "POST":
        return render(request, "pages/delete.html", {"party": party, "doomed": doomed, "key": key})
    response = redirect("settings", party.pk) if key else redirect("parties")
    doomed.delete()
    messages.success(request, "Deleted.")
    return response


@party_page
def export(request: NarratorRequest, party: Party) -> HttpResponse:
    name = f"{slugify(party.name, allow_unicode=True) or 'party'}.talesandtails.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(archive.export(party.pk), "application/json", headers=headers)


@narrator_page
def import_party(request: NarratorRequest) -> HttpResponse:
    problem = None
    if request.method == "POST":
        file = request.FILES.get("file")
        problem = _no_room(request) or "Choose the file that Export saved."
        if isinstance(file, UploadedFile) and not _no_room(request):
            try:
                return redirect(archive.import_party(request.user, archive.read(file.read())))
            except archive.UnreadableError as error:
                problem = f"{error} Nothing was imported."
    most = django_settings.MAX_IMPORT_BYTES
    context = {"problem": problem, "most": most, "megabytes": most >> 20}
    return render(request, "pages/import.html", context, status=422 if problem else 200)
