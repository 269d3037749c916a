"""An adventure's rows to its shape in a file, and back. Both kinds of file use it."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import asdict

from encounters import models
from encounters.rules import book, script
from heroes.models import Party, new_key

from . import causes, schema

MEMBER = (*models.CastMember.FIELDS, *models.CastMember.SCALING, *models.CastMember.MARKS)
HEAD = ("name", "about", "ours", "fingerprint")

Library = dict[str, list[models.Creature]]  # by name


def _values(row: Any, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}


def _followed(member: models.CastMember) -> str:
    return member.follows.name if member.follows and not member.follows.removed_at else ""


def _scene(row: models.Scene, keys: set[str]) -> schema.Scene:
    return schema.Scene(
        key=row.key,
        cast=[
            schema.Member(follows=_followed(one), **_values(one, MEMBER)) for one in row.cast.all()
        ],
        cues=[
            schema.Cue(**_values(cue, script.Cue._fields))
            for cue in row.cues.all()
            if cue.kind != "choice" or cue.leads_to in keys
        ],
        **_values(row, models.Scene.FIELDS),
    )


def write(row: models.Adventure) -> schema.Adventure:
    scenes = list(row.scenes.prefetch_related("cast__follows", "cues"))
    keys = {scene.key for scene in scenes}
    return schema.Adventure(scenes=[_scene(one, keys) for one in scenes], **_values(row, HEAD))


def _cue_faults(scene: schema.Scene, keys: set[str]) -> Iterator[str]:
    for cue in scene.cues:
        if cue.kind == "choice" and cue.leads_to not in keys:
            yield _("A choice in “{scene}” leads to no scene.").format(scene=scene.name)
        if cue.kind in ("words", "riddle", "question") and not cue.words.strip():
            yield _("A cue in “{scene}” has no words.").format(scene=scene.name)
        if cue.kind in ("roll", "question") and len(cue.words) > schema.SENTENCE:
            yield causes.say(causes.TOO_LONG, (scene.name, cue.kind), "words", schema.SENTENCE)


def faults(adventure: schema.Adventure) -> Iterator[str]:
    keys = [scene.key for scene in adventure.scenes]
    if not adventure.name.strip():
        yield causes.say(causes.EMPTY, "adventure", "name")
    for number, scene in enumerate(adventure.scenes, 1):
        if not scene.name.strip():
            yield causes.say(causes.EMPTY, (adventure.name, f"scenes {number}"), "name")
        if keys.count(scene.key) > 1:
            yield causes.say(causes.TAKEN, scene.name, "key")
        if sum(member.copies for member in scene.cast) > book.MAX_CREATURES:
            yield _("“{scene}” has too many creatures.").format(scene=scene.name)
    for scene in adventure.scenes:
        yield from _cue_faults(scene, set(keys))


def _member(scene: models.Scene, sheet: schema.Member, library: Library) -> models.CastMember:
    member = models.CastMember(scene=scene, **_values(sheet, MEMBER))
    namesakes = [one for one in library.get(sheet.follows, []) if sheet.follows]
    own = member.sheet()
    member.follows = max(
        namesakes, key=lambda one: sum(own[n] == v for n, v in one.sheet().items()), default=None
    )
    member.note_overrides()
    return member


def add(
    party: Party, adventure: schema.Adventure, library: Library, *, new_keys: bool
) -> models.Adventure:
    """It tells no screen. An imported party keeps its keys, because its table names them."""
    keys = {scene.key: new_key() if new_keys else scene.key for scene in adventure.scenes}
    row = models.Adventure(party=party, **_values(adventure, HEAD))
    models.Adventure.objects.bulk_create([row])
    scenes = models.Scene.objects.bulk_create(
        models.Scene(adventure=row, key=keys[one.key], order=n, **_values(one, models.Scene.FIELDS))
        for n, one in enumerate(adventure.scenes)
    )
    cast, cues = [], []
    for scene, given in zip(scenes, adventure.scenes, strict=True):
        cast += [_member(scene, sheet, library) for sheet in given.cast]
        for order, cue in enumerate(given.cues):
            key = cue.key if cue.key and not new_keys else new_key()
            values = asdict(cue) | {"key": key, "leads_to": keys.get(cue.leads_to, "")}
            cues.append(models.Cue(scene=scene, order=order, **values))
    models.CastMember.objects.bulk_create(cast, batch_size=500)
    models.Cue.objects.bulk_create(cues, batch_size=500)
    return row
