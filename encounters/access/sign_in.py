"""A narrator's ways in: the owner's link, a phone code and a password."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.contrib.auth.models import User
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from talesandtails.settings import folder
from talesandtails.web import attempts, errors
from talesandtails.web.network import origin_at_home, public_origin

from . import landing, links, seats
from .guards import NarratorRequest, narrator_page, onward, posted


class PhoneCodes(PasswordResetTokenGenerator):
    """Made from the moment of the last sign-in, so that signing in uses a code up."""

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return f"phone:{user.pk}:{user.password}:{user.last_login}:{timestamp}"


def _holder_of(key: str) -> User | None:
    found = re.fullmatch(r"([0-9]{1,9})\.(.+)", key)
    user = User.objects.filter(pk=found[1], is_active=True).first() if found else None
    return user if found and PhoneCodes().check_token(user, found[2]) else None


@contextmanager
def _keeping_open_forms(request: HttpRequest) -> Iterator[None]:
    """Games on one computer share the forms' cookie, which signing in would change."""
    before = request.META.get("CSRF_COOKIE")
    yield
    if before and not (settings.HOSTED or request.is_secure()):
        request.META["CSRF_COOKIE"] = before


@transaction.atomic
def enter(request: HttpRequest) -> HttpResponse:
    if settings.HOSTED:
        raise Http404
    # These keys are too long to guess, so a limit would only let a prankster lock the owner out.
    key = request.GET.get("key", "")
    if constant_time_compare(key, links.owner_key()):
        if request.user != (owner := seats.owner()):
            with _keeping_open_forms(request):
                auth.login(request, owner)
    elif narrator := _holder_of(key):
        with _keeping_open_forms(request):
            auth.login(request, narrator)
    elif not request.user.is_authenticated:
        words = _(
            "Use the Narrator link that the game printed when it started, or scan a fresh code."
        )
        return errors.page(403, _("That link has worn out"), words)
    return redirect("home")


@narrator_page
def phone(request: NarratorRequest) -> HttpResponse:
    origin = public_origin(request.get_host())
    context: dict[str, Any] = {"minutes": settings.PASSWORD_RESET_TIMEOUT // 60}
    if settings.HOSTED:
        context["link"] = origin + reverse("sign-in")
    else:
        token = PhoneCodes().make_token(request.user)
        context["link"] = links.phone(origin, request.user.pk, token)
        if at_home := origin_at_home():
            context["at_home"] = at_home
            context["link_at_home"] = links.phone(at_home, request.user.pk, token)
    return render(request, "access/phone.html", context)


def _remove_password(request: NarratorRequest) -> HttpResponse:
    if request.user.has_usable_password():
        request.user.set_unusable_password()
        request.user.save(update_fields=["password"])
        auth.update_session_auth_hash(request, request.user)
        messages.success(request, _("Your password is removed, and other devices are signed out."))
    return onward(request, "parties")


@narrator_page
def password(request: NarratorRequest) -> HttpResponse:
    # The owner's link opens everything anyway, and is the way back from a forgotten password.
    is_owner = not settings.HOSTED and request.user.username == seats.OWNER
    if is_owner and "remove" in request.POST:
        return _remove_password(request)
    form = (SetPasswordForm if is_owner else PasswordChangeForm)(request.user, posted(request))
    if form.is_valid():
        auth.update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password is saved. Other devices will ask for it."))
        return onward(request, "parties")
    for field in form.fields.values():
        field.help_text = ""
    key_file = settings.DATA_FOLDER / folder.SECRET if is_owner else None
    context = {"form": form, "is_owner": is_owner, "key_file": key_file}
    return render(request, "access/password.html", context)


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": gettext_lazy("That name and password don't match. Capital letters count."),
    }
    limited = False

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if settings.HOSTED:
            return
        # A home's owner never chose a name, and so is asked for none.
        name = self.fields["username"]
        name.required, name.help_text = False, _("Leave it empty if this is your own computer.")
        if not User.objects.exclude(username=seats.OWNER).exists():
            name.widget = forms.HiddenInput()
            wrong = _("That isn't the password. Capital letters count.")
            self.error_messages = self.error_messages | {"invalid_login": wrong}

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"] or seats.OWNER)

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        account = attempts.account(self.request, self.cleaned_data.get("username", ""))
        attempt = attempts.Attempt(password=attempts.address(self.request), account=account)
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
    template_name = "access/sign_in.html"
    form_class = SignInForm

    def form_valid(self, form: Any) -> HttpResponse:
        with _keeping_open_forms(self.request):
            return super().form_valid(form)

    def get_success_url(self) -> str:
        """The page that sent them here may be one that another narrator left open."""
        wanted, narrator = super().get_success_url(), self.request.user
        is_theirs = isinstance(narrator, User) and landing.is_for(narrator, wanted)
        return wanted if is_theirs else reverse("home")

    def form_invalid(self, form: Any) -> HttpResponse:
        response = super().form_invalid(form)
        response.status_code = 429 if form.limited else 200
        return response
