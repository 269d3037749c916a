"""Where one part of an adventure's file names another: a choice's scene, and memories."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from django.utils.translation import gettext as _

from encounters.rules.story import remembering
from encounters.wording.stored import story

from . import causes, schema

OUTCOMES = get_args(remembering.Outcome)
STORED = re.compile(f"({schema.KEY.pattern}(:({'|'.join(OUTCOMES)}))?)?")


def _naming(scene: schema.Scene) -> Iterator[tuple[schema.Scene | schema.Cue, str]]:
    yield scene, "recalls"
    yield from ((cue, field) for cue in scene.cues for field in ("only_if", "recalls"))


def _memories(adventure: schema.Adventure) -> Iterator[tuple[str, str]]:
    """Each that its parts could name, and where in the file that is."""
    for number, scene in enumerate(adventure.scenes):
        for outcome in OUTCOMES:
            yield remembering.of_outcome(scene.key, outcome), f"{number}:{outcome}"
        for at, cue in enumerate(scene.cues):
            if cue.kind in schema.REMEMBERED and cue.key:
                yield cue.key, f"{number}.{at}"


def places(adventure: schema.Adventure) -> dict[str, str]:
    """By memory. They are the same in a copy that has other keys."""
    return dict(_memories(adventure))


def follow(original: schema.Adventure, copy: schema.Adventure) -> None:
    """The copy's parts have new keys, and still name the original's."""
    scenes = {old.key: new.key for old, new in zip(original.scenes, copy.scenes, strict=True)}
    was, now = places(original), {place: memory for memory, place in _memories(copy)}
    for scene in copy.scenes:
        for cue in scene.cues:
            cue.leads_to = scenes[cue.leads_to] if cue.kind == "choice" else ""
        for part, field in _naming(scene):
            if memory := getattr(part, field):
                setattr(part, field, now[was[memory]])


def shared_faults(adventure: schema.Adventure) -> Iterator[str]:
    """A shared file is whole."""
    keys = {scene.key for scene in adventure.scenes}
    held = Counter(memory for memory, _place in _memories(adventure))
    for scene in adventure.scenes:
        if any(cue.kind == "choice" and cue.leads_to not in keys for cue in scene.cues):
            yield _("A choice in “{scene}” leads to no scene.").format(scene=story(scene.name))
        for part, field in _naming(scene):
            if (memory := getattr(part, field)) and not held[memory]:
                yield causes.say(causes.NOT_HELD, scene.name, field, memory)
            elif held[memory] > 1:
                yield causes.say(causes.TAKEN, (adventure.name, memory), "key")


def stored_faults(adventure: schema.Adventure) -> Iterator[str]:
    """A party's keeps its gaps, and may name parts that only we hold. But each must be a key."""
    for scene in adventure.scenes:
        if any(cue.leads_to and not schema.KEY.fullmatch(cue.leads_to) for cue in scene.cues):
            yield causes.say(causes.NOT_A_KEY, scene.name, "leads_to")
        for part, field in _naming(scene):
            if not STORED.fullmatch(memory := getattr(part, field)):
                yield causes.say(causes.NO_SUCH, scene.name, field, memory)
