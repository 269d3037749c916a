"""Decorators for the narrator's pages, and the way back from them."""

import re
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from encounters.play import store
from heroes.models import Party

from .receipts import View, counting_once


class NarratorRequest(HttpRequest):
    user: User


def posted(request: HttpRequest) -> Any:
    """A form's data, or None if there is nothing to bind."""
    return request.POST if request.method == "POST" else None


def _party_left(request: HttpRequest) -> Party | None:
    key = request.GET.get("party", "")
    if not re.fullmatch("[0-9a-f]{10}", key):
        return None
    return Party.objects.filter(pk=key, narrator=request.user.pk).first()


def came_from(request: HttpRequest) -> dict[str, Party | None]:
    """Pages that belong to no party, such as the library, lead back to the one in their query."""
    return {"party": _party_left(request)}


def usual_look(request: HttpRequest) -> dict[str, Any]:
    """With no party to go by, a narrator's page has the theme of the one played last."""
    user = getattr(request, "user", None)
    return {"played_last": lambda: store.played_last(user) if isinstance(user, User) else None}


def address(request: HttpRequest, page: str, *args: Any) -> str:
    """Of such a page, keeping the way back."""
    party = _party_left(request)
    return reverse(page, args=args, query={"party": party.pk} if party else None)


def onward(request: HttpRequest, page: str) -> HttpResponse:
    return redirect(address(request, page))


def narrator_page(view: View) -> View:
    """For a signed-in narrator. A POST is one transaction, and a resent one counts once."""
    return login_required(counting_once(view))


def party_page(view: View) -> View:
    """For the narrator of the party in the address. To anyone else it does not exist."""

    @narrator_page
    @wraps(view)
    def guarded(request: NarratorRequest, party: str, **route: Any) -> HttpResponse:
        return view(request, get_object_or_404(Party, pk=party, narrator=request.user), **route)

    return guarded
