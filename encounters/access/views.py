"""Ways in: the narrator's link and password, and the children's code."""

import re
import secrets
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator as phone_tokens
from django.contrib.auth.views import LoginView
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.crypto import constant_time_compare

from encounters import play
from encounters.play import store
from encounters.rules.state import Refusal
from encounters.screens import cards
from heroes.models import Party
from talesandtails.web import attempts, errors
from talesandtails.web.network import public_origin

from . import links, seats
from .guards import NarratorRequest, narrator_page


def home(request: HttpRequest) -> HttpResponse:
    """Wherever this device left off."""
    if isinstance(request.user, User):
        party = store.played_last(request.user)
        return redirect(party) if party else redirect("welcome")
    for role in ("hero", "table"):
        held = [
            name.removeprefix(f"{role}-") for name in request.COOKIES if name.startswith(f"{role}-")
        ]
        held = [party for party in held if re.fullmatch("[0-9a-f]{10}", party)]
        if party := Party.objects.filter(pk__in=held).order_by("-encounter__played_at").first():
            return redirect(role, party.pk)
    return redirect("code")


def _holder_of(key: str) -> User | None:
    if constant_time_compare(key, links.owner_key()):
        return seats.owner()
    found = re.fullmatch(r"([0-9]{1,9})\.(.+)", key)
    user = User.objects.filter(pk=found[1], is_active=True).first() if found else None
    return user if found and phone_tokens.check_token(user, found[2]) else None


def enter(request: HttpRequest) -> HttpResponse:
    if settings.HOSTED:
        raise Http404
    # These keys are too long to guess, so a limit would only let a prankster lock the owner out.
    user = _holder_of(request.GET.get("key", ""))
    if user is None:
        words = "Use the Narrator link that the game printed when it started, or scan a fresh code."
        return errors.page(403, "That link has worn out", words)
    if request.user != user:
        auth.login(request, user)
    return redirect("home")


@narrator_page
def phone(request: NarratorRequest) -> HttpResponse:
    origin = public_origin(request.get_host())
    # Signing in changes what the token is made from, so it works once.
    link = (
        origin
        if settings.HOSTED
        else links.phone(origin, request.user.pk, phone_tokens.make_token(request.user))
    )
    return render(
        request,
        "pages/phone.html",
        {"link": link, "minutes": settings.PASSWORD_RESET_TIMEOUT // 60},
    )


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password don't match. Capital letters count.",
    }
    limited = False

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        name = self.cleaned_data.get("username", "")
        attempt = attempts.Attempt(password=attempts.address(self.request), account=name)
        self.limited = not attempt.allowed()
        if self.limited:
            self.add_error(None, attempts.TOO_MANY)
            return self.cleaned_data
        try:
            return super().clean()
        finally:
            if self.get_user() is None:
                attempt.wrong()


class SignIn(LoginView):
    template_name = "pages/sign_in.html"
    form_class = SignInForm

    def form_invalid(self, form: Any) -> HttpResponse:
        response = super().form_invalid(form)
        response.status_code = 429 if form.limited else 200
        return response


def code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    tidy = "".join(filter(str.isalnum, typed)).upper()
    if not tidy:
        return render(request, "pages/code.html")
    attempt = attempts.Attempt(code=attempts.address(request))
    if not attempt.allowed():
        return render(
            request, "pages/code.html", {"typed": typed, "problem": attempts.TOO_MANY}, status=429
        )
    party = Party.with_code(tidy).first()
    if party is None:
        attempt.wrong()
        problem = "That code doesn't open anything. Look at it again, or ask your narrator."
        return render(request, "pages/code.html", {"typed": typed, "problem": problem}, status=404)
    cookie, page = ("table", "table") if tidy == party.table_code else ("invited", "join")
    response = redirect(page, party.pk)
    seats.set_cookie(response, cookie, party.pk, seats.code_proof(party, tidy))
    return response


def join(request: HttpRequest, party: str) -> HttpResponse:
    """Tap your hero."""
    try:
        game = store.current(party)
    except Party.DoesNotExist:
        return redirect("code")
    if not seats.may_join(request, game):
        return redirect("code")
    # Handed out with the page, so that a doubled tap makes one seat.
    token = request.COOKIES.get(seats.cookie_name("hero", party)) or secrets.token_urlsafe(32)
    seat, problem = seats.seat_id(party, token), ""
    response: HttpResponse | None = None
    if request.method == "POST":
        try:
            with play.playing(party) as session:
                if seats.may_join(request, session.game):
                    seats.claim(session, seat, request.POST.get("hero", ""))
            response = redirect("hero", party)
        except Refusal as refusal:
            problem = str(refusal)
    if response is None:
        heroes = [
            (hero.key, hero.name, cards.face(hero), holder and holder.here and holder.id != seat)
            for hero in game.table.combatants
            if hero.is_hero
            for holder in [game.seat_of(hero.key)]
        ]
        response = render(
            request, "pages/join.html", {"party": game.party, "heroes": heroes, "problem": problem}
        )
    seats.set_cookie(response, "hero", party, token)
    return response


def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"art/app-icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (180, 512)
    ]
    about = {"name": "Tales & Tails", "start_url": "/", "display": "standalone", "icons": icons}
    return JsonResponse(about, content_type="application/manifest+json")
