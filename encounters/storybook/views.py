"""The storybook and the recap. They hold no secrets, so the whole table may read them."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse

from encounters.access import seats
from encounters.art.portraits import face
from encounters.play import store
from encounters.rules.table import Character
from encounters.wording.grammar import names_together
from heroes.models import Party
from talesandtails.web.right_of_way import giving_way

from . import chapters, contents

READ_AT_ONE_GO = 1  # chapters
NAMES_ON_A_COVER = 6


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


def _title(party: Party, heroes: list[Character]) -> str:
    """A party that nobody named goes by its heroes, while they fit on a cover."""
    if party.is_unnamed and 0 < len(heroes) <= NAMES_ON_A_COVER:
        return names_together([hero.name for hero in heroes])
    return str(party)


def storybook(request: HttpRequest, party: str) -> HttpResponse:
    """The narrator gets all of it, to print. So do children, while it is short."""
    game, context = _for_anyone_at(request, party)
    heroes = [one for one in game.table.characters if one.is_hero]
    context |= {
        "cast": [(one.name, face(one)) for one in heroes],
        "title": _title(game.party, heroes),
    }
    if context["for_children"] and len(headings := contents.headings(party)) > READ_AT_ONE_GO:
        return render(request, "storybook/contents.html", context | {"headings": headings})
    nights = contents.game_nights(party)
    told, has_ended = [], False
    for number in giving_way(range(1, len(nights) + 1)):
        one = chapters.chapter(party, nights, number)
        told.append(render_to_string("storybook/chapter.html", context | {"chapter": one}))
        has_ended = one.ends_a_tale
    context |= {"chapters": told, "has_ended": has_ended}
    return render(request, "storybook/storybook.html", context)


def chapter(request: HttpRequest, party: str, number: int) -> HttpResponse:
    _, context = _for_anyone_at(request, party)
    nights = contents.game_nights(party)
    if number > len(nights):
        raise Http404
    context |= {
        "chapter": chapters.chapter(party, nights, number),
        "is_last": number == len(nights),
    }
    return render(request, "storybook/one_chapter.html", context)


def recap(request: HttpRequest, party: str) -> HttpResponse:
    game, context = _for_anyone_at(request, party)
    night, bookmark = game.night - 1, game.bookmark
    if game.is_between_nights:
        night, bookmark = game.night, store.Bookmark.of(game.table)
    entries = store.last_nights(party, night)
    context["recap"] = chapters.recap(game.table, entries, store.retold(party), bookmark)
    return render(request, "storybook/recap.html", context)
