"""An adventure as one file, with its creatures, powers and conditions. See docs/adventures.md."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from django.core.files import File
from django.utils.translation import gettext as _

from encounters import limits, models, play
from encounters.play.store import formats, shelves
from encounters.rules.book_powers import POWERS
from encounters.rules.made_up import MadeUp
from encounters.rules.power import Power
from heroes.models import Party

from . import adventures, causes, checks, fingerprints, inventions, library, reading, schema
from .reading import UnreadableError


class Opened(NamedTuple):
    file: schema.SharedAdventure
    powers: list[Power]
    conditions: list[MadeUp]
    content: bytes


def _file(row: models.Adventure) -> schema.SharedAdventure:
    adventure, known = adventures.write(row), shelves.rulebook(row.party.narrator_id).powers
    adventure.fingerprint = ""
    cast = models.CastMember.objects.filter(scene__in=row.scenes.all())
    followed = models.Creature.objects.filter(castmember__in=cast).distinct()
    creatures = [schema.Sheet(**creature.sheet()) for creature in followed]
    used: set[str] = set()
    # A power that has left the library is passed over in play, so the file leaves it out.
    for sheet in (*creatures, *(member for scene in adventure.scenes for member in scene.cast)):
        sheet.powers = [id for id in sheet.powers if id in known]
        used.update(sheet.powers)
    for scene in adventure.scenes:
        scene.cues = [cue for cue in scene.cues if cue.power in known or not cue.power]
        used.update(cue.power for cue in scene.cues)
    own = [power for id, power in known.items() if id in used and power.source == "family"]
    conditions = dict.fromkeys(made_up for power in own for made_up in power.made_up)
    return schema.SharedAdventure(
        schema.ADVENTURE_FORMAT,
        schema.ADVENTURE_VERSION,
        adventure,
        creatures,
        msgspec.convert(own, list[formats.StoredPower], from_attributes=True),
        msgspec.convert([*conditions], list[formats.StoredMadeUp], from_attributes=True),
    )


def write(row: models.Adventure) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_file(row)), indent=1)


def _faults(opened: Opened) -> Iterator[str]:
    adventure = opened.file.adventure
    yield from adventures.faults(adventure)
    yield from checks.library_faults(opened.powers, opened.conditions)
    sheets = [*opened.file.creatures, *(one for scene in adventure.scenes for one in scene.cast)]
    named = [(sheet.name, "powers", id) for sheet in sheets for id in sheet.powers]
    for scene in adventure.scenes:
        named += [(scene.name, "power", cue.power) for cue in scene.cues if cue.needs_a_power]
    held = {*POWERS, *(power.id for power in opened.powers)}
    for thing, field, id in named:
        if id not in held:
            yield causes.say(causes.NOT_HELD, thing, field, id)
    for sheet in sheets:
        yield from checks.sheet_faults(sheet)


def read(source: File | bytes) -> Opened:
    content, _version = reading.labelled(
        source, schema.ADVENTURE_FORMAT, schema.ADVENTURE_VERSION, limits.ADVENTURE_BYTES
    )
    damaged = _("That adventure can't be used. {fault}")
    with reading.naming_the_cause(content, damaged):
        file = msgspec.json.decode(content, type=schema.SharedAdventure, strict=False)
    opened = Opened(file, *reading.inventions(file.powers, file.conditions), content)
    reading.refuse_for(_faults(opened), damaged)
    return opened


def already_here(party: Party, opened: Opened) -> models.Adventure | None:
    """One that came from this file, however it was edited since, or that is just like it now."""
    fingerprint = fingerprints.of(opened.file)
    namesakes = party.adventures.filter(name=opened.file.adventure.name)
    return party.adventures.filter(fingerprint=fingerprint).first() or next(
        (row for row in namesakes if fingerprints.of(_file(row)) == fingerprint), None
    )


def no_room(party: Party, *, adventures: int, scenes: int) -> str | None:
    if party.adventures.count() + adventures > limits.ADVENTURES:
        return _("A party has room for {most} adventures.").format(most=limits.ADVENTURES)
    if models.Scene.of(party).count() + scenes > limits.SCENES:
        return _("A party has room for {most} scenes.").format(most=limits.SCENES)
    return None


@play.editing()
def add(party: Party, opened: Opened, *, ours: bool = False) -> models.Adventure:
    """All of it or none. No file can claim to be ours."""
    if problem := no_room(party, adventures=1, scenes=len(opened.file.adventure.scenes)):
        raise UnreadableError(problem)
    opened = inventions.set_apart(party.narrator, opened, read)
    inventions.merge(party.narrator, opened)
    library.add_missing(party.narrator, opened.file.creatures)
    adventure = msgspec.structs.replace(
        opened.file.adventure, ours=ours, fingerprint=fingerprints.of(opened.file)
    )
    followed = library.by_name(party.narrator, opened.file.creatures)
    row = adventures.add(party, adventure, followed, new_keys=True)
    return row
