"""Pages to print: the rules, condition cards and hero sheets."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from encounters.access.guards import NarratorRequest, party_page
from encounters.art import gallery
from encounters.art.portraits import face
from encounters.play import store
from encounters.play.store import shelves
from encounters.rules.powers.book_powers import SPELLS
from encounters.rules.troubles.book_conditions import CONDITIONS, OURS
from encounters.wording import alphabet, reference, terms
from heroes.models import Party


@party_page
def sheets(request: NarratorRequest, party: Party) -> HttpResponse:
    game = store.current(party.pk)
    table = game.table
    context = {
        "party": party,
        "heroes": [(one, face(one)) for one in table.characters if one.is_hero],
        "speck_dc": table.rulebook.house.speck_dc,
    }
    with gallery.showing(game.gallery.for_print):
        return render(request, "printouts/sheets.html", context)


def rules(request: HttpRequest) -> HttpResponse:
    context = {
        "sections": reference.sections(),
        "conditions": CONDITIONS,
        "ours": OURS,
        "spells": SPELLS,
    }
    return render(request, "printouts/rules.html", context)


def condition_cards(request: HttpRequest) -> HttpResponse:
    """Anyone can print ours. A narrator's own follow them."""
    rules = shelves.rulebook(request.user.pk).conditions.values() if request.user.pk else ()
    made_up = alphabet.in_order([rule for rule in rules if rule.made_up], terms.condition_name)
    return render(request, "printouts/cards.html", {"conditions": (*CONDITIONS, *OURS, *made_up)})
