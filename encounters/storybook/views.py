"""The storybook and the recap. They hold no secrets, so the whole table may read them."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from encounters.access import seats
from encounters.play import store
from heroes.models import Party

from . import chapters


def _for_anyone_at(request: HttpRequest, party: str) -> tuple[store.Game, dict[str, Any]]:
    """The game, and what the page around it needs to know about its reader."""
    for role in seats.ROLES:
        with suppress(PermissionDenied, Party.DoesNotExist):
            visitor = seats.visitor(request, role, party)
            game = store.current(party)
            seats.admit(game, visitor)
            return game, {
                "party": game.party,
                "way_back": reverse(role, args=[party]),
                "for_children": role != "narrator",
                "listening": role == "hero",
            }
    raise PermissionDenied


def storybook(request: HttpRequest, party: str, number: int = 0) -> HttpResponse:
    game, context = _for_anyone_at(request, party)
    nights = chapters.game_nights(party)
    if number > len(nights):
        raise Http404
    numbers = range(1, len(nights) + 1)
    context |= {
        "heroes": [one for one in game.table.characters if one.is_hero],
        "chapters": [chapters.chapter(party, nights, n) for n in ([number] if number else numbers)],
        "is_whole": not number,
    }
    return render(request, "storybook/storybook.html", context)


def recap(request: HttpRequest, party: str) -> HttpResponse:
    game, context = _for_anyone_at(request, party)
    night, bookmark = game.night - 1, game.bookmark
    if game.is_between_nights:
        night, bookmark = game.night, store.Bookmark.of(game.table)
    entries = store.last_nights(party, night)
    context["recap"] = chapters.recap(game.table, entries, store.retold(party), bookmark)
    return render(request, "storybook/recap.html", context)
