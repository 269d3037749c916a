"""The three live screens, and the taps that they post."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from encounters import play
from encounters.access import seats
from encounters.play import store, taps
from encounters.rules.state import Refusal
from encounters.screens import art, nudges
from heroes.models import Party

from . import frames


def _turn_away(request: HttpRequest, role: seats.Role, party: str) -> HttpResponse:
    if role == "hero":
        return redirect("join", party)
    if role == "table":
        return redirect("code")
    if request.user.is_authenticated:
        raise Http404
    return redirect_to_login(request.path)


@require_safe
@ensure_csrf_cookie
def screen(request: HttpRequest, party: str, role: seats.Role) -> HttpResponse:
    try:
        visitor = seats.visitor(request, role, party)
        game = store.current(party)
        viewer = seats.admit(game, visitor)
    except (PermissionDenied, Party.DoesNotExist):
        return _turn_away(request, role, party)
    if role == "hero" and not viewer.heroes and not viewer.wants:
        return redirect("join", party)
    if game.is_back_from_break:
        # A full disk must not keep the screen from showing.
        with suppress(OperationalError), play.playing(party) as session:
            if session.game.is_back_from_break:
                session.pause()
        game = store.current(party)
        viewer = seats.admit(game, visitor)
    frame = frames.frame(game, viewer)
    context: dict[str, Any] = {
        "party": game.party,
        "role": role,
        "frame": frame,
        "regions": frame.html,
    }
    context |= {"beat": settings.HEARTBEAT_SECONDS, "eyes_up": game.eyes_up}
    return render(request, f"{role}/page.html", context)


def _follow_up(request: HttpRequest, made: taps.Made) -> dict[str, Any]:
    if made.repeated:
        return {"text": "That one had already counted."}
    hit = request.POST["do"] == "attack" and made.outcome and made.outcome.success
    if hit and made.viewer.role == "narrator":
        damage = nudges.damage_after_hit(request.POST["who"], request.POST["target"])
        return {"open": damage.panel, "fill": damage.fill}
    return {}


@require_POST
def tap(request: HttpRequest, party: str, role: seats.Role) -> HttpResponse:
    """Answers with the screen as it now stands, so the one who tapped needs no socket."""
    visitor, status = seats.visitor(request, role, party), 200
    try:
        try:
            made = taps.submit(party, visitor, request.POST)
            game, viewer, told = made.game, made.viewer, _follow_up(request, made)
        except Refusal as refusal:
            game, status = store.current(party), 422
            viewer = seats.admit(game, visitor)
            field = refusal.field if isinstance(refusal, taps.BadInput) else ""
            told = {"text": str(refusal), "field": field, "roll": refusal.roll}
    except Party.DoesNotExist as missing:
        raise PermissionDenied from missing
    shown = frames.recall(request.headers.get("Shown", ""), viewer)
    response = HttpResponse(frames.message(frames.frame(game, viewer), shown), status=status)
    return trigger_client_event(response, "told", told)


def drawings(request: HttpRequest) -> HttpResponse:
    """Live screens ask with their release in the query, so the answer keeps."""
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return HttpResponse(art.everything(), "text/plain; charset=utf-8", headers=headers)
