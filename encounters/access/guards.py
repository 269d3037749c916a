"""Decorators for the narrator's pages, and the way back from them."""

import hashlib
import re
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone

from encounters.models import Receipt
from encounters.play import store
from heroes.models import Party

View = Callable[..., HttpResponse]
RECEIPT_LIFE = timedelta(days=7)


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


def onward(request: HttpRequest, page: str) -> HttpResponse:
    """A redirect to such a page that keeps the way back."""
    party = _party_left(request)
    return redirect(reverse(page, query={"party": party.pk} if party else None))


def narrator_page(view: View) -> View:
    """For a signed-in narrator. A POST is one transaction, and a resent one counts once."""

    @login_required
    @wraps(view)
    def guarded(request: NarratorRequest, **route: Any) -> HttpResponse:
        if request.method != "POST":
            return view(request, **route)
        # The fields are part of the key: going back, editing and sending again is a new request.
        sent = [item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken"]
        files = [(file.name, file.size) for _, found in request.FILES.lists() for file in found]
        key = hashlib.sha256(
            repr((request.user.pk, request.path, sent, files)).encode()
        ).hexdigest()
        with transaction.atomic():
            User.objects.select_for_update(no_key=True).get(pk=request.user.pk)
            if receipt := Receipt.objects.filter(pk=key).first():
                return redirect(receipt.location)
            response = view(request, **route)
            if response.status_code == 302 and request.POST.get("once"):
                Receipt.objects.filter(at__lt=timezone.now() - RECEIPT_LIFE).delete()
                Receipt.objects.create(pk=key, narrator=request.user, location=response["Location"])
            return response

    return guarded


def party_page(view: View) -> View:
    """For the narrator of the party in the address. To anyone else it does not exist."""

    @narrator_page
    @wraps(view)
    def guarded(request: NarratorRequest, party: str, **route: Any) -> HttpResponse:
        return view(request, get_object_or_404(Party, pk=party, narrator=request.user), **route)

    return guarded
