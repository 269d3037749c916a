"""Which narrator an open socket belongs to, and whether that still holds."""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone


class SignedIn(NamedTuple):
    """What Django checked when the socket opened. A session never passes to another user."""

    session: str
    user: int
    password: str


def narrator(request: HttpRequest) -> SignedIn | None:
    user, session = request.user, request.session.session_key
    return SignedIn(session, user.pk, user.password) if isinstance(user, User) and session else None


def lapsed(narrators: Collection[SignedIn]) -> set[SignedIn]:
    """Those who have since signed out, changed their password or lost their account."""
    sessions = Session.objects.filter(pk__in=[one.session for one in narrators])
    standing = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in=[one.user for one in narrators], is_active=True)
    passwords = dict(users.values_list("pk", "password"))
    return {
        one
        for one in narrators
        if one.session not in standing or passwords.get(one.user) != one.password
    }
