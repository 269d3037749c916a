from typing import Any

import msgspec
from django.db.models import QuerySet

from encounters import play
from encounters.models import Creature, LogEntry, UndoStep
from encounters.play import store

from . import schema


def _rows(rows: QuerySet[Any], shape: type[msgspec.Struct]) -> list[dict[str, Any]]:
    return list(rows.values(*shape.__struct_fields__))


def _pick(source: object, shape: type[msgspec.Struct]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in shape.__struct_fields__}


def export(party_id: str) -> bytes:
    # The lock keeps moves out, so the table, its log and its undo history agree.
    with play.playing(party_id) as session:
        game = session.game
        party = game.party
        steps = _rows(UndoStep.objects.filter(party=party).order_by("depth"), schema.Step)
        entries = LogEntry.objects.filter(party=party).exclude(events=[]).order_by("number")
        return msgspec.json.encode(
            {
                "format": schema.FORMAT,
                "version": schema.VERSION,
                "party": _pick(party, schema.Settings),
                "progress": _pick(game, schema.Progress),
                "table": game.table,
                "library": _rows(
                    Creature.objects.filter(narrator=party.narrator_id), schema.LibrarySheet
                ),
                "prepared": [
                    {
                        "name": plan.name,
                        "notes": plan.notes,
                        "creatures": _rows(plan.creatures.all(), schema.PreparedSheet),
                    }
                    for plan in party.prepared.all()
                ],
                "undo": [{**step, "snapshot": store.thaw(step["snapshot"])} for step in steps],
                "log": [schema.Entry(**row) for row in _rows(entries, schema.Entry)],
            }
        )
