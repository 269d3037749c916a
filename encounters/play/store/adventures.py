"""A party's adventures, as the rules have them."""

from dataclasses import replace
from functools import lru_cache

from encounters import models
from encounters.rules.growing import gifts
from encounters.rules.rulebook import Rulebook
from encounters.rules.story.script import Cue, Role, Scene, Tale, muster
from encounters.rules.table import Character, Table
from encounters.tales import dealing, deck
from encounters.tales.passages import LOOSE

from . import scripts, shelves


def _scene(script: scripts.Script) -> Scene:
    cues = tuple([Cue(cue.key, **cue.written()) for cue in script.cues])
    return Scene(script.scene.key, cues=cues, **script.scene.written())


def _is_as_we_wrote(part: models.Cue | models.CastMember, field: str) -> bool:
    return bool(part.scene.adventure.tale) and part.own is not None and field not in part.own


def tale(row: models.Adventure, its_scripts: list[scripts.Script]) -> Tale:
    scenes = [(_scene(script), script.cast) for script in its_scripts]
    return Tale(
        row.key,
        row.name,
        tuple([scene for scene, _ in scenes]),
        is_loose=row.name == LOOSE,
        origin=row.tale,
        names=tuple(row.names.items()),
        keeps_pace=frozenset(
            cue.key for script in its_scripts for cue in script.cues if _is_as_we_wrote(cue, "dc")
        ),
        with_a_cast=tuple([scene for scene, cast in scenes if cast and scene.kind == "encounter"]),
    )


@lru_cache(maxsize=1024)
def _as_dealt(key: str, name: str, hand: dealing.Hand) -> Tale:
    names = dealing.names(hand)
    row = models.Adventure(key=key, name=name, tale=deck.ID, deal=hand._asdict(), names=names)
    return tale(row, scripts.as_shipped(row))


def of(party_id: str) -> tuple[Tale, ...]:
    """A party gathers a dealt tale a night, so those that it never edited are put together once."""
    rows = list(models.Adventure.objects.filter(party=party_id))
    scenes = models.Scene.with_removed.filter(adventure__party=party_id, adventure__tale=deck.ID)
    edited = set(scenes.values_list("adventure", flat=True))
    tales = {
        row.pk: _as_dealt(row.key, row.name, dealing.Hand(**row.deal))
        for row in rows
        if row.deal and not (row.pk in edited or row.order or row.left_out)
    }
    for row, its_scripts in scripts.of_each([row for row in rows if row.pk not in tales]):
        tales[row.pk] = tale(row, its_scripts)
    return tuple([tales[row.pk] for row in rows])


def role(member: models.CastMember, rulebook: Rulebook) -> Role:
    marks = {name: getattr(member, name) for name in member.MARKS}
    marks["hidden"] |= marks["glimpsed"]
    creature = replace(shelves.creature(member.sheet(), rulebook), **marks)
    scaling = {name: getattr(member, name) for name in member.SCALING}
    return Role(creature, **scaling, keeps_pace=_is_as_we_wrote(member, "max_hp"))


def cast(party_id: str, scene: Scene, table: Table) -> list[Character]:
    """For the party as it stands. It is read only when it comes on."""
    script = scripts.find(party_id, scene.key)
    roles = [role(member, table.rulebook) for member in (script.cast if script else ())]
    return muster(roles, len(table.playing), gifts.party_growth(table))
