"""A table as JSON, for undo. Stored snapshots must stay readable: give new fields defaults."""

from collections.abc import Iterable

import msgspec

from encounters.rules.state import Event, Table

_decoder = msgspec.json.Decoder(Table)


def freeze(table: Table) -> str:
    return msgspec.json.encode(table).decode()


def thaw(snapshot: str) -> Table:
    return _decoder.decode(snapshot)


def copy(table: Table) -> Table:
    return _decoder.decode(msgspec.json.encode(table))


def plain(events: Iterable[Event]) -> list[dict[str, str]]:
    """Events as the log stores them, without their empty fields."""
    return [
        {name: value for name, value in event.items() if value or name in ("kind", "text")}
        for event in msgspec.to_builtins(events)
    ]
