"""Whether the page that asked for a sign-in is one for the narrator who then signed in."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.models import User
from django.urls import Resolver404, resolve

from encounters.models import Creature, LibraryPower, MadeUpCondition
from heroes.models import Party

LIBRARY_PAGES: dict[str | None, Any] = {
    "creature": Creature,
    "power": LibraryPower,
    "condition": MadeUpCondition,
}


def is_for(narrator: User, address: str) -> bool:
    try:
        page = resolve(urlsplit(address).path)
    except Resolver404:
        return False
    if "party" in page.kwargs:
        return Party.objects.filter(pk=page.kwargs["party"], narrator=narrator).exists()
    if model := LIBRARY_PAGES.get(page.url_name):
        return bool(model.objects.filter(pk=page.kwargs["number"], narrator=narrator).exists())
    return narrator.is_superuser or not page.route.startswith("admin/auth/")
