"""Reading a file, and naming what is wrong with one that can't be imported."""

import json
import re
from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from itertools import pairwise
from typing import Any

import msgspec
from django.conf import settings
from django.db.models import Model

from encounters import models
from encounters.models.library import PICTURES
from encounters.rules import book, soundness
from encounters.rules.state import Combatant, Table
from heroes import looks

from . import schema

KEY = re.compile("[0-9a-f]{10}")
NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")  # PostgreSQL can't store one


class UnreadableError(Exception):
    """Worded for a parent."""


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
        if len(getattr(thing, name)) > most:
            yield f"a {name} is longer than {most} letters"


def _table_faults(table: Table) -> Iterator[str]:
    keyed: list[Any] = [
        *table.combatants,
        *table.rolls,
        *(c for one in table.combatants for c in one.conditions),
    ]
    if len(table.combatants) > 4 * book.MAX_CREATURES or len(keyed) > 5000:
        yield "the table holds more than any game can"
    if table.events or not all(KEY.fullmatch(key) for key in (table.turn, *(t.key for t in keyed))):
        yield "a key is not one of ours"
    yield from _too_long(table, models.Encounter)
    for roll in table.rolls:
        yield from _too_long(roll, models.WaitingRoll)
    for one in table.combatants:
        yield from _too_long(one, models.Combatant)
        pictures, colours = (looks.ANIMALS, looks.COLOURS) if one.is_hero else (PICTURES, ("",))
        if not one.name.strip():
            yield "someone has no name"
        if one.picture not in pictures or one.colour not in colours:
            yield f"{one.name} has a look that we can't draw ({one.picture!r}, {one.colour!r})"
        for held in one.conditions:
            yield from _too_long(held, models.ActiveCondition)
    yield from soundness.faults(table)


def _sheet_faults(sheet: schema.Sheet) -> Iterator[str]:
    values = {name: getattr(sheet, name) for name in schema.Sheet.__struct_fields__}
    creature = Combatant(key="0" * 10, is_hero=False, hp=sheet.max_hp, **values)
    yield from _table_faults(Table([creature], turn="0" * 10))


def _history_faults(archive: schema.Archive) -> Iterator[str]:
    numbers = [entry.number for entry in archive.log]
    if any(a >= b for a, b in pairwise([*numbers, archive.progress.version + 1])):
        yield "the log is out of order"
    moments = [archive.progress.played_at, *(entry.at for entry in archive.log)]
    if not all(1970 <= moment.year < 9000 for moment in moments):
        yield "a date is impossible"
    undone = {entry.number: entry.undone for entry in archive.log}
    if any(undone.get(step.number) != step.undone for step in archive.undo) or any(
        b.depth != a.depth + 1 or b.number <= a.number or a.undone > b.undone
        for a, b in pairwise(archive.undo)
    ):
        yield "the undo history does not match the log"
    tables = [archive.table, *(step.snapshot for step in archive.undo)]
    kinds = {(one.key, one.is_hero) for table in tables for one in table.combatants}
    if len(kinds) != len(dict(kinds)):
        yield "someone is both a hero and a creature"
    for step in archive.undo:
        yield from (f"in the undo history, {fault}" for fault in _table_faults(step.snapshot))


def _faults(archive: schema.Archive) -> Iterator[str]:
    yield from _table_faults(archive.table)
    for sheet in (*archive.library, *(c for plan in archive.prepared for c in plan.creatures)):
        yield from _sheet_faults(sheet)
    if any(sum(c.copies for c in plan.creatures) > book.MAX_CREATURES for plan in archive.prepared):
        yield "a prepared encounter has too many creatures"
    yield from _history_faults(archive)


def _parse(content: bytes) -> Any:
    if len(content) > settings.MAX_IMPORT_BYTES:
        raise UnreadableError(
            f"That file is over the limit of {settings.MAX_IMPORT_BYTES >> 20} MB."
        )
    if not content.strip():
        raise UnreadableError("That file is empty.")
    try:
        return json.loads(content, parse_constant=str)
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise UnreadableError(
                "That isn't a Tales & Tails export: it is not a JSON file."
            ) from error
        raise UnreadableError(
            f"That file is cut short or damaged at line {error.lineno}, column {error.colno}. "
            "Try exporting or copying it again."
        ) from error
    except (ValueError, RecursionError) as error:
        raise UnreadableError(
            "That file isn't readable text: it is cut short, not saved as UTF-8, or not an export."
        ) from error


def read(content: bytes) -> schema.Archive:
    data = _parse(content)
    if not isinstance(data, dict) or data.get("format") != schema.FORMAT:
        raise UnreadableError(
            "That isn't a Tales & Tails export. Look for the file that Export saved."
        )
    version = data.get("version")
    if isinstance(version, int) and version > schema.VERSION:
        raise UnreadableError(
            "That file is from a newer version of Tales & Tails. Upgrade, then try again."
        )
    try:
        clean = msgspec.json.encode(data)
        archive = msgspec.json.decode(clean, type=schema.Archive, strict=False)
    except (msgspec.MsgspecError, ValueError, OverflowError, RecursionError) as error:
        raise UnreadableError(f"That export is damaged: {error}.") from error
    if archive.version != schema.VERSION or (b"\\u0000" in clean and NUL.search(clean)):
        raise UnreadableError(
            "That export is damaged: it has an unknown version or a null character."
        )
    for fault in _faults(archive):
        raise UnreadableError(f"That export is inconsistent: {fault}.")
    return archive
