"""A party's adventures, as the rules have them. A cast is read only when it comes on."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from encounters import models
from encounters.rules.rulebook import Rulebook
from encounters.rules.script import Cue, Role, Scene

from . import shelves
from .game import Adventure


def of(party_id: str) -> tuple[Adventure, ...]:
    adventures = list(models.Adventure.objects.filter(party=party_id))
    if not adventures:
        return ()
    rows = models.Scene.of(party_id)
    cues, scenes = defaultdict(list), defaultdict(list)
    for scene, *cue in models.Cue.objects.filter(scene__in=rows).values_list("scene", *Cue._fields):
        cues[scene].append(Cue(*cue))
    for pk, adventure, *scene in rows.values_list("pk", "adventure", "key", *models.Scene.FIELDS):
        scenes[adventure].append(Scene(*scene)._replace(cues=tuple(cues[pk])))
    roles = models.CastMember.objects.filter(scene__in=rows, scene__kind="encounter")
    with_a_cast = set(roles.values_list("scene__key", flat=True))
    return tuple(
        Adventure(
            row.name,
            row.ours,
            tuple(scenes[row.pk]),
            tuple([scene for scene in scenes[row.pk] if scene.key in with_a_cast]),
        )
        for row in adventures
    )


def role(member: dict[str, Any], rulebook: Rulebook) -> Role:
    sheet = {name: member[name] for name in models.CastMember.FIELDS}
    marks = {name: member[name] for name in models.CastMember.MARKS}
    marks["hidden"] |= marks["glimpsed"]
    creature = replace(shelves.creature(sheet, rulebook), **marks)
    return Role(creature, *[member[name] for name in models.CastMember.SCALING])


def cast(party_id: str, scene: Scene, rulebook: Rulebook) -> list[Role]:
    rows = models.CastMember.objects.filter(
        scene__in=models.Scene.of(party_id).filter(key=scene.key)
    )
    return [role(dict(member), rulebook) for member in rows.values()]
