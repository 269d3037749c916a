"""Pages to print: the rules, condition cards and hero sheets."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from encounters.access.guards import NarratorRequest, party_page
from encounters.play import store
from encounters.rules import book, reference
from heroes.models import Party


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
        "printouts/sheets.html",
        {"party": party, "heroes": heroes, "speck_dc": table.house.speck_dc},
    )


def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "printouts/rules.html", {"sections": reference.SECTIONS})


def condition_cards(request: HttpRequest) -> HttpResponse:
    return render(request, "printouts/cards.html")
