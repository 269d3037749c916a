"""The page that writes a scene, and the sheet of one of its cast."""

from collections.abc import Iterable
from typing import TypeVar

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from encounters import limits
from encounters.access import receipts
from encounters.access.guards import NarratorRequest, party_page, posted
from encounters.archive import sharing
from encounters.models import Adventure, CastMember, Creature, Cue, Scene
from encounters.play.store import shelves
from encounters.rules import book
from encounters.wording.terms import story
from heroes.models import Party

from .forms import CastRow, CueForm, MemberForm, SceneForm

Row = TypeVar("Row", CastMember, Cue)


def _with_a_blank(
    request: NarratorRequest, rows: Iterable[Row], blank: Row
) -> tuple[list[Row], Row]:
    """If this very page has been saved before, its blank row is the row that it added then."""
    blank.key = receipts.key_for_a_new_row(request)
    added = [row for row in rows if row.key == blank.key]
    return [row for row in rows if row not in added], next(iter(added), blank)


def _cast_rows(request: NarratorRequest, scene: Scene) -> list[CastRow]:
    """A form for each creature, and a last one for a new creature, bound if it was filled in."""
    cast, blank = _with_a_blank(
        request, scene.cast.all() if scene.pk else (), CastMember(dodge=book.DEFAULT_DODGE)
    )
    sheets = {f"c{sheet.pk}": sheet for sheet in cast}
    rows = [
        CastRow(request.POST if f"{name}-name" in request.POST else None, instance=one, prefix=name)
        for name, one in sheets.items()
    ]
    new = CastRow(request.POST, instance=blank, prefix="new")
    if "new-name" not in request.POST or not new.has_changed():
        new = CastRow(instance=blank, prefix="new")
    return [*rows, new]


def _cue_rows(request: NarratorRequest, scene: Scene) -> list[CueForm]:
    others = Scene.objects.filter(adventure=scene.adventure.pk).exclude(pk=scene.pk)
    scenes = {key: story(name) for key, name in others.values_list("key", "name")}
    rulebook = shelves.rulebook(request.user.pk)
    cues, blank = _with_a_blank(request, scene.cues.all() if scene.pk else (), Cue())
    return [
        CueForm(
            request.POST if f"{name}-kind" in request.POST else None,
            instance=cue,
            prefix=name,
            rulebook=rulebook,
            scenes=scenes,
        )
        for name, cue in ({f"q{cue.pk}": cue for cue in cues} | {"cue": blank}).items()
    ]


def _removed(model: type[Row], scene: Scene) -> list[Row]:
    return list(model.removed(scene=scene)) if scene.pk else []


def _brought_back(model: type[Row], scene: Scene, number: str | None) -> list[Row]:
    rows = [row for row in _removed(model, scene) if str(row.pk) == number]
    for row in rows:
        row.removed_at = None
    return rows


def _kept_cast(rows: list[CastRow]) -> list[CastMember]:
    cast = [
        row.instance
        for row in rows
        if (not row.cleaned_data["remove"] if row.is_bound else row.instance.pk)
    ]
    for member in cast:
        if member.friend and not member.pk:
            member.picture = "kid"  # not a monster, until its sheet says who it is
    return cast


def _kept_cues(rows: list[CueForm]) -> list[Cue]:
    return [
        row.instance
        for row in rows
        if (row.cleaned_data["kind"] if row.is_bound else row.instance.pk)
    ]


def _no_room(party: Party, scene: Scene, cast: list[CastMember], cues: list[Cue]) -> str | None:
    if sum(sheet.copies for sheet in cast) > book.MAX_CREATURES:
        return _("A scene has room for {most} creatures.").format(most=book.MAX_CREATURES)
    if len(cues) > limits.CUES:
        return _("A scene has room for {most} cues.").format(most=limits.CUES)
    if scene.pk:
        return None
    return sharing.no_room(party, adventures=int(not scene.adventure.pk), scenes=1)


def _new_scene(party: Party, within: int) -> Scene:
    if within:
        return Scene(adventure=get_object_or_404(party.adventures, pk=within), kind="story")
    loose = party.adventures.filter(name=Adventure.LOOSE).first()
    return Scene(adventure=loose or Adventure(party=party, name=Adventure.LOOSE))


@party_page
def scene(request: NarratorRequest, party: Party, number: int = 0, within: int = 0) -> HttpResponse:
    row = get_object_or_404(Scene.of(party), pk=number) if number else _new_scene(party, within)
    if number and "remove" in request.POST:
        row.remove(adventure__party=party)
        messages.success(request, _("“{name}” is removed.").format(name=story(row.name)))
        return redirect("prepared", party.pk)

    initial = {} if number else {"name": _("A new scene") if within else _("A new encounter")}
    form = SceneForm(posted(request), instance=row, initial=initial)
    cast_rows, cue_rows = _cast_rows(request, row), _cue_rows(request, row)
    library = Creature.objects.filter(narrator=request.user)
    if form.is_valid() and all(one.is_valid() for one in (*cast_rows, *cue_rows) if one.is_bound):
        added = [CastMember.like(one) for one in library if str(one.pk) == request.POST.get("add")]
        added += _brought_back(CastMember, row, request.POST.get("recast"))
        cast = _kept_cast(cast_rows) + added
        cues = _kept_cues(cue_rows) + _brought_back(Cue, row, request.POST.get("recue"))
        if problem := _no_room(party, row, cast, cues):
            form.add_error(None, problem)
        else:
            row.save_with(cast, cues)
            here = reverse("plan", args=[party.pk, row.pk])
            return receipts.made(redirect(_onward(request, party, row, here)), here)

    context = {"form": form, "cast": cast_rows, "cues": cue_rows, "library": library}
    context |= {"removed_cast": _removed(CastMember, row), "removed_cues": _removed(Cue, row)}
    return render(request, "adventures/scene.html", {"party": party, "number": number, **context})


def _onward(request: NarratorRequest, party: Party, scene: Scene, here: str) -> str:
    """Every button saves first, so that leaving for a creature's sheet loses nothing."""
    for member in scene.cast.all() if "sheet" in request.POST else ():
        if str(member.pk) == request.POST["sheet"]:
            return reverse("cast-member", args=[party.pk, member.pk])
    if request.POST.keys() & {"add", "recast"}:
        return f"{here}#cast"
    if request.POST.keys() & {"more", "recue"}:
        return f"{here}#new-cue"
    return reverse("prepared", args=[party.pk])


@party_page
def member(request: NarratorRequest, party: Party, number: int) -> HttpResponse:
    row = get_object_or_404(CastMember, pk=number, scene__in=Scene.of(party))
    back = reverse("plan", args=[party.pk, row.scene_id]) + "#cast"
    if "follow" in request.POST and row.follows:
        CastMember.objects.filter(pk=row.pk).update(overrides=[], **row.follows.sheet())
        return redirect(back)
    form = MemberForm(posted(request), instance=row)
    if form.is_valid():
        row.note_overrides()
        form.save()
        return redirect(back)
    own = [form[name].label for name in row.overrides]
    context = {"party": party, "form": form, "back": back, "own": own}
    return render(request, "adventures/member.html", context)
