"""What a well-formed file must also hold to: it is a game that play could have reached."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache
from itertools import pairwise
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from encounters import limits, models
from encounters.art import sprites
from encounters.models.library import PICTURES
from encounters.rules import book, soundness, stage
from encounters.rules.made_up import MadeUp
from encounters.rules.power import IDEA, Power
from encounters.rules.table import Character, Table
from encounters.wording import refusals, terms
from heroes import looks

from . import adventures, schema

KEY = re.compile("[0-9a-f]{10}")


@cache
def _lengths(shape: Any, model: type[Model]) -> dict[str, int]:
    names = {field.name for field in fields(shape)}
    return {
        field.name: field.max_length
        for field in model._meta.fields
        if field.name in names and field.max_length
    }


def _too_long(thing: Any, model: type[Model]) -> Iterator[str]:
    for name, most in _lengths(type(thing), model).items():  # type: ignore[arg-type]
        if len(getattr(thing, name) or "") > most:
            yield _("A “{field}” is longer than {most} letters.").format(field=name, most=most)


def _invention_faults(powers: list[Power], conditions: list[MadeUp]) -> Iterator[str]:
    made_up = {*conditions, *(one for power in powers for one in power.made_up)}
    for things, model in ((made_up, models.MadeUpCondition), (set(powers), models.LibraryPower)):
        for thing in things:
            if thing.id != IDEA.id:  # whose name may be longer
                yield from _too_long(thing, model)
            if not sprites.is_drawn(f"icons-{thing.picture}"):
                yield _("We can't draw the picture '{picture}'.").format(picture=thing.picture)


def library_faults(powers: list[Power], conditions: list[MadeUp]) -> Iterator[str]:
    keys = [one.id for things in (powers, conditions) for one in things]
    if len(set(keys)) < len(keys) or not all(KEY.fullmatch(key) for key in keys):
        yield _("A key is not one of ours.")
    yield from _invention_faults(powers, conditions)
    impossible = [one.name for one in conditions if not soundness.made_up_is_sound(one)]
    impossible += [one.name for one in powers if not soundness.power_is_sound(Table(), one)]
    for name in impossible:
        yield _("“{name}” is impossible.").format(name=name)
    if not all(one.name.strip() for things in (powers, conditions) for one in things):
        yield _("Something has no name.")


def table_faults(table: Table) -> Iterator[str]:
    held = [condition for one in table.characters for condition in one.conditions]
    carried = [holding for one in table.characters for holding in one.holdings]
    keyed: list[Any] = [*table.characters, *table.rolls, *table.questions, *held, *carried]
    if len(table.characters) > 4 * book.MAX_CREATURES or len(keyed) + len(table.gone) > 12_000:
        yield _("The table holds more than any game can.")
    if len(table.played) + len(table.cued) > 2 * stage.MOST_TICKS:
        yield _("The table holds more than any game can.")
    if table.shown and len(table.shown.words) > limits.WORDS_LENGTH:
        yield _("A “{field}” is longer than {most} letters.").format(
            field="shown", most=limits.WORDS_LENGTH
        )
    if not all(KEY.fullmatch(key) for key in (table.turn, *(thing.key for thing in keyed))):
        yield _("A key is not one of ours.")
    for things, model in (
        ([table], models.Encounter),
        (table.characters, models.Combatant),
        (table.rolls, models.WaitingRoll),
        (table.questions, models.OpenQuestion),
        (held, models.ActiveCondition),
        (carried, models.HeldPower),
    ):
        for thing in things:
            yield from _too_long(thing, model)
    powers = [holding.own for holding in carried if holding.own]
    powers += [table.shown.power] if table.shown and table.shown.power else []
    powers += [roll.effect.power for roll in table.rolls if roll.effect]
    yield from _invention_faults(powers, [one.made_up for one in held if one.made_up])
    for picture in {one.look_picture for one in held} - {"", *terms.LOOKS}:
        yield _("We can't draw the picture '{picture}'.").format(picture=picture)
    for one in table.characters:
        pictures, colours = (looks.ANIMALS, looks.COLOURS) if one.is_hero else (PICTURES, [""])
        if not one.name.strip():
            yield _("Someone has no name.")
        if one.picture not in pictures or one.colour not in colours:
            words = _("{name} has a look that we can't draw ('{picture}', '{colour}').")
            yield words.format(name=one.name, picture=one.picture, colour=one.colour)
    yield from map(refusals.fault, soundness.faults(table))


def sheet_faults(sheet: schema.Sheet) -> Iterator[str]:
    values = {name: getattr(sheet, name) for name in schema.Sheet.__struct_fields__}
    del values["powers"]  # one that the library lacks is passed over
    creature = Character(key="0" * 10, is_hero=False, hp=sheet.max_hp, **values)
    yield from table_faults(Table([creature], turn="0" * 10))


def _log_faults(archive: schema.Archive, log: Iterable[schema.Entry]) -> Iterator[str]:
    undoable, undone, last = {step.number for step in archive.undo}, {}, -1
    years = {archive.progress.played_at.year}
    for entry in log:
        if not last < entry.number <= archive.progress.version:
            yield _("The log is out of order.")
        last = entry.number
        years.add(entry.at.year)
        if entry.number in undoable:
            undone[entry.number] = entry.undone
    if not all(1970 <= year < 9000 for year in years):
        yield _("A date is impossible.")
    if any(undone.get(step.number) != step.undone for step in archive.undo) or any(
        b.depth != a.depth + 1 or b.number <= a.number or a.undone > b.undone
        for a, b in pairwise(archive.undo)
    ):
        yield _("The undo history does not match the log.")


def faults(
    archive: schema.Archive, log: Iterable[schema.Entry], everyone: set[tuple[str, bool]]
) -> Iterator[str]:
    """Besides those of each table alone. `everyone` has each key, and whether it is a hero's."""
    scenes = [scene for adventure in archive.adventures for scene in adventure.scenes]
    for sheet in (*archive.library, *(member for scene in scenes for member in scene.cast)):
        yield from sheet_faults(sheet)
    for adventure in archive.adventures:
        yield from adventures.faults(adventure)
    if len({scene.key for scene in scenes if KEY.fullmatch(scene.key)}) < len(scenes):
        yield _("A key is not one of ours.")
    if len(scenes) > limits.SCENES:
        yield _("A party has room for {most} scenes.").format(most=limits.SCENES)
    retold = {(one.kind, one.number, one.index) for one in archive.retellings}
    if len(retold) < len(archive.retellings):
        yield _("Two things share a key.")
    yield from _log_faults(archive, log)
    if len(everyone) != len(dict(everyone)):
        yield _("Someone is both a hero and a creature.")
