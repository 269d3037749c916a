"""An adventure as one file, with its creatures, powers and conditions. See docs/adventures.md."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import msgspec
from django.core.files import File
from django.utils.translation import gettext as _

from encounters import limits, models
from encounters.art.gallery import Hung
from encounters.play.store import formats, scripts, shelves
from encounters.play.store.scripts import Script
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.powers.definition import Power
from encounters.rules.troubles.made_up import MadeUp
from heroes.models import Party
from talesandtails.web.right_of_way import giving_way

from . import (
    adventures,
    causes,
    checks,
    drawings,
    fingerprints,
    gaps,
    links,
    pictured,
    privacy,
    reading,
    schema,
    shared_drawings,
    upgrades,
)


class Opened(NamedTuple):
    file: schema.SharedAdventure
    powers: list[Power]
    conditions: list[MadeUp]
    content: bytes  # in today's format


class Shared(NamedTuple):
    """An adventure's file, and what had to be left out of it."""

    file: schema.SharedAdventure
    gaps: list[gaps.Gap]
    names: list[str]
    drawings: list[Hung]  # all that it uses, ticked or not

    @property
    def content(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self.file), indent=1)


def _file(
    adventure: schema.Adventure, whole: list[Script], known: gaps.Powers
) -> schema.SharedAdventure:
    followed = dict.fromkeys(member.follows for script in whole for member in script.cast)
    creatures = [schema.Sheet(**one.sheet()) for one in followed if one and not one.removed_at]
    used: set[str] = set()
    # A power that has left the library is passed over in play, so the file leaves it out.
    for sheet in (*creatures, *(member for scene in adventure.scenes for member in scene.cast)):
        sheet.powers = [id for id in sheet.powers if id in known]
        used.update(sheet.powers)
    used.update(cue.power for scene in adventure.scenes for cue in scene.cues)
    own = [power for id, power in known.items() if id in used and power.source == "family"]
    conditions = dict.fromkeys(made_up for power in own for made_up in power.made_up)
    return schema.SharedAdventure(
        schema.ADVENTURE_FORMAT,
        formats.VERSION,
        adventure,
        creatures,
        msgspec.convert(own, list[formats.StoredPower], from_attributes=True),
        msgspec.convert([*conditions], list[formats.StoredMadeUp], from_attributes=True),
    )


def prepare(row: models.Adventure, ticked: Collection[str] = ()) -> Shared:
    """`ticked` has the keys of the drawings that go with it."""
    whole, known = scripts.of(row), shelves.rulebook(row.party.narrator_id).powers
    missing = list(gaps.of(scripts.of(row), known))
    gaps.leave_out(whole, known)
    adventure = adventures.to_share(row, whole, privacy.with_our_own_cast(row, whole))
    plain = msgspec.to_builtins(_file(adventure, whole, known))
    names = privacy.blank_names(plain, row, whole)
    drawn = shared_drawings.pack(plain, row.party, ticked)
    return Shared(msgspec.convert(plain, schema.SharedAdventure), missing, names, drawn)


def write(row: models.Adventure) -> bytes:
    return prepare(row).content


def _faults(opened: Opened) -> Iterator[str]:
    adventure = opened.file.adventure
    if len(adventure.scenes) > limits.SCENES:
        yield _("A party has room for {most} scenes.").format(most=limits.SCENES)
    yield from adventures.faults(adventure)
    yield from links.shared_faults(adventure)
    yield from checks.library_faults(opened.powers, opened.conditions)
    yield from pictured.drawing_faults(opened.file.drawings)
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


def reread(source: File | bytes) -> Opened:
    """Without looking at its drawings, which takes too long for a transaction."""
    content, version = reading.labelled(
        source, schema.ADVENTURE_FORMAT, formats.VERSION, limits.ADVENTURE_BYTES
    )
    damaged = _("That adventure can't be used. {fault}")
    with reading.naming_the_cause(content, damaged):
        content = upgrades.bring_forward(content, version, upgrades.OF_AN_ADVENTURE)
    with reading.naming_the_cause(content, damaged):
        file = msgspec.json.decode(content, type=schema.SharedAdventure, strict=False)
    file.adventure.tale, file.adventure.deal = "", {}  # no file can claim to be ours
    opened = Opened(file, *reading.inventions(file.powers, file.conditions), content)
    reading.refuse_for(_faults(opened), damaged)
    return opened


def read(source: File | bytes) -> Opened:
    opened = reread(source)
    for drawing in giving_way(opened.file.drawings):
        drawing.image = drawings.checked(drawing)
    return opened


def already_here(party: Party, opened: Opened) -> models.Adventure | None:
    """One that came from this file, however it was edited since, or that is just like it now."""
    fingerprint = fingerprints.of(opened.file)
    ticked = {one.key for one in opened.file.drawings}
    namesakes = party.adventures.filter(name=opened.file.adventure.name)
    return party.adventures.filter(fingerprint=fingerprint).first() or next(
        (row for row in namesakes if fingerprints.of(prepare(row, ticked).file) == fingerprint),
        None,
    )
