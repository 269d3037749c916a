"""Knowing an adventure's file again, however it was saved and whatever its keys are."""

import hashlib
from typing import Any

import msgspec

from encounters.tales import passages

from . import links, schema

LENGTH = 32
NOT_PLAYED = {
    *("id", "key", "own", "follows", "name_id"),
    *("tale", "deal", "order", "left_out", "fingerprint", "came_as"),
}


def _digest(thing: msgspec.Struct, **instead: Any) -> str:
    """Defaults are left out, so that a field which a later release adds changes nothing."""
    values = msgspec.structs.asdict(thing) | instead
    for field in msgspec.structs.fields(thing):
        value = values[field.name]
        if not value or value == field.default or field.name in NOT_PLAYED:
            del values[field.name]
        elif isinstance(value, str):
            values[field.name] = passages.in_english(value)
    return hashlib.sha256(msgspec.json.encode(values, order="sorted")).hexdigest()[:LENGTH]


def of(file: schema.SharedAdventure) -> str:
    """Of all that is played. A cast has its own sheets, so the library's creatures are not."""
    meanings = {one.id: _digest(one) for one in file.conditions}
    places = {scene.key: place for place, scene in enumerate(file.adventure.scenes, 1)}
    memories = links.places(file.adventure)

    def meaning(id: str) -> str:
        return meanings.get(id, id)

    def of_scene(scene: schema.Scene) -> str:
        cast = [_digest(one, powers=[*map(meaning, one.powers)]) for one in scene.cast]
        cues = [
            _digest(
                cue,
                power=meaning(cue.power),
                leads_to=places.get(cue.leads_to),
                only_if=memories.get(cue.only_if),
                recalls=memories.get(cue.recalls),
            )
            for cue in scene.cues
        ]
        return _digest(scene, cast=cast, cues=cues, recalls=memories.get(scene.recalls))

    for power in file.powers:
        gives, cures = meaning(power.condition), [*map(meaning, power.cures)]
        meanings[power.id] = _digest(power, condition=gives, cures=cures, made_up=())
    scenes = [*map(of_scene, file.adventure.scenes)]
    drawn = {one.key: (one.image, one.is_framed) for one in file.drawings}
    return _digest(file.adventure, scenes=[*scenes, drawn] if drawn else scenes)
