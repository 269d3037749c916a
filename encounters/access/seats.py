"""Who is looking, and which heroes are theirs."""

import hashlib
from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NamedTuple

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import get_language

from encounters import limits
from encounters.models import Seat
from encounters.play import Session
from encounters.play.store import Game, Newcomer
from encounters.rules import sheets
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from heroes.models import Hero, Party, new_code
from talesandtails.web.network import public_origin

from . import signed_in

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
    wants: str = ""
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
        narrator = signed_in.narrator(request)
        proof = str(narrator.user) if narrator else ""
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
        is_there = seat.wants in game.hero_ids or seat.made(seat.wants)
        wants = seat.wants if is_there else ""
        return Viewer(party.pk, "hero", who.language, seat.id, heroes, wants)
    raise PermissionDenied


def may_join(request: HttpRequest, game: Game) -> bool:
    party = game.party
    invited = request.COOKIES.get(cookie_name("invited", party.pk), "")
    token = request.COOKIES.get(cookie_name("hero", party.pk), "")
    return constant_time_compare(invited, code_proof(party, party.code)) or bool(
        game.seat(seat_id(party.pk, token))
    )


def _unseat(game: Game, hero: str) -> None:
    for seat in Seat.objects.filter(party=game.party):
        if hero in seat.heroes:
            seat.heroes.remove(hero)
            seat.save(update_fields=["heroes"])


def _give(game: Game, seat_id: str, hero: str) -> None:
    _unseat(game, hero)
    seat = Seat.objects.get(pk=seat_id)
    seat.heroes, seat.wants = [*seat.heroes, hero], ""
    seat.save(update_fields=["heroes", "wants"])


def _let_go(game: Game, hero: str) -> None:
    """A device that was asking for the hero need wait no longer."""
    if asking := Seat.objects.filter(party=game.party, wants=hero).order_by("pk").first():
        _give(game, asking.pk, hero)
    else:
        _unseat(game, hero)


def _add_seat(game: Game, seat: str) -> None:
    if len(game.seats) >= limits.SEATS:
        unused = [other.id for other in game.seats if not other.here and not other.heroes]
        if not unused:
            raise Refusal(Why(Reason.TOO_MANY_SEATS, most=limits.SEATS))
        Seat.objects.filter(pk__in=unused).delete()
    Seat.objects.create(pk=seat, party=game.party)


def claim(session: Session, seat: str, hero: str, *, keep: Collection[str]) -> None:
    """Take a hero in place of all but `keep`, or ask for one whose device is connected."""
    game = session.game
    if hero not in game.hero_ids:
        raise Refusal(Reason.LEFT_THE_PARTY)
    mine = game.seat(seat)
    if mine is None:
        _add_seat(game, seat)
    elif hero not in mine.heroes:
        for other in set(mine.heroes) - set(keep):
            _let_go(game, other)
    Seat.objects.filter(pk=seat).update(told_no="")
    holder = game.seat_of(hero)
    if holder and holder.here and holder.id != seat:
        Seat.objects.filter(pk=seat).update(wants=hero)
    else:
        _give(game, seat, hero)
    session.reload()


def propose(session: Session, seat: str, newcomer: Newcomer) -> None:
    game = session.game
    refuse_if(sheets.why_not_add(game.table, newcomer.name, met_only=True))
    if game.seat(seat) is None:
        _add_seat(game, seat)
    Seat.objects.filter(pk=seat).update(newcomer=newcomer._asdict(), wants=newcomer.key, told_no="")
    session.reload()


def _welcome(game: Game, seat: str, newcomer: Newcomer) -> None:
    refuse_if(sheets.why_not_add(game.table, newcomer.name))
    sheet = sheets.suggested(newcomer.style) | newcomer._asdict()
    Hero.objects.bulk_create([Hero(party=game.party, **sheet)])  # the session reloads
    Seat.objects.filter(pk=seat).update(newcomer=None)


def answer_request(session: Session, seat: str, hero: str, *, allow: bool) -> None:
    asking = session.game.seat(seat)
    if not asking or asking.wants != hero:
        raise Refusal(Reason.NOT_ASKING)
    if allow and (newcomer := asking.made(hero)):
        _welcome(session.game, seat, newcomer)
    if allow:
        _give(session.game, seat, hero)
    else:
        Seat.objects.filter(pk=seat).update(wants="", told_no=hero)
    session.reload()


def accept_no(session: Session, seat: str) -> None:
    Seat.objects.filter(pk=seat).update(told_no="")
    session.reload()


def free(session: Session, hero: str) -> None:
    _let_go(session.game, hero)
    session.reload()


def change_code(session: Session) -> None:
    """New codes, and every child's device and TV has to be let in again."""
    party = session.game.party
    Party.objects.filter(pk=party.pk).update(code=new_code(), table_code=new_code())
    Seat.objects.filter(party=party).delete()
    session.reload()
