"""A child's drawing pad. What is sent from it waits for the narrator."""

from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import pgettext_lazy
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from encounters import limits, play
from encounters.access import seats
from encounters.art.gallery import Hung
from encounters.art.portraits import face
from encounters.models import Drawing
from talesandtails.web.fields import Key, OneOf
from talesandtails.web.signature import signed

from . import allowing, keeping, making

CRAYONS = {
    "#e53935": pgettext_lazy("crayon", "Red"),
    "#fb8c1e": pgettext_lazy("crayon", "Orange"),
    "#ffd92e": pgettext_lazy("crayon", "Yellow"),
    "#43b049": pgettext_lazy("crayon", "Green"),
    "#6fd0f6": pgettext_lazy("crayon", "Light blue"),
    "#2563d9": pgettext_lazy("crayon", "Blue"),
    "#8e4fd1": pgettext_lazy("crayon", "Purple"),
    "#ff8fc0": pgettext_lazy("crayon", "Pink"),
    "#94592e": pgettext_lazy("crayon", "Brown"),
    "#9a9ca5": pgettext_lazy("crayon", "Grey"),
    "#26222b": pgettext_lazy("crayon", "Black"),
    "#ffffff": pgettext_lazy("crayon", "White"),
}


class Sent(forms.Form):
    sheet = forms.FileField()
    kind = OneOf(["hero", "creature", "treasure", "place"])
    hero = Key()
    instead_of = Key(required=False)  # the same sheet, as it was last sent

    def clean_sheet(self) -> Any:
        if self.cleaned_data["sheet"].size > limits.PAD_BYTES:
            raise ValidationError("", code="too_big")
        return self.cleaned_data["sheet"]


def _news(hung: Hung) -> JsonResponse:
    return JsonResponse({"news": "waiting" if hung.is_waiting else "allowed", "key": hung.key})


def _not_taken(news: str) -> JsonResponse:
    """The pad has a picture and words for each, in templates/pad/news.html."""
    return JsonResponse({"news": news}, status=422)


def _keep(request: HttpRequest, party: str, sent: dict[str, Any]) -> Drawing:
    """Raises ValidationError."""
    kind, hero = sent["kind"], sent["hero"]
    made = making.from_photo(sent["sheet"], cut=kind != "place")
    # That took a while, in which the device may have been shown out.
    game, viewer = seats.let_in(request, party, "hero")
    if hero not in viewer.heroes:
        raise PermissionDenied
    name = game.table.get(hero).name if kind == "hero" else ""
    drawing = keeping.keep(
        game.party,
        made,
        kind=kind,
        name=name,
        seat=viewer.seat,
        hero=hero,
        instead_of=sent["instead_of"],
    )
    with play.playing(party):
        waiting = Drawing.objects.filter(party=party, seat=viewer.seat).exclude(pk=drawing.pk)
        if mistaken := waiting.filter(key=sent["instead_of"]).first():
            keeping.remove(mistaken)
        if drawing.is_shown:
            allowing.become(drawing)
    return drawing


def _take(request: HttpRequest, party: str) -> HttpResponse:
    if not seats.let_in(request, party, "hero")[1].heroes:
        raise PermissionDenied
    form = Sent(request.POST, request.FILES)
    if not form.is_valid():
        return _not_taken("muddled")
    try:
        return _news(_keep(request, party, form.cleaned_data).hung)
    except ValidationError as refusal:
        return _not_taken(
            {"waiting": "too-many", "full": "full"}.get(refusal.code or "", "muddled")
        )


@signed
@require_http_methods(["GET", "HEAD", "POST"])
@ensure_csrf_cookie
def pad(request: HttpRequest, party: str) -> HttpResponse:
    if request.method == "POST":
        return _take(request, party)
    try:
        game, viewer = seats.let_in(request, party, "hero")
    except PermissionDenied:
        return redirect("join", party)
    if not viewer.heroes:
        return redirect("hero", party)
    # Each hero has a sheet of their own, and the address says whose this is.
    keys = sorted(viewer.heroes, key=lambda key: key != request.GET.get("hero"))
    heroes = [(hero, face(hero)) for hero in map(game.table.get, keys)]
    context = {
        "party": game.party,
        "owner": keys[0],
        "heroes": heroes,
        "crayons": CRAYONS,
        "listening": True,
    }
    return render(request, "pad/pad.html", context)


@signed
@require_safe
def news(request: HttpRequest, party: str, key: str) -> HttpResponse:
    """What has become of a drawing. One that is not this device's to know of is not there."""
    game, viewer = seats.let_in(request, party, "hero")
    hung = game.gallery.by_key.get(key)
    if hung and (hung.is_shown or hung.seat_id == viewer.seat):
        return _news(hung)
    return JsonResponse({"news": "not-this-time", "key": key})
