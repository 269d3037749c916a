"""A child's way in, and the TV's: a code, and then a tap on a hero."""

import re
import secrets
from typing import NamedTuple

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from encounters import play
from encounters.art.portraits import Portrait, face
from encounters.play import store
from encounters.rules.refusals import Refusal
from encounters.wording import refusals
from heroes.models import Party
from talesandtails.web import attempts

from . import links, seats

LAST_CODE = "last-code"  # the cookie that says where the code typed last led
PLACE = re.compile("(hero|table)-([0-9a-f]{10})")  # the name of a seat's cookie


class Candidate(NamedTuple):
    key: str
    name: str
    face: Portrait
    busy: bool


def home(request: HttpRequest) -> HttpResponse:
    """Wherever this device left off."""
    if isinstance(request.user, User):
        party = store.played_last(request.user)
        return redirect(party) if party else redirect("welcome")
    # Browsers send the newest cookie last.
    for name in (request.COOKIES.get(LAST_CODE, ""), *reversed(request.COOKIES)):
        if (place := PLACE.fullmatch(name)) and Party.objects.filter(pk=place[2]).exists():
            return redirect("hero" if place[1] == "hero" else "tv", place[2])
    return redirect("code")


def code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")

    def ask(problem: str = "", status: int = 200) -> HttpResponse:
        context = {"typed": typed, "problem": problem}
        return render(request, "access/code.html", context, status=status)

    tidy = "".join(filter(str.isalnum, typed)).upper()
    if not tidy:
        return ask()
    scanned = constant_time_compare(request.GET.get("seal", ""), links.seal(tidy))
    attempt = attempts.Attempt(code=attempts.address(request))
    if not (scanned or attempt.allowed()):
        return ask(str(attempts.TOO_MANY), 429)
    party = Party.with_code(tidy).first()
    if party is None:
        attempt.wrong()
        return ask(
            _("That code doesn't open anything. Look at it again, or ask your narrator."), 404
        )

    for_tv = tidy == party.table_code
    response = redirect("tv" if for_tv else "join", party.pk)
    proof = seats.code_proof(party, tidy)
    seats.set_cookie(response, seats.cookie_name("tv" if for_tv else "invited", party.pk), proof)
    seats.set_cookie(response, LAST_CODE, seats.cookie_name("tv" if for_tv else "hero", party.pk))
    return response


def _line_up(request: HttpRequest, game: store.Game, seat: str, problem: str) -> HttpResponse:
    heroes = []
    for hero in game.table.characters:
        if hero.is_hero:
            holder = game.seat_of(hero.key)
            busy = holder is not None and holder.here and holder.id != seat
            heroes.append(Candidate(hero.key, hero.name, face(hero), busy))
    mine = game.seat(seat)
    context = {
        "party": game.party,
        "heroes": heroes,
        "problem": problem,
        "listening": mine and mine.heroes,
        "told_no": game.table.find(mine.told_no) if mine else None,
    }
    return render(request, "access/join.html", context)


def join(request: HttpRequest, party: str) -> HttpResponse:
    """Tap your hero. The address names those that the device keeps, so that Back is safe."""
    try:
        game = store.current(party)
    except Party.DoesNotExist:
        return redirect("code")
    if not seats.may_join(request, game):
        return redirect("code")
    # Handed out with the page, so that a doubled tap makes one seat.
    cookie = seats.cookie_name("hero", party)
    token = request.COOKIES.get(cookie) or secrets.token_urlsafe(32)
    seat = seats.seat_id(party, token)
    if request.method != "POST":
        response = _line_up(request, game, seat, "")
    else:
        try:
            with play.playing(party) as session:
                if seats.may_join(request, session.game):
                    hero = request.POST.get("hero", "")
                    seats.claim(session, seat, hero, keep=request.GET.getlist("keep"))
            response = redirect("hero", party)
        except Refusal as refusal:
            response = _line_up(request, game, seat, refusals.refusal(refusal.why))
    seats.set_cookie(response, cookie, token)
    return response


def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"art/app-icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (180, 512)
    ]
    about = {"name": "Tales & Tails", "start_url": "/", "display": "standalone", "icons": icons}
    return JsonResponse(about, content_type="application/manifest+json")
