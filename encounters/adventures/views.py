"""A party's adventures: the list, each one's page, and sharing them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from encounters import limits, play
from encounters.access import receipts
from encounters.access.guards import NarratorRequest, party_page, posted
from encounters.archive import gaps, sharing, taking_in
from encounters.archive.reading import UnreadableError
from encounters.archive.views import attachment, uploaded
from encounters.library.views import bring_back
from encounters.models import Adventure, Scene
from encounters.play import shelving, store
from encounters.play.store import scripts
from encounters.play.store.scripts import Script
from encounters.rules.refusals import Refusal
from encounters.tales import shelf
from encounters.wording.stored import story
from heroes.models import Party

from .forms import AdventureForm


def _bring_back(request: NarratorRequest, party: Party) -> None:
    is_whole = request.POST.get("kind") == "adventure"
    removed = Adventure.removed(party=party) if is_whole else _removed_scenes(party)
    for one in [one for one in removed if str(one.pk) == request.POST["bring_back"]]:
        if isinstance(one, Adventure):
            bring_back(request, removed, taking_in.no_room_to_bring_back(one))
        else:
            bring_back(request, removed, taking_in.no_room_for_a_scene(one.adventure))


def _removed_scenes(party: Party) -> QuerySet[Scene]:
    return Scene.removed(adventure__party=party, adventure__removed_at=None)


def begin(party: Party, row: Adventure) -> None:
    """With no hero yet, it waits among the party's tales."""
    with suppress(Refusal), play.playing(party.pk) as session:
        game = session.game
        session.move(lambda table: shelving.begin(game, table, row))


def _listed(row: Adventure, whole: list[Script], game: store.Game) -> dict[str, Any]:
    ours = scripts.original_of(row)
    return {
        "adventure": row,
        "scripts": whole,
        "cover": ours and replace(ours, name=row.name, about=row.about),
        "gaps": list(gaps.of(whole, game.table.rulebook.powers)),
        "played": game.table.played,
    }


def _finished(game: store.Game) -> set[str]:
    """But not one that is being played again."""
    again = map(game.adventure_of, filter(None, [game.table.scene, *game.table.aside]))
    return set(game.table.ended) - {tale.key for tale in again if tale}


@party_page
def adventures(request: NarratorRequest, party: Party) -> HttpResponse:
    if request.method != "POST":
        game, rows = store.current(party.pk), list(party.adventures.all())
        here, finished = {row.tale for row in rows}, _finished(game)
        unfinished = scripts.of_each([row for row in rows if row.key not in finished])
        context = {
            "party": party,
            "adventures": [_listed(row, whole, game) for row, whole in unfinished],
            "finished": [row for row in reversed(rows) if row.key in finished],
            "on_offer": [tale for tale in shelf.tales().values() if tale.id not in here],
            "removed_by_kind": {
                "adventure": Adventure.removed(party=party),
                "scene": _removed_scenes(party),
            },
        }
        return render(request, "adventures/adventures.html", context)
    if "bring_back" in request.POST:
        _bring_back(request, party)
        return redirect("adventures", party.pk)
    if request.POST.get("tale") not in shelf.tales():
        return redirect("adventures", party.pk)
    row = shelving.add_tale(party, request.POST["tale"])
    if "begin" in request.POST:
        begin(party, row)
    return redirect(party)


def _move_up(row: Adventure, key: str) -> None:
    order = [script.scene.key for script in scripts.of(row)]
    if key in order[1:]:
        at = order.index(key)
        order[at - 1 : at + 1] = key, order[at - 1]
        row.order = order


@party_page
def adventure(request: NarratorRequest, party: Party, number: int = 0) -> HttpResponse:
    row = get_object_or_404(party.adventures, pk=number) if number else Adventure(party=party)
    if number and "remove" in request.POST:
        row.remove(party=party)
        messages.success(request, _("“{name}” is removed.").format(name=story(row.name)))
        return redirect("adventures", party.pk)

    form, before = AdventureForm(posted(request), instance=row), row.written()
    if form.is_valid():
        if not number and (full := taking_in.no_room(party, adventures=1, scenes=0)):
            form.add_error(None, full)
        else:
            _move_up(row, request.POST.get("up", ""))
            row.note_edits(before)
            here = reverse("adventure", args=[party.pk, form.save().pk])
            if "up" in request.POST:
                return redirect(f"{here}#order")
            if not number:
                return receipts.made(redirect("new-scene", party.pk, row.pk), here)
            return receipts.made(redirect("adventures", party.pk), here)
    listed = _listed(row, scripts.of(row), store.current(party.pk))
    context = {"party": party, "form": form, "number": number, "listed": listed}
    return render(request, "adventures/adventure.html", context)


@party_page
def share(request: NarratorRequest, party: Party, number: int) -> HttpResponse:
    row: Adventure = get_object_or_404(party.adventures, pk=number)
    ticked = request.GET.getlist("drawing")
    shared = sharing.prepare(row, ticked)
    context = {"party": party, "shared": shared, "ticked": ticked}
    is_seen = request.GET.keys() & {"without", "anyway"}
    if (shared.gaps or shared.names or shared.drawings) and not is_seen:
        return render(request, "adventures/share.html", context)
    content, most = shared.content, limits.ADVENTURE_BYTES
    if shared.file.drawings and len(content) > most:
        sizes = {"size": -(-len(content) >> 20), "most": most >> 20}
        return render(request, "adventures/share.html", context | sizes, status=422)
    name = story(shared.file.adventure.name)
    return attachment(request, party, content, name, "adventure", most)


def _import(request: NarratorRequest, party: Party) -> None:
    opened = sharing.read(uploaded(request))
    if row := sharing.already_here(party, opened):
        words = _(
            "“{name}” is already here, so nothing was added. For a fresh copy, remove it first."
        )
        messages.info(request, words.format(name=story(row.name)))
    elif request.POST.get("earlier") == "replace" and (
        row := taking_in.earlier_version(party, opened)
    ):
        taking_in.replace(row, opened)
        words = _("“{name}” is up to date. Your own changes and your place in it are kept.")
        messages.success(request, words.format(name=story(row.name)))
    else:
        row = taking_in.add(party, opened)
        messages.success(request, _("{name} is ready.").format(name=story(row.name)))


@party_page
def import_adventure(request: NarratorRequest, party: Party) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        try:
            _import(request, party)
        except UnreadableError as error:
            problem = str(error)
        else:
            return redirect("adventures", party.pk)
    most = limits.ADVENTURE_BYTES
    context = {"party": party, "problem": problem, "most": most, "megabytes": most >> 20}
    context["replaces"] = request.POST.get("earlier") == "replace"
    return render(request, "adventures/import.html", context, status=422 if problem else 200)
