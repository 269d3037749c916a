"""A page's form counts once, however often it is sent.

Each drawing of a form has its own `once`. Saving it leaves a receipt, which answers a resend, and
tells `drafts.js` that the draft is saved and where Back should lead.
"""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import resolve
from django.utils import timezone

from encounters import play
from encounters.models import Receipt
from heroes.models import new_key

View = Callable[..., HttpResponse]
LIFE = timedelta(days=30)  # a draft's too
LATEST = 50  # that a page is told of
MADE = "Made"  # the header in which a view names the page of what it has saved


def once_of(request: HttpRequest) -> str:
    once = request.POST.get("once", "")
    return once if once.isascii() and once.isalnum() and len(once) <= 32 else ""


def made(response: HttpResponse, page: str) -> HttpResponse:
    """Mark the answer to a form that saved a thing, with the page that edits it from now on."""
    response[MADE] = page
    return response


def key_for_a_new_row(request: HttpRequest, whose: str = "") -> str:
    """The same for each sending of one form, so that its blank row becomes one row."""
    once = once_of(request)
    return hashlib.sha256(f"{whose}{once}".encode()).hexdigest()[:10] if once else new_key()


def latest(narrator: User) -> dict[str, str]:
    """Forms that were saved, each with the page of what it made."""
    receipts = Receipt.objects.filter(narrator=narrator).exclude(once="").order_by("-at")
    return dict(receipts.values_list("once", "page")[:LATEST])


def _fingerprint(request: HttpRequest) -> str:
    sent = [item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken"]
    files = [(file.name, file.size) for _, found in request.FILES.lists() for file in found]
    return hashlib.sha256(repr((request.user.pk, request.path, sent, files)).encode()).hexdigest()


def answer_to_a_resend(request: HttpRequest) -> HttpResponse | None:
    receipt = Receipt.objects.filter(pk=_fingerprint(request)).first()
    return redirect(receipt.location) if receipt else None


def _page_to_amend(request: HttpRequest) -> str:
    """Where a form that has made its thing already, and has been changed since, belongs."""
    receipts = Receipt.objects.filter(narrator=request.user.pk, once=once_of(request))
    for page in receipts.exclude(page="").values_list("page", flat=True)[:1]:
        path = urlsplit(page).path
        if path != request.path and resolve(path).func == resolve(request.path).func:
            return page
    return ""


def _keep(narrator: User, request: HttpRequest, response: HttpResponse) -> None:
    Receipt.objects.filter(at__lt=timezone.now() - LIFE).delete()
    Receipt.objects.create(
        pk=_fingerprint(request),
        narrator=narrator,
        once=once_of(request),
        location=response["Location"],
        page=response.get(MADE, ""),
    )


def counting_once(view: View) -> View:
    """For a signed-in narrator's view. A POST is one transaction, and a redirect means saved."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **route: Any) -> HttpResponse:
        if request.method != "POST":
            return view(request, *args, **route)
        with play.editing():
            narrator = User.objects.select_for_update(no_key=True).get(pk=str(request.user.pk))
            if answer := answer_to_a_resend(request):
                return answer
            if page := _page_to_amend(request):
                return redirect(page, preserve_request=True)
            response = view(request, *args, **route)
            if response.status_code == 302 and once_of(request):
                _keep(narrator, request, response)
            return response

    return guarded
