"""A party's adventures, as the rules have them."""

from dataclasses import replace

from encounters import models
from encounters.rules.rulebook import Rulebook
from encounters.rules.story.script import Cue, Role, Scene

from . import scripts, shelves
from .game import Adventure


def _scene(script: scripts.Script) -> Scene:
    cues = tuple([Cue(cue.key, **cue.written()) for cue in script.cues])
    return Scene(script.scene.key, cues=cues, **script.scene.written())


def of(party_id: str) -> tuple[Adventure, ...]:
    adventures = []
    for row, its_scripts in scripts.of_party(party_id):
        scenes = [(_scene(script), script.cast) for script in its_scripts]
        encounters = [scene for scene, cast in scenes if cast and scene.kind == "encounter"]
        everything = tuple([scene for scene, _ in scenes])
        adventures.append(Adventure(row.name, bool(row.tale), everything, tuple(encounters)))
    return tuple(adventures)


def role(member: models.CastMember, rulebook: Rulebook) -> Role:
    marks = {name: getattr(member, name) for name in member.MARKS}
    marks["hidden"] |= marks["glimpsed"]
    creature = replace(shelves.creature(member.sheet(), rulebook), **marks)
    return Role(creature, *[getattr(member, name) for name in member.SCALING])


def cast(party_id: str, scene: Scene, rulebook: Rulebook) -> list[Role]:
    """It is read only when it comes on."""
    script = scripts.find(party_id, scene.key)
    return [role(member, rulebook) for member in (script.cast if script else ())]
