"""What a well-formed file must also hold to: it is a game that play could have reached."""

import re
from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from itertools import pairwise
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from encounters import models
from encounters.models.library import PICTURES
from encounters.rules import book, soundness
from encounters.rules.table import Character, Table
from encounters.wording import refusals
from heroes import looks

from . import schema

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


def table_faults(table: Table) -> Iterator[str]:
    held = [condition for one in table.characters for condition in one.conditions]
    keyed: list[Any] = [*table.characters, *table.rolls, *table.questions, *held]
    if len(table.characters) > 4 * book.MAX_CREATURES or len(keyed) + len(table.gone) > 5000:
        yield _("The table holds more than any game can.")
    if not all(KEY.fullmatch(key) for key in (table.turn, *(thing.key for thing in keyed))):
        yield _("A key is not one of ours.")
    for things, model in (
        ([table], models.Encounter),
        (table.characters, models.Combatant),
        (table.rolls, models.WaitingRoll),
        (table.questions, models.OpenQuestion),
        (held, models.ActiveCondition),
    ):
        for thing in things:
            yield from _too_long(thing, model)
    for one in table.characters:
        pictures, colours = (looks.ANIMALS, looks.COLOURS) if one.is_hero else (PICTURES, [""])
        if not one.name.strip():
            yield _("Someone has no name.")
        if one.picture not in pictures or one.colour not in colours:
            words = _("{who} has a look that we can't draw ('{picture}', '{colour}').")
            yield words.format(who=one.name, picture=one.picture, colour=one.colour)
    yield from map(refusals.fault, soundness.faults(table))


def _sheet_faults(sheet: schema.Sheet) -> Iterator[str]:
    values = {name: getattr(sheet, name) for name in schema.Sheet.__struct_fields__}
    creature = Character(key="0" * 10, is_hero=False, hp=sheet.max_hp, **values)
    yield from table_faults(Table([creature], turn="0" * 10))


def _log_faults(archive: schema.Archive) -> Iterator[str]:
    numbers = [entry.number for entry in archive.log]
    if any(a >= b for a, b in pairwise([*numbers, archive.progress.version + 1])):
        yield _("The log is out of order.")
    moments = [archive.progress.played_at, *(entry.at for entry in archive.log)]
    if not all(1970 <= moment.year < 9000 for moment in moments):
        yield _("A date is impossible.")
    undone = {entry.number: entry.undone for entry in archive.log}
    if any(undone.get(step.number) != step.undone for step in archive.undo) or any(
        b.depth != a.depth + 1 or b.number <= a.number or a.undone > b.undone
        for a, b in pairwise(archive.undo)
    ):
        yield _("The undo history does not match the log.")


def faults(archive: schema.Archive, tables: list[Table]) -> Iterator[str]:
    """Besides those of each of its `tables` alone."""
    for sheet in (*archive.library, *(c for plan in archive.prepared for c in plan.creatures)):
        yield from _sheet_faults(sheet)
    if any(sum(c.copies for c in plan.creatures) > book.MAX_CREATURES for plan in archive.prepared):
        yield _("A prepared encounter has too many creatures.")
    yield from _log_faults(archive)
    kinds = {(one.key, one.is_hero) for table in tables for one in table.characters}
    if len(kinds) != len(dict(kinds)):
        yield _("Someone is both a hero and a creature.")
