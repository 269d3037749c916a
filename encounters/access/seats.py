"""Who is looking at a screen, and what they have shown to be let in."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import get_language

from encounters.play import store
from encounters.play.store import Game
from heroes.models import Party
from talesandtails.web.network import public_origin

Role = Literal["narrator", "hero", "tv"]
ROLES: tuple[Role, ...] = ("narrator", "hero", "tv")
# Browsers keep these for a year, so the names stay.
COOKIES = {"hero": "hero", "tv": "table", "invited": "invited"}
OWNER = "owner"
COOKIE_AGE = 400 * 24 * 3600  # the longest that browsers allow


class Visitor(NamedTuple):
    """What a request or a socket has shown us. It is checked anew against each version."""

    role: Role
    proof: str  # a user's id, a seat's id or the TV's code
    host: str
    language: str = settings.LANGUAGE_CODE


class Viewer(NamedTuple):
    """All that a screen's content depends on, so that like viewers share one rendering."""

    party: str
    role: Role
    language: str
    seat: str = ""
    heroes: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()
    origin: str = ""  # for join links, on the screens that show them


def owner() -> User:
    """The narrator of a home install, who signs in by link."""
    defaults = {"is_staff": True, "is_superuser": True, "password": make_password(None)}
    return User.objects.get_or_create(username=OWNER, defaults=defaults)[0]


def cookie_name(kind: str, party_id: str) -> str:
    return f"{COOKIES[kind]}-{party_id}"


def set_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(name, value, max_age=COOKIE_AGE, httponly=True, samesite="Lax")


def seat_id(party_id: str, token: str) -> str:
    return hashlib.sha256(f"{party_id}:{token}".encode()).hexdigest()


@lru_cache(maxsize=2 * settings.PARTIES_IN_MEMORY)  # each heartbeat admits each TV anew
def code_proof(party: Party, code: str) -> str:
    """Stands for a code in a cookie. It can't be guessed there, past the limit on wrong codes."""
    return salted_hmac("talesandtails.code", party.pk + code, algorithm="sha256").hexdigest()


def visitor(request: HttpRequest, role: Role, party_id: str) -> Visitor:
    if role == "narrator":
        proof = str(request.user.pk or "")
    else:
        proof = request.COOKIES.get(cookie_name(role, party_id), "")
    if not proof:
        raise PermissionDenied
    proof = seat_id(party_id, proof) if role == "hero" else proof
    return Visitor(role, proof, request.get_host(), str(get_language()))


def admit(game: Game, who: Visitor) -> Viewer:
    """Raises PermissionDenied."""
    party = game.party
    if who.role == "narrator" and who.proof == str(party.narrator_id):
        return Viewer(party.pk, "narrator", who.language, origin=public_origin(who.host))
    if who.role == "tv" and constant_time_compare(who.proof, code_proof(party, party.table_code)):
        return Viewer(party.pk, "tv", who.language, origin=public_origin(who.host))
    if who.role == "hero" and (seat := game.seat(who.proof)):
        heroes = tuple(key for key in seat.heroes if key in game.hero_ids)
        wants = tuple(key for key in seat.wants if key in game.hero_ids or seat.made(key))
        return Viewer(party.pk, "hero", who.language, seat.id, heroes, wants)
    raise PermissionDenied


def let_in(request: HttpRequest, party_id: str, *roles: Role) -> tuple[Game, Viewer]:
    """As the first of the roles that the device has a right to. Raises PermissionDenied."""
    for role in roles:
        with suppress(PermissionDenied, Party.DoesNotExist):
            who = visitor(request, role, party_id)
            game = store.current(party_id)
            return game, admit(game, who)
    raise PermissionDenied


def may_join(request: HttpRequest, game: Game) -> bool:
    party = game.party
    invited = request.COOKIES.get(cookie_name("invited", party.pk), "")
    token = request.COOKIES.get(cookie_name("hero", party.pk), "")
    return constant_time_compare(invited, code_proof(party, party.code)) or bool(
        game.seat(seat_id(party.pk, token))
    )
