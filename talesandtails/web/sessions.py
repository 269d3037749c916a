"""Each game at home has a sign-in cookie of its own, and knows one that it gave another name."""

from contextlib import suppress

from django.conf import global_settings, settings
from django.contrib.sessions.models import Session
from django.core.exceptions import MiddlewareNotUsed
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from .middleware import Handler

USUAL_NAME = global_settings.SESSION_COOKIE_NAME


def _ours_by_another_name(request: HttpRequest) -> str | None:
    keys = [key for name, key in request.COOKIES.items() if name.startswith(USUAL_NAME)]
    with suppress(DatabaseError):  # the view has the words for that
        return Session.objects.filter(pk__in=keys).values_list("pk", flat=True).first()
    return None


def earlier_cookies(get_response: Handler) -> Handler:
    """A sign-in outlasts an upgrade from 2.0.0, which used the usual name, and a moved folder."""
    name = settings.SESSION_COOKIE_NAME
    if name == USUAL_NAME:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if (
            name in request.COOKIES
            or request.path.startswith(settings.STATIC_URL)
            or not any(other.startswith(USUAL_NAME) for other in request.COOKIES)
            or not (key := _ours_by_another_name(request))
        ):
            return get_response(request)
        request.COOKIES[name] = key
        response = get_response(request)
        if name not in response.cookies:
            age = settings.SESSION_COOKIE_AGE
            response.set_cookie(name, key, max_age=age, httponly=True, samesite="Lax")
        return response

    return middleware
