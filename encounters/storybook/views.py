"""The storybook and the recap, which the whole table may read."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from encounters.access import seats
from encounters.models import LogEntry
from encounters.play import store
from encounters.screens import cards
from heroes.models import Party

from . import chapters


def _game_for_anyone_at(request: HttpRequest, party: str) -> tuple[store.Game, str]:
    """The storybook and the recap hold no secrets, so the whole table may read them."""
    for role in seats.ROLES:
        with suppress(PermissionDenied, Party.DoesNotExist):
            visitor = seats.visitor(request, role, party)
            game = store.current(party)
            return game, seats.admit(game, visitor).role
    raise PermissionDenied


def _nights(party: str) -> list[int]:
    standing = LogEntry.objects.filter(party=party, undone=False).exclude(events=[])
    return list(standing.order_by("night").values_list("night", flat=True).distinct())


def _entries(party: str, night: int) -> tuple[store.Entry, ...]:
    rows = LogEntry.objects.filter(party=party, night=night, undone=False)
    return store.entries(rows.order_by("number"))


def storybook(request: HttpRequest, party: str, number: int = 0) -> HttpResponse:
    game, role = _game_for_anyone_at(request, party)
    nights = _nights(party)
    if number > len(nights):
        raise Http404
    number = number or len(nights)
    context = {
        "party": game.party,
        "way_back": reverse(role, args=[party]),
        "for_children": role != "narrator",
        "heroes": [(one.name, cards.face(one)) for one in game.table.combatants if one.is_hero],
        "numbers": range(1, len(nights) + 1),
        "chapter": nights
        and chapters.chapter(game.table, number, _entries(party, nights[number - 1])),
    }
    return render(request, "storybook/storybook.html", context)


def recap(request: HttpRequest, party: str) -> HttpResponse:
    game, role = _game_for_anyone_at(request, party)
    finished = game.last_nights or store.last_nights(party, max(1, game.night - 1))
    last = chapters.recap(game.table, finished)
    return render(
        request,
        "storybook/recap.html",
        {
            "party": game.party,
            "way_back": reverse(role, args=[party]),
            "for_children": role != "narrator",
            "it": last,
        },
    )
