"""The page that writes a scene, and the sheet of one of its cast."""

from functools import partial
from typing import TypeVar

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from encounters.access import receipts
from encounters.access.guards import NarratorRequest, party_page, posted
from encounters.archive import taking_in
from encounters.drawings import keeping
from encounters.models import Adventure, CastMember, Creature, Cue, Scene
from encounters.play.store import scripts, shelves
from encounters.play.store.scripts import Script
from encounters.rules import book
from encounters.tales.passages import LOOSE
from encounters.wording import alphabet
from heroes.models import Party

from .forms import MemberForm, SceneForm
from .formsets import Cast, Cues
from .offers import Offers

Row = TypeVar("Row", CastMember, Cue)


def _script(party: Party, key: str) -> Script:
    if not (script := scripts.find(party, key)):
        raise Http404
    return script


def _new_script(party: Party, within: int) -> Script:
    if within:
        return Script(Scene(adventure=get_object_or_404(party.adventures, pk=within), kind="story"))
    loose = party.adventures.filter(name=LOOSE).first()
    return Script(Scene(adventure=loose or Adventure(party=party, name=LOOSE)))


def _removed(model: type[Row], scene: Scene) -> list[Row]:
    return list(model.removed(scene=scene)) if scene.pk else []


def _brought_back(model: type[Row], scene: Scene, key: str | None) -> list[Row]:
    rows = [row for row in _removed(model, scene) if row.key == key]
    for row in rows:
        row.removed_at = None
    return rows


class Editor:
    """The page's form and its two formsets."""

    def __init__(self, request: NarratorRequest, script: Script, initial: dict[str, str]) -> None:
        self.request, self.script = request, script
        scene, data, new = (
            script.scene,
            posted(request),
            partial(receipts.key_for_a_new_row, request),
        )
        self.tale = scripts.of(scene.adventure)
        self.offers = Offers(script, self.tale, shelves.rulebook(request.user.pk))
        self.form = SceneForm(data, instance=scene, initial=initial, offers=self.offers)
        blank = CastMember(key=new("cast"), dodge=book.DEFAULT_DODGE)
        self.cast = Cast(data, script.cast, blank, prefix="cast")
        self.cues = Cues(
            data,
            script.cues,
            Cue(key=new("cue")),
            prefix="cues",
            form_kwargs={"offers": self.offers},
        )
        self.library = alphabet.in_order(Creature.objects.filter(narrator=request.user))

    @property
    def following(self) -> Scene | None:
        keys = [one.scene.key for one in self.tale]
        pairs = zip(keys, self.tale[1:], strict=False)
        return next((after.scene for key, after in pairs if key == self.script.scene.key), None)

    @property
    def leads_on(self) -> bool:
        """To the tale's next scene, or until it has an ending, to a new one."""
        has_ended = any(cue.kind == "ending" for cue in self.script.cues)
        return not self.offers.is_loose and bool(self.following or not has_ended)

    def is_valid(self) -> bool:
        return all([self.form.is_valid(), self.cast.is_valid(), self.cues.is_valid()])

    def fill_the_script(self) -> None:
        script, pressed = self.script, self.request.POST
        added = [CastMember.like(one) for one in self.library if str(one.pk) == pressed.get("add")]
        added += _brought_back(CastMember, script.scene, pressed.get("recast"))
        script.cast = self.cast.kept() + added
        script.cues = self.cues.kept() + _brought_back(Cue, script.scene, pressed.get("recue"))
        new, before = self.cues.blank, [one.kind for one in script.cues[-2:-1]]
        if new._state.adding and new.kind != "ending" and before == ["ending"]:
            script.move(new.key, -1)  # nothing is played after the last words
        script.move(pressed.get("up", ""), -1)
        script.move(pressed.get("down", ""), 1)

    def onward(self, party: Party, here: str) -> str:
        """Every button saves first, so that leaving for a creature's sheet loses nothing."""
        scene, pressed = self.script.scene, self.request.POST
        for one in self.script.cast:
            if one.key == pressed.get("sheet"):
                return reverse("cast-member", args=[party.pk, scene.key, one.key])
        for cue in self.script.cues:
            if cue.key in (pressed.get("up"), pressed.get("down")):
                return f"{here}#cue-{cue.key}"
        if pressed.keys() & {"add", "recast"}:
            return f"{here}#cast"
        if pressed.keys() & {"more", "recue"}:
            return f"{here}#new-cue"
        if "next" not in pressed:
            return reverse("adventures", args=[party.pk])
        messages.success(self.request, _("“{name}” is saved.").format(name=scene))
        if self.following:
            return reverse("scene", args=[party.pk, self.following.key])
        return reverse("new-scene", args=[party.pk, scene.adventure.pk])


@party_page
def scene(request: NarratorRequest, party: Party, key: str = "", within: int = 0) -> HttpResponse:
    script = _script(party, key) if key else _new_script(party, within)
    row = script.scene
    if key and "remove" in request.POST:
        row.remove(adventure__party=party)
        messages.success(request, _("“{name}” is removed.").format(name=row))
        return redirect("adventures", party.pk)

    initial = {} if key else {"name": _("A new scene") if within else _("A new encounter")}
    editor = Editor(request, script, initial)
    if editor.is_valid():
        editor.fill_the_script()
        problem = script.why_too_full()
        if not key:
            problem = problem or taking_in.no_room_for_a_scene(row.adventure)
        if not problem:
            script.save()
            here = reverse("scene", args=[party.pk, row.key])
            return receipts.made(redirect(editor.onward(party, here)), here)
        editor.form.add_error(None, problem)

    context = {
        "party": party,
        "is_new": not key,
        "editor": editor,
        "form": editor.form,
        "cast": editor.cast,
        "cues": editor.cues,
        "library": editor.library,
        "removed_cast": _removed(CastMember, row),
        "removed_cues": _removed(Cue, row),
    }
    return render(request, "adventures/scene.html", context)


@party_page
def member(request: NarratorRequest, party: Party, key: str, member: str) -> HttpResponse:
    script = _script(party, key)
    if not (row := next((one for one in script.cast if one.key == member), None)):
        raise Http404
    back = reverse("scene", args=[party.pk, key]) + "#cast"
    if "follow" in request.POST and row.follows:
        for name, value in row.follows.sheet().items():
            setattr(row, name, value)
        script.save()
        return redirect(back)
    form = MemberForm(posted(request), instance=row)
    if form.is_valid():
        script.save()
        keeping.name_if_unnamed(party, row.picture, str(row))
        return redirect(back)
    own = [form[name].label for name in row.overrides if name in form.fields]
    context = {"party": party, "form": form, "back": back, "own": own}
    return render(request, "adventures/member.html", context)
