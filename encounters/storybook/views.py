"""Pages to read and to print."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from encounters.access import seats
from encounters.access.guards import NarratorRequest, party_page
from encounters.models import LogEntry
from encounters.play import store
from encounters.rules import book, reference
from encounters.screens import art, cards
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
        "role": role,
        "heroes": [(one.name, cards.face(one)) for one in game.table.combatants if one.is_hero],
        "numbers": range(1, len(nights) + 1),
        "chapter": nights
        and chapters.chapter(game.table, number, _entries(party, nights[number - 1])),
    }
    return render(request, "print/storybook.html", context)


def recap(request: HttpRequest, party: str) -> HttpResponse:
    game, role = _game_for_anyone_at(request, party)
    finished = game.last_nights or store.last_nights(party, max(1, game.night - 1))
    last = chapters.recap(game.table, finished)
    return render(request, "pages/recap.html", {"party": game.party, "role": role, "it": last})


@party_page
def sheets(request: NarratorRequest, party: Party) -> HttpResponse:
    table = store.current(party.pk).table
    heroes = [
        (hero, [(stat, f"{hero.stat(stat):+d}") for stat in book.STATS])
        for hero in table.combatants
        if hero.is_hero
    ]
    return render(
        request,
        "print/sheets.html",
        {"party": party, "heroes": heroes, "speck_dc": table.house.speck_dc},
    )


def drawings(request: HttpRequest) -> HttpResponse:
    """Live screens ask with their release in the query, so the answer keeps."""
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return HttpResponse(art.everything(), "text/plain; charset=utf-8", headers=headers)


def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "print/rules.html", {"sections": reference.SECTIONS})


def condition_cards(request: HttpRequest) -> HttpResponse:
    return render(request, "print/cards.html")
