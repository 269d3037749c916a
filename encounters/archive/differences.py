"""Undo snapshots as differences, because each would repeat every name and note of the last."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from encounters.play.store import formats

KEYED = ("combatants", "conditions", "holdings", "rolls", "questions")
# These leave out their defaults, so no part can change alone.
WHOLE = ("own", "made_up", "effect", "shown")
Plain = dict[str, Any]
LARGEST = 4 << 20  # in bytes; besides its powers, the fullest table is a quarter of this


def read(raw: msgspec.Raw) -> Plain:
    """Untyped JSON can take thirty times its size in memory, so only so much is read."""
    if len(raw) > LARGEST:
        raise msgspec.ValidationError("one part is larger than any table")
    return msgspec.json.decode(raw, type=Plain)


def _besides_powers(raw: msgspec.Raw, depth: int = 2) -> int:
    """In bytes. Powers are held to their shape instead, as they are in the table itself."""
    size = 0
    for name, part in msgspec.json.decode(raw, type=dict[str, msgspec.Raw]).items():
        if name in WHOLE:
            shape: Any = formats.JSON_COLUMNS[name][1]
            msgspec.json.decode(part, type=shape | None, strict=False)
        elif name in KEYED and depth:
            things = msgspec.json.decode(part, type=dict[str, msgspec.Raw])
            size += len(things.pop("order", b""))
            size += sum(len(key) + _besides_powers(things[key], depth - 1) for key in things)
        else:
            size += len(name) + len(part)
    return size


def read_changes(raw: msgspec.Raw) -> Plain:
    """Each holder has a whole copy of a power, with its conditions, so these can be any size."""
    if len(raw) > LARGEST and _besides_powers(raw) <= LARGEST:
        return msgspec.json.decode(raw, type=Plain)
    return read(raw)


def _by_key(thing: Plain) -> Plain:
    """Lists of keyed things become objects with an `order`, so that one can change alone."""
    return {
        name: {
            "order": [one["key"] for one in value],
            **{one["key"]: _by_key(one) for one in value},
        }
        if name in KEYED
        else value
        for name, value in thing.items()
    }


def _in_lists(thing: Plain) -> Plain:
    return {
        name: [_in_lists(value[key]) for key in dict.fromkeys(value["order"])]
        if name in KEYED
        else value
        for name, value in thing.items()
    }


def _inner(thing: Plain, name: str) -> Any:
    return None if name in WHOLE else thing.get(name)


def _difference(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    changed = [name for name in new if name not in old or old[name] != new[name]]
    return {name: _difference(_inner(old, name), new[name]) for name in changed}


def _with(old: Any, changes: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(changes, dict)):
        return changes
    return old | {name: _with(_inner(old, name), value) for name, value in changes.items()}


def pack(table: Plain, snapshots: Iterable[Plain]) -> Iterator[Plain]:
    last = _by_key(table)
    for snapshot in map(_by_key, snapshots):
        yield _difference(last, snapshot)
        last = snapshot


def unpack(table: Plain, changes: Iterable[Plain]) -> Iterator[Plain]:
    """Raises KeyError, TypeError or AttributeError on changes that `pack` did not make."""
    for change in changes:
        table = _in_lists(_with(_by_key(table), change))
        yield table
