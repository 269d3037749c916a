"""The narrator's drawings: taking a photo, mending it, naming it and deleting it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, reswap

from encounters.access.guards import party_page, posted
from encounters.art import gallery
from encounters.models import Drawing
from heroes.models import Party
from talesandtails.web.signature import signed

from . import keeping, making
from .forms import FIGURES, MOST_CROPPED, SIDES, LabelForm, MendForm, PhotoForm


def _theirs(request: HttpRequest, party: str) -> Party:
    """For work on a picture. As a `party_page`, it would hold the database all the while."""
    return get_object_or_404(Party, pk=party, narrator=request.user)


def _allowed(party: Party, key: str) -> Drawing:
    return get_object_or_404(Drawing, party=party, key=key, seat=None)


def _cleaned(form: forms.Form) -> dict[str, Any]:
    """Raises its first problem."""
    for problems in form.errors.as_data().values():
        raise problems[0]
    return form.cleaned_data


def _to_the_chooser(
    request: HttpRequest, drawing: Drawing | None = None, problem: str = ""
) -> HttpResponse:
    """A chooser names in its query the field that it fills."""
    context: dict[str, Any] = {"field": request.GET.get("field"), "problem": problem}
    if drawing:
        context |= {"hung": drawing.hung, "is_a_figure": drawing.kind in FIGURES}
    return render(request, "drawings/fresh.html", context, status=422 if problem else 200)


@party_page
def drawings(request: HttpRequest, party: Party) -> HttpResponse:
    return render(request, "drawings/drawings.html", {"party": party, "kinds": gallery.KINDS})


@signed
@require_POST
@login_required
def photo(request: HttpRequest, party: str) -> HttpResponse:
    theirs = _theirs(request, party)
    try:
        given = _cleaned(PhotoForm(request.GET, request.FILES))
        keeping.require_room(theirs.narrator_id, party)
        made = making.from_photo(given["photo"], cut=given["kind"] in FIGURES)
        kept = keeping.keep(theirs, made, kind=given["kind"])
    except ValidationError as problem:
        # An earlier photo stays, and stays ticked.
        return reswap(_to_the_chooser(request, problem=problem.messages[0]), "beforeend")
    if request.GET.get("field"):
        return _to_the_chooser(request, kept)
    return HttpResponseClientRedirect(reverse("drawing", args=[party, kept.key]))


@party_page
def drawing(request: HttpRequest, party: Party, key: str) -> HttpResponse:
    row = _allowed(party, key)
    hung, form = row.hung, LabelForm(posted(request), instance=row)
    if form.is_valid():
        row.is_shown |= "show" in request.POST
        row.save(update_fields=["name", "kind", "is_shown"])
        messages.success(request, _("Saved."))
        return redirect("our-drawings", party.pk)
    context = {"party": party, "hung": hung, "form": form, "is_a_figure": hung.kind in FIGURES}
    context |= {"sides": SIDES, "most_cropped": MOST_CROPPED}
    return render(request, "drawings/drawing.html", context)


def _mend(row: Drawing, form: MendForm) -> None:
    """Raises ValidationError. A second tap names the picture as it was, and changes nothing."""
    given = _cleaned(form)
    if given["digest"] != row.digest:
        return
    how = {"turns": given["turns"] or 0, "crop": form.crop, "cut": given["cut"]}
    made = making.mended(bytes(row.sheet or row.image), **how)
    Drawing.objects.filter(pk=row.pk, digest=row.digest).update(**keeping.columns(made))
    if given["cut"] and made.is_framed:
        raise ValidationError(
            _("We can't tell this drawing from its paper, so it is in a frame. Try cropping it.")
        )


@signed
@require_POST
@login_required
def mend(request: HttpRequest, party: str, key: str) -> HttpResponse:
    theirs, problem = _theirs(request, party), ""
    if request.GET.get("field") and not Drawing.objects.filter(party=theirs, key=key).exists():
        return _to_the_chooser(request, problem=_("Deleted."))
    try:
        _mend(_allowed(theirs, key), MendForm(request.POST))
    except ValidationError as error:
        problem = error.messages[0]
    if request.GET.get("field"):
        return _to_the_chooser(request, _allowed(theirs, key), problem)
    if problem:
        messages.error(request, problem)
    return redirect("drawing", party, key)


@require_safe
@party_page
def sheet(request: HttpRequest, party: Party, key: str) -> HttpResponse:
    """One that came in a file has only its picture to be mended from."""
    row = _allowed(party, key)
    return HttpResponse(bytes(row.sheet or row.image), content_type="image/webp")


@party_page
def delete(request: HttpRequest, party: Party, key: str) -> HttpResponse:
    row = _allowed(party, key)
    if request.method != "POST":
        return render(request, "drawings/delete.html", {"party": party, "hung": row.hung})
    keeping.remove(row)
    messages.success(request, _("Deleted."))
    return redirect("our-drawings", party.pk)
