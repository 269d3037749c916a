"""What a shared adventure brought into the library, to tell the family's edits from it."""

import hashlib
from collections.abc import Iterator
from typing import Any

import msgspec

from encounters.models import Adventure, CastMember, Creature, LibraryPower, MadeUpCondition
from encounters.play import leftovers
from encounters.play.store import formats, shelves

from . import inventions, reading, schema, sharing
from .sharing import Opened


def _digest(thing: object) -> str:
    """Too long to be taken for a key, which an import may change."""
    return hashlib.sha256(msgspec.json.encode(thing, order="sorted")).hexdigest()[:16]


def _rows(narrator_id: int) -> dict[str, Any]:
    kinds = (MadeUpCondition, LibraryPower)
    return {row.key: row for kind in kinds for row in kind.objects.filter(narrator=narrator_id)}


def _inventions(opened: Opened) -> list[Any]:
    return [*opened.conditions, *opened.powers]


def note(row: Adventure, as_sent: Opened, as_kept: Opened) -> dict[str, Any]:
    """For `Adventure.came_as`. Whatever the family had edited stays marked as theirs."""
    rows, earlier = _rows(row.party.narrator_id), row.came_as.get("inventions", {})
    theirs = set(_edited(row, rows))
    made = {}
    for sent, kept in zip(_inventions(as_sent), _inventions(as_kept), strict=True):
        id = _digest(sent.id)
        made[id] = earlier[id] if id in theirs else [kept.id, _digest(rows[kept.id].values())]
    sheets = {one.name: _digest(msgspec.structs.asdict(one)) for one in as_kept.file.creatures}
    return {
        "name": as_sent.file.adventure.name,
        "inventions": made,
        "creatures": sheets | row.came_as.get("creatures", {}),  # the library keeps the first
    }


def _edited(row: Adventure, rows: dict[str, Any]) -> Iterator[str]:
    for id, (key, digest) in row.came_as.get("inventions", {}).items():
        if key in rows and _digest(rows[key].values()) != digest:
            yield id


def _used_elsewhere(row: Adventure, keys: set[str], rows: dict[str, Any]) -> set[str]:
    used = set(leftovers.heirs(row.party, keys))
    powers = [rows[key] for key in used if isinstance(rows[key], LibraryPower)]
    return used.union(*({power.condition, *power.cures} for power in powers))


def reconciled(row: Adventure, opened: Opened) -> Opened:
    """The new version, with the powers and conditions that the old one brought.

    Each is brought up to date, unless the family has edited it. One that another party uses is
    left for that party, and the new one comes in beside it.
    """
    rows, earlier = _rows(row.party.narrator_id), row.came_as.get("inventions", {})
    theirs = set(_edited(row, rows))
    keys = {one.id: earlier.get(_digest(one.id), [""])[0] for one in _inventions(opened)}
    keys = {id: key for id, key in keys.items() if key in rows}
    edited = {key for id, key in keys.items() if _digest(id) in theirs}
    to_update = set(keys.values()) - edited - _used_elsewhere(row, {*keys.values()}, rows)

    opened = inventions.rekeyed(opened, keys, sharing.reread)
    for made in _inventions(opened):
        if made.id in to_update:
            old = rows[made.id]
            new = old.of(old.narrator_id, made)
            new.pk = old.pk
            if inventions.is_numbered(old.name, made.name):
                new.name = old.name
            new.save()
    return _with_the_librarys(opened, edited | to_update, row.party.narrator_id)


def _with_the_librarys(opened: Opened, keys: set[str], narrator_id: int) -> Opened:
    book, file = shelves.rulebook(narrator_id), msgspec.to_builtins(opened.file)
    ours = {one.id: formats.store_value("made_up", one) for one in book.made_up}
    ours |= {one.id: formats.store_value("own", one) for one in book.own_powers}
    for kind in ("conditions", "powers"):
        file[kind] = [ours[one["id"]] if one["id"] in keys else one for one in file[kind]]
    content = msgspec.json.encode(file)
    found = msgspec.json.decode(content, type=schema.SharedAdventure)
    return Opened(found, *reading.inventions(found.powers, found.conditions), content)


def creatures_edited_since(row: Adventure) -> set[int]:
    came = row.came_as.get("creatures", {})
    library = Creature.objects.filter(narrator=row.party.narrator_id, name__in=came)
    return {one.pk for one in library if _digest(one.sheet()) != came[one.name]}


def follow_the_familys_edits(
    member: CastMember, edited: set[int], sheets: list[schema.Sheet]
) -> None:
    """Where the file has it follow a creature that the family has changed, theirs counts."""
    if (creature := member.follows) and creature.pk in edited:
        for sheet in (one for one in sheets if one.name == creature.name):
            for name, value in creature.sheet().items():
                if getattr(member, name) == getattr(sheet, name):
                    setattr(member, name, value)
        member.note_overrides()
