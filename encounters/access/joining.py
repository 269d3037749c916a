"""A child's way in, and the TV's: a code, and then a tap on a hero."""

import re
import secrets
from collections.abc import Callable
from functools import wraps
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
from encounters.rules import book
from encounters.rules.refusals import Refusal, Why
from encounters.wording import refusals
from heroes.models import Party
from talesandtails.web import attempts

from . import links, seating, seats

LAST_CODE = "last-code"  # the cookie that says where the code typed last led
PLACE = re.compile("(hero|table)-([0-9a-f]{10})")  # the name of a seat's cookie

Door = Callable[[HttpRequest, store.Game, str], HttpResponse]


class Candidate(NamedTuple):
    key: str
    name: str
    face: Portrait
    busy: bool
    is_here: bool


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
            is_here = holder is not None and holder.id == seat
            heroes.append(Candidate(hero.key, hero.name, face(hero), busy, is_here))
    mine = game.seat(seat)
    context = {
        "party": game.party,
        "heroes": heroes,
        "problem": problem,
        "listening": mine and mine.heroes,
        "told_no": game.table.find(mine.told_no) if mine else None,
        "not_yet": mine.made(mine.told_no) if mine else None,
        "has_a_screen": mine and (mine.heroes or mine.wants),
        "has_room": len(heroes) < book.MAX_HEROES,
    }
    return render(request, "access/join.html", context)


def at_the_door(view: Door) -> Callable[..., HttpResponse]:
    """For a device that has shown the party's code. The view gets the game and the seat's id."""

    @wraps(view)
    def guarded(request: HttpRequest, party: str) -> HttpResponse:
        try:
            game = store.current(party)
        except Party.DoesNotExist:
            return redirect("code")
        if not seats.may_join(request, game):
            return redirect("code")
        # Handed out with the page, so that a doubled tap makes one seat.
        cookie = seats.cookie_name("hero", party)
        token = request.COOKIES.get(cookie) or secrets.token_urlsafe(32)
        response = view(request, game, seats.seat_id(party, token))
        seats.set_cookie(response, cookie, token)
        return response

    return guarded


def enter(
    request: HttpRequest, game: store.Game, sit: Callable[[play.Session], None]
) -> Why | None:
    try:
        with play.playing(game.party.pk) as session:
            if seats.may_join(request, session.game):
                sit(session)
    except Refusal as refusal:
        return refusal.why
    return None


def to_the_hero(game: store.Game) -> HttpResponse:
    return redirect("hero", game.party.pk)


@at_the_door
def join(request: HttpRequest, game: store.Game, seat: str) -> HttpResponse:
    """Tap your hero. After Back, the page names the wrong one that was tapped on it before."""
    if request.method != "POST":
        return _line_up(request, game, seat, "")
    hero, wrong = request.POST.get("hero", ""), request.POST.get("instead_of", "")
    why = enter(request, game, lambda session: seating.claim(session, seat, hero, instead_of=wrong))
    return _line_up(request, game, seat, refusals.refusal(why)) if why else to_the_hero(game)


def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"art/app-icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (180, 512)
    ]
    about = {"name": "Tales & Tails", "start_url": "/", "display": "standalone", "icons": icons}
    return JsonResponse(about, content_type="application/manifest+json")
