"""An adventure joins a party: one of ours, a shared one, or a shared one's next version."""

from collections import Counter
from copy import deepcopy
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from encounters import limits, play
from encounters.models import Adventure, CastMember, Cue, Encounter, Scene
from encounters.play.store import scripts
from encounters.play.store.scripts import Script
from encounters.tales.passages import LOOSE
from encounters.wording.stored import story
from heroes.models import Party

from . import (
    adventures,
    brought,
    fingerprints,
    inventions,
    library,
    links,
    schema,
    shared_drawings,
    sharing,
)
from .reading import UnreadableError
from .sharing import Opened


def taking_room(scenes: QuerySet[Scene]) -> int:
    """The scenes of our own tales take none."""
    return scenes.filter(Q(own__isnull=True) | Q(adventure__tale="")).count()


def _ended(party: Party) -> list[str]:
    return Encounter.objects.filter(party=party).values_list("ended", flat=True).first() or []


def _no_room_for_scenes(party: Party, scenes: int) -> str | None:
    unended = Scene.of(party).exclude(adventure__key__in=_ended(party))
    if taking_room(unended) + scenes > limits.SCENES:
        return _("A party has room for {most} scenes.").format(most=limits.SCENES)
    return None


def no_room(party: Party, *, adventures: int, scenes: int) -> str | None:
    """Our own tales, and any that has ended, count toward no limit (12.5)."""
    unended = party.adventures.filter(tale="").exclude(key__in=_ended(party))
    if adventures and unended.count() + adventures > limits.ADVENTURES:
        return _("A party has room for {most} adventures.").format(most=limits.ADVENTURES)
    return _no_room_for_scenes(party, scenes)


def no_room_for_a_scene(row: Adventure) -> str | None:
    """One that has ended still has to fit into a file."""
    if len(scripts.of(row)) >= limits.SCENES:
        return _("A party has room for {most} scenes.").format(most=limits.SCENES)
    if row.key in _ended(row.party):
        return None
    return no_room(row.party, adventures=not row.pk, scenes=1)


def no_room_to_bring_back(row: Adventure) -> str | None:
    if row.key in _ended(row.party):
        return None
    return no_room(row.party, adventures=not row.tale, scenes=taking_room(row.scenes.all()))


def _keyed(row: Adventure, adventure: schema.Adventure) -> schema.Adventure:
    """With keys that its next version will have too. A part that has none goes by what it is."""
    keyed = deepcopy(adventure)
    for scene in keyed.scenes:
        seen: Counter[str] = Counter()
        parts: list[schema.Member | schema.Cue] = [*scene.cast, *scene.cues]
        for part in parts:
            what = part.key or (part.kind if isinstance(part, schema.Cue) else part.name)
            seen[what] += 1
            part.key, part.own = row.key_of(f"{scene.key}/{what}/{seen[what]}"), []
        scene.key, scene.own = row.key_of(scene.key), []
    links.follow(adventure, keyed)
    return keyed


def _originals(row: Adventure, as_sent: Opened, opened: Opened) -> list[Script]:
    """Stocks the library and the gallery, and notes on the adventure what it came with."""
    narrator = row.party.narrator
    opened = inventions.set_apart(narrator, opened, sharing.reread)
    inventions.merge(narrator, opened, tell_apart=True)
    library.add_missing(narrator, opened.file.creatures)
    row.fingerprint = fingerprints.of(as_sent.file)
    drawn = shared_drawings.take_in(row, as_sent.file.drawings)
    row.came_as = brought.note(row, as_sent, opened) | {"drawings": drawn}
    followed = library.by_name(narrator, opened.file.creatures)
    return adventures.read(row, _keyed(row, opened.file.adventure), followed)


@play.editing()
def add(party: Party, opened: Opened) -> Adventure:
    """All of it or none."""
    given = opened.file.adventure
    if problem := no_room(party, adventures=1, scenes=len(given.scenes)):
        raise UnreadableError(problem)
    name, taken = given.name, {story(one.name) for one in party.adventures.all()}
    if story(name) in taken:
        name = inventions.free_name(story(name), taken, limits.TITLE_LENGTH)
    row = Adventure.objects.create(
        party=party, name=name, about=given.about, names=given.names, own=[]
    )
    adventures.create(_originals(row, opened, opened))
    row.save()
    return row


def earlier_version(party: Party, opened: Opened) -> Adventure | None:
    """One that came from another file with a scene of this one, or else with its name."""
    given, fingerprint = opened.file.adventure, fingerprints.of(opened.file)
    imported = Adventure.objects.filter(party=party).exclude(fingerprint__in=["", fingerprint])
    # Only keys that the game made say anything: an author may call every first scene "start".
    made_by_us = [scene.key for scene in given.scenes if schema.KEY.fullmatch(scene.key)]
    for row in imported:
        if Scene.with_removed.filter(adventure=row, key__in=map(row.key_of, made_by_us)).exists():
            return row
    namesakes = (row for row in imported if row.came_as.get("name") == given.name)
    return None if given.name == LOOSE else next(namesakes, None)  # everyone has one called that


def _drop_what_its_author_did(row: Adventure, originals: list[Script]) -> None:
    """But whatever the family has changed stays, and is theirs from now on."""
    wanted = {part.key for script in originals for part in (script.scene, *script.parts)}
    places: dict[Any, str] = {
        Cue: "scene__adventure",
        CastMember: "scene__adventure",
        Scene: "adventure",
    }
    for model, lookup in places.items():
        followers = model.with_removed.filter(**{lookup: row}, own__isnull=False)
        for part in followers.exclude(key__in=wanted):
            has_parts = model is Scene and (part.cast.exists() or part.cues.exists())
            if part.own or has_parts:
                part.own = None
                part.save()
            else:
                part.delete()


@play.editing()
def replace(row: Adventure, opened: Opened) -> None:
    """The party keeps its place in it, and each thing that the family has changed."""
    edited = brought.creatures_edited_since(row)
    originals = _originals(row, opened, brought.reconciled(row, opened))
    for script in originals:
        for member in script.cast:
            brought.follow_the_familys_edits(member, edited, opened.file.creatures)
    _drop_what_its_author_did(row, originals)
    if "order" not in (row.own or ()):
        row.order = [script.scene.key for script in originals]
    if "about" not in (row.own or ()):
        row.about = opened.file.adventure.about
    row.names = opened.file.adventure.names
    row.save()
    for script in scripts.Rows([row]).over(row, originals):
        if problem := script.why_too_full():
            raise UnreadableError(problem)
        script.scene.save()
        for order, cue in enumerate(script.cues, 1):
            cue.order = order
        for part in script.parts:
            part.scene = script.scene
            part.save()
    if problem := no_room(row.party, adventures=0, scenes=0):
        raise UnreadableError(problem)
