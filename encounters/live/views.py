"""The three live screens, the taps that they post, and following them without a socket."""

import time
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseStopPolling, trigger_client_event

from encounters import play
from encounters.access import seats
from encounters.access.seats import Role, Viewer
from encounters.art import sprites
from encounters.play import taps
from encounters.play.store import Game
from encounters.rules.refusals import Refusal
from encounters.screens.narrator import tray
from encounters.wording import refusals
from heroes.models import Party
from talesandtails.web.signature import signed

from . import floor, frames
from .hub import hub

# The regions whose drawings can wait until the screen is up.
DRAWN_LATER = {
    "narrator": ("panels",),
    "hero": ("friends", "creatures", "story", "seat", "panels"),
    "tv": ("news",),
}


def _admit(request: HttpRequest, party: str, role: Role) -> tuple[Game, Viewer]:
    """Raises PermissionDenied."""
    game, viewer = seats.let_in(request, party, role)
    if play.pause_after_a_break(game) is game:
        return game, viewer
    return seats.let_in(request, party, role)  # who gets in is checked against each version


def _turn_away(request: HttpRequest, role: Role, party: str) -> HttpResponse:
    # A page that is catching up follows no redirect, which could be a proxy's. It reloads.
    if "Shown" in request.headers:
        raise PermissionDenied
    if role == "hero":
        return redirect("join", party)
    if role == "tv":
        return redirect("code")
    if request.user.is_authenticated:
        raise Http404
    return redirect_to_login(request.path)


@signed
@require_safe
@ensure_csrf_cookie
def screen(request: HttpRequest, party: str, role: Role) -> HttpResponse:
    try:
        game, viewer = _admit(request, party, role)
    except PermissionDenied:
        return _turn_away(request, role, party)
    if role == "hero" and not viewer.heroes and not viewer.wants:
        return _turn_away(request, role, party)
    frame = frames.frame(game, viewer)
    context = {
        "party": game.party,
        "frame": frame,
        "regions": frame.html,
        "beat": settings.HEARTBEAT_SECONDS,
        "eyes_up": game.eyes_up,
        "styles": f"css/{role}-screen.css",
        "scripts": f"js/{role}-screen.js",
        "drawn_later": [
            html for name in DRAWN_LATER[role] for html in frame.regions[name].values()
        ],
    }
    return render(request, f"screens/{role}/page.html", context)


@signed
@require_safe
def panel(request: HttpRequest, party: str, role: Role, name: str) -> HttpResponse:
    return HttpResponse(frames.panel(*_admit(request, party, role), name))


def _what_changed(
    request: HttpRequest, game: Game, viewer: Viewer, status: int = 200
) -> HttpResponse:
    shown = frames.recall(request.headers.get("Shown", ""), viewer)
    return HttpResponse(frames.message(frames.frame(game, viewer), shown), status=status)


def _note_poll(game: Game, viewer: Viewer) -> None:
    hub.polled_at = time.monotonic()
    with suppress(OperationalError):
        play.note_poll(game, viewer.seat)


@signed
@require_safe
def poll(request: HttpRequest, party: str, role: Role) -> HttpResponse:
    """What the socket would have sent, for a page that has none."""
    game, viewer = _admit(request, party, role)
    _note_poll(game, viewer)
    return _what_changed(request, game, viewer)


@require_safe
def listening(request: HttpRequest, party: str) -> HttpResponse:
    """A child's other pages ask this, so that their hero stays theirs and Eyes up reaches them."""
    try:
        game, viewer = _admit(request, party, "hero")
    except PermissionDenied:
        return HttpResponseStopPolling()
    _note_poll(game, viewer)
    if game.eyes_up == ("eyes_up" in request.GET):
        return HttpResponse(status=204)
    context = {"party": game.party, "eyes_up": game.eyes_up, "is_answer": True}
    return render(request, "screens/hero/listening.html", context)


@signed
@require_POST
def ask_for_the_floor(request: HttpRequest, party: str) -> HttpResponse:
    _, viewer = _admit(request, party, "hero")
    form = floor.Request(request.POST)
    if not form.is_valid():
        return HttpResponse(status=422)
    return HttpResponse(status=floor.ask(party, viewer.seat, **form.cleaned_data))


def _tapped(request: HttpRequest) -> QueryDict:
    """The address names the move, and wins over the fields of a form around its button."""
    data = request.POST.copy()
    for name, values in request.GET.lists():
        data.setlist(name, values)
    return data


def _follow_up(data: QueryDict, made: taps.Made) -> dict[str, Any]:
    if made.earlier:
        return {"earlier": made.earlier}
    if made.before and made.viewer.role == "narrator" and data["do"] not in ("undo", "redo"):
        return {"open": tray.what_follows(made.before, made.game)}
    return {}


@signed
@require_POST
def tap(request: HttpRequest, party: str, role: Role) -> HttpResponse:
    """Answers with the screen as it now stands, unless the page's socket is bringing that."""
    data = _tapped(request)
    try:
        made = taps.submit(party, seats.visitor(request, role, party), data)
    except Party.DoesNotExist as missing:
        raise PermissionDenied from missing
    except Refusal as refusal:
        game, viewer = _admit(request, party, role)
        # Who is hidden makes no difference to what a child is told.
        seen = [one for one in game.table.characters if role == "narrator" or not one.hidden]
        told = {"text": refusals.refusal(refusal.why, seen), "roll": refusal.why.roll}
    except taps.BadInputError as problem:
        game, viewer = _admit(request, party, role)
        told = {"text": str(problem), "field": problem.field}
    else:
        news = _follow_up(data, made)
        if "Listening" in request.headers:
            return trigger_client_event(
                HttpResponse(), "told", news | {"version": made.game.version}
            )
        return trigger_client_event(_what_changed(request, made.game, made.viewer), "told", news)
    response = _what_changed(request, game, viewer, status=422)
    return trigger_client_event(response, "told", told)


@signed
def drawings(request: HttpRequest) -> HttpResponse:
    """Live screens ask with their release in the query, so the answer keeps."""
    html = render_to_string("screens/frames/drawings.html", {"drawings": sprites.everyday()})
    return HttpResponse(html, headers={"Cache-Control": "max-age=31536000, immutable"})
