"""Which narrator a request or an open socket belongs to, and whether that still holds."""

from collections.abc import Collection
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from encounters.recent import Recent

# Every tap asks this, and it is far quicker than loading the session and the user.
STANDING = """
    WITH asked (session_key, user_id) AS (VALUES {pairs})
    SELECT asked.session_key, auth_user.id, auth_user.password
    FROM asked
    JOIN django_session ON django_session.session_key = asked.session_key
    JOIN auth_user ON auth_user.id = asked.user_id
    WHERE django_session.expire_date > %s AND auth_user.is_active
"""


class SignedIn(NamedTuple):
    """What Django has checked once. A session never passes from one user to another."""

    session: str
    user: int
    password: str


_checked: Recent[SignedIn] = Recent(settings.PARTIES_IN_MEMORY)


def lapsed(narrators: Collection[SignedIn]) -> set[SignedIn]:
    """Those who have since signed out, changed their password or lost their account."""
    if not narrators:
        return set()
    asked = [value for one in narrators for value in (one.session, one.user)]
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        pairs = ", ".join(["(%s, %s)"] * len(narrators))
        cursor.execute(STANDING.format(pairs=pairs), [*asked, now])
        return set(narrators).difference(cursor.fetchall())


def narrator(request: HttpRequest) -> SignedIn | None:
    known = _checked.get(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    if known and not lapsed([known]):
        return known
    user = request.user
    if not isinstance(user, User) or not (session := request.session.session_key):
        return None
    return _checked.put(session, SignedIn(session, user.pk, user.password))
