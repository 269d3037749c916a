"""The storybook and the recap. They hold no secrets, so the whole table may read them."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from encounters.access import seats
from encounters.art import gallery
from encounters.art.portraits import face
from encounters.play import store

from . import binding, by_tale, chapters, contents, covers, reading

Context = dict[str, Any]
View = Callable[..., HttpResponse]


def _reader(request: HttpRequest, party: str) -> tuple[store.Game, Context]:
    """The game, and what the page around it needs to know about its reader."""
    game, viewer = seats.let_in(request, party, *seats.ROLES)
    theirs = [one for one in game.table.characters if one.key in viewer.heroes]
    return game, {
        "party": game.party,
        "way_back": reverse(viewer.role, args=[party]),
        "for_children": viewer.role != "narrator",
        "listening": viewer.role == "hero",
        "own_face": face(theirs[0]) if theirs else None,
        # After Stop for tonight, each child may be reading in their own bed.
        "shares_the_floor": viewer.role == "hero" and not game.is_between_nights,
    }


def _for_anyone_at_the_table(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, party: str, **route: int) -> HttpResponse:
        game, context = _reader(request, party)
        with gallery.showing(game.gallery.for_print):
            return view(request, game, context, **route)

    return guarded


@_for_anyone_at_the_table
def storybook(request: HttpRequest, game: store.Game, context: Context) -> HttpResponse:
    """The narrator gets all of it, to print. Children get its first pages, to turn."""
    found = by_tale.of(game)
    context["cover"] = covers.of_the_book(game)
    if not context["for_children"]:
        book = binding.whole_book(game.party.pk, found, context)
        context |= {"book": book, "form": covers.form_for(game.party)}
        return render(request, "storybook/storybook.html", context)
    if len(found.nights) > 1 or len(found.tales) > 1:
        context["tales"] = found.tales
    elif found.nights:
        context["chapter"] = chapters.chapter(game.party.pk, found.nights, 1)
    return render(request, "storybook/contents.html", context | {"ways": reading.Ways()})


@_for_anyone_at_the_table
def chapter(request: HttpRequest, game: store.Game, context: Context, number: int) -> HttpResponse:
    nights = contents.game_nights(game.party.pk)
    if number > len(nights):
        raise Http404
    one = chapters.chapter(game.party.pk, nights, number)
    context |= {"chapter": one, "is_last": number == len(nights)}
    if not context["for_children"]:
        return render(request, "storybook/one_chapter.html", context)
    context["ways"] = reading.through_the_book(game.party.pk, number, len(nights))
    return render(request, "storybook/reading.html", context)


@_for_anyone_at_the_table
def tale(
    request: HttpRequest, game: store.Game, context: Context, tale: int, part: int
) -> HttpResponse:
    """One night of one tale, page by page. The narrator's phone may be the only screen."""
    nights, tales = by_tale.of(game)
    if tale > len(tales) or part > len(tales[tale - 1].parts):
        raise Http404
    told = tales[tale - 1]
    night = told.parts[part - 1]
    context |= {
        "cover": covers.of_a_tale(game, told) if part == 1 else None,
        "plate": night.plate,
        "chapter": night.of(chapters.chapter(game.party.pk, nights, night.number)),
        "is_only_chapter": len(told.parts) == 1,
        "is_last": part == len(told.parts),
        "ways": reading.through_a_tale(game.party.pk, told, part),
    }
    return render(request, "storybook/reading.html", context)


@_for_anyone_at_the_table
def recap(request: HttpRequest, game: store.Game, context: Context) -> HttpResponse:
    night, bookmark = game.night - 1, game.bookmark
    if game.is_between_nights:
        night, bookmark = game.night, store.Bookmark.of(game.table)
    entries = store.last_nights(game.party.pk, night)
    context["recap"] = chapters.recap(game.table, entries, store.retold(game.party.pk), bookmark)
    return render(request, "storybook/recap.html", context)
