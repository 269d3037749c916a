"""Writing a party's file."""

from typing import Any

import msgspec
from django.db.models import QuerySet

from encounters import play
from encounters.models import Creature, LogEntry, Retelling, UndoStep
from encounters.play.store import Game, formats

from . import adventures, differences, inventions, schema


def _rows(rows: QuerySet[Any], shape: type[msgspec.Struct]) -> QuerySet[Any, Any]:
    return rows.values(*shape.__struct_fields__)


def _undo(game: Game, table: differences.Plain) -> list[dict[str, Any]]:
    rows = UndoStep.objects.filter(party=game.party).order_by("depth")
    steps = rows.values("depth", "number", "player", "undone", "sheets")
    snapshots = map(msgspec.json.decode, rows.values_list("snapshot", flat=True))
    return [
        {**step, "changes": changes}
        for step, changes in zip(steps, differences.pack(table, snapshots), strict=True)
    ]


def _log(game: Game) -> list[msgspec.Raw]:
    rows = LogEntry.objects.filter(party=game.party).exclude(events=[]).order_by("number")
    # Through the schema, so that a damaged row is an error and never part of a file.
    return [
        msgspec.Raw(msgspec.json.encode(msgspec.convert(row, schema.Entry)))
        for row in _rows(rows, schema.Entry).iterator()
    ]


def export(party_id: str) -> bytes:
    # The lock keeps moves out, so the table, its log and its undo history agree.
    with play.playing(party_id) as session:
        game, party = session.game, session.game.party
        table = msgspec.to_builtins(formats.store_table(game.table))
        rulebook = game.table.rulebook
        stopped_round, stopped_on = game.bookmark or (None, "")
        library = Creature.objects.filter(narrator=party.narrator_id)
        return msgspec.json.encode(
            {
                "format": schema.FORMAT,
                "version": formats.VERSION,
                "party": {name: getattr(party, name) for name in schema.Settings.__struct_fields__},
                "progress": schema.Progress(
                    game.version,
                    game.eyes_up,
                    game.night,
                    game.paused,
                    game.played_at,
                    stopped_round,
                    stopped_on,
                    game.tip,
                    game.tips_given,
                ),
                "table": table,
                "library": list(_rows(library, schema.LibrarySheet)),
                "powers": [formats.store_value(power) for power in rulebook.own_powers],
                "conditions": [formats.store_value(made_up) for made_up in rulebook.made_up],
                "invented": inventions.invented_by(party),
                "adventures": [adventures.to_export(row) for row in party.adventures.all()],
                "retellings": list(_rows(Retelling.objects.filter(party=party), schema.Retelling)),
                "undo": _undo(game, table),
                "log": _log(game),
            }
        )
