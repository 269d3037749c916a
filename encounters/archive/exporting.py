"""Writing a party's file. Only what a move can change is read under the party's lock."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from django.db.models import Min, QuerySet
from msgspec import Raw

from encounters import play
from encounters.models import Creature, LogEntry, Retelling, UndoStep
from encounters.play.store import Game, formats, snapshots
from heroes.models import Party
from talesandtails.web.right_of_way import giving_way

from . import adventures, differences, drawings, inventions, schema

Row = dict[str, Any]
BATCH = 100  # log entries


def _rows(rows: QuerySet[Any], shape: type[msgspec.Struct]) -> list[Row]:
    return list(rows.values(*shape.__struct_fields__))


def _in_full(snapshot: bytes) -> Row:
    """An older one lacks the newer fields, and as a difference it would take on today's gifts."""
    return dict(
        msgspec.to_builtins(msgspec.convert(snapshots.unpack(snapshot), formats.StoredTable))
    )


def _undo(table: bytes, steps: list[Row]) -> list[Row]:
    tables = giving_way(_in_full(step.pop("snapshot")) for step in steps)
    changes = differences.pack(_in_full(table), tables)
    return [
        {**step, "changes": Raw(msgspec.json.encode(changed))}
        for changed, step in zip(changes, steps, strict=True)
    ]


def _entries(game: Game) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(party=game.party).exclude(events=[]).order_by("number")


def _first_unsettled(game: Game) -> int:
    """Undo may still take back an entry from here on, and the next night may claim one."""
    undoable = UndoStep.objects.filter(party=game.party)
    early = LogEntry.objects.filter(party=game.party, night__gt=game.night)
    firsts = [rows.aggregate(first=Min("number"))["first"] for rows in (undoable, early)]
    return int(min(game.version + 1 if first is None else first for first in firsts))


def _settled(game: Game, before: int) -> Iterator[list[Row]]:
    rows, last = _entries(game).filter(number__lt=before), -1
    while some := _rows(rows.filter(number__gt=last)[:BATCH], schema.Entry):
        yield some
        last = some[-1]["number"]


def _log(batches: Iterable[list[Row]]) -> list[Raw]:
    # Through the schema, so that a damaged row is an error and never part of a file.
    return [
        Raw(msgspec.json.encode(msgspec.convert(row, schema.Entry)))
        for batch in giving_way(batches)
        for row in batch
    ]


def _drawings(game: Game) -> list[Raw]:
    """Oldest first. One that still waits for the narrator is not the party's yet."""
    keys = [one.key for one in reversed(game.drawings) if not one.is_waiting]
    fields = schema.Drawing.__struct_fields__
    rows = (drawings.read(game.party, key, fields) for key in giving_way(keys))
    return [Raw(msgspec.json.encode(row)) for row in rows if row]


def _progress(game: Game) -> schema.Progress:
    stopped_round, stopped_on = game.bookmark or (None, "")
    usual = set(schema.Progress.__struct_fields__) - {"stopped_round", "stopped_on"}
    values = {name: getattr(game, name) for name in usual}
    return schema.Progress(stopped_round=stopped_round, stopped_on=stopped_on, **values)


def _prepared(party: Party) -> dict[str, Any]:
    return {
        "library": _rows(Creature.objects.filter(narrator=party.narrator_id), schema.LibrarySheet),
        "invented": inventions.invented_by(party),
        "adventures": [adventures.to_export(row) for row in party.adventures.all()],
        "retellings": _rows(Retelling.objects.filter(party=party), schema.Retelling),
    }


def export(party_id: str) -> bytes:
    """Raises Party.DoesNotExist, also for one that is deleted meanwhile."""
    with play.playing(party_id) as session:
        game = session.game
        prepared, unsettled = _prepared(game.party), _first_unsettled(game)
        latest = _rows(_entries(game).filter(number__gte=unsettled), schema.Entry)
        rows = UndoStep.objects.filter(party=game.party).order_by("depth")
        steps: list[Any] = list(
            rows.values("depth", "number", "player", "undone", "sheets", "snapshot")
        )

    party, rulebook = game.party, game.table.rulebook
    file = {
        "format": schema.FORMAT,
        "version": formats.VERSION,
        "party": {name: getattr(party, name) for name in schema.Settings.__struct_fields__},
        "progress": _progress(game),
        "table": formats.store_table(game.table),
        "powers": [formats.store_value("own", power) for power in rulebook.own_powers],
        "conditions": [formats.store_value("made_up", made_up) for made_up in rulebook.made_up],
        **prepared,
        "undo": _undo(snapshots.freeze(game.table), steps),
        "log": _log(_settled(game, unsettled)) + _log([latest]),
        "drawings": _drawings(game),
    }
    Party.objects.get(pk=party_id)
    return msgspec.json.encode(file)
