"""An undo snapshot: a stored table that holds each power once, however many have it, compressed."""

import zlib
from typing import Any

import msgspec

from encounters.rules.rulebook import Rulebook
from encounters.rules.table import Table

from . import formats

Plain = dict[str, Any]  # a `formats.StoredTable`, as JSON has it


def _own_holdings(table: Plain) -> list[Plain]:
    return [
        held for one in table["combatants"] for held in one["holdings"] if held["own"] is not None
    ]


def pack(table: Plain) -> bytes:
    """It uses `table` up."""
    places: dict[bytes, int] = {}
    for held in _own_holdings(table):
        held["own"] = places.setdefault(msgspec.json.encode(held["own"]), len(places))
    return zlib.compress(msgspec.json.encode([table, [*map(msgspec.Raw, places)]]), level=1)


def unpack(snapshot: bytes) -> Plain:
    table, powers = msgspec.json.decode(zlib.decompress(snapshot), type=tuple[Plain, list[Plain]])
    for held in _own_holdings(table):
        held["own"] = powers[held["own"]]
    return dict(table)


def freeze(table: Table) -> bytes:
    """The rulebook is no part of it: undo leaves that as it is."""
    return pack(msgspec.to_builtins(formats.store_table(table)))


def thaw(snapshot: bytes, rulebook: Rulebook) -> Table:
    return formats.read_table(msgspec.convert(unpack(snapshot), formats.StoredTable), rulebook)
