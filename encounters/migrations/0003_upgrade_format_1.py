"""Brings each party's table, undo history and log to format 2, by the step that its export takes."""

from typing import Any

import msgspec
from django.db import migrations

from encounters.archive import format_1

SHEET = ("name", "picture", "colour", "max_hp", "dodge", "might", "swift", "keen", "warm", "brave")
NOT_OF_THE_TABLE = ("id", "party_id", "hero_id", "combatant_id", "place")


def _plain(row: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in row.items() if name not in NOT_OF_THE_TABLE}


def _table(model: Any, encounter: Any) -> dict[str, Any]:
    party = encounter.pk
    combatants: dict[str, Any] = {
        row["id"]: _plain(row) | {"conditions": []}
        for row in model("Combatant").objects.filter(party=party).values()
    }
    for row in model("ActiveCondition").objects.filter(party=party).order_by("place").values():
        combatants[row["combatant_id"]]["conditions"].append(_plain(row))
    head = ("round", "current", "gone", "turn", "title", "notes")
    return {
        "combatants": [combatants[party + key] for key in encounter.order],
        "rolls": [],
        **{name: getattr(encounter, name) for name in head},
    }


def _readers(entry: format_1.Entry) -> str:
    if entry.events[0].kind == "rewound":
        return "nobody"
    return "everyone" if any(event.public for event in entry.events) else "narrator"


def _upgrade_party(model: Any, encounter: Any) -> None:
    party = encounter.pk
    steps = list(model("UndoStep").objects.filter(party=party).order_by("depth"))
    rows = list(model("LogEntry").objects.filter(party=party).exclude(events=[]).order_by("number"))
    log = [
        format_1.Entry(
            row.number,
            "",
            row.night,
            [format_1.Event(**e) for e in row.events],
            row.about,
            row.undone,
        )
        for row in rows
    ]
    table, snapshots, entries = format_1.upgrade(
        _table(model, encounter),
        [
            {"number": s.number, "undone": s.undone, "snapshot": msgspec.json.decode(s.snapshot)}
            for s in steps
        ],
        log,
    )

    for one in table["combatants"]:
        model("Combatant").objects.filter(pk=party + one["key"]).update(
            **{name: one[name] for name in ("given_name", "corrupted", "freed")}
        )
    for place, question in enumerate(table["questions"]):
        who = party + question.pop("who")
        model("OpenQuestion").objects.create(
            pk=party + question["key"], party_id=party, combatant_id=who, place=place, **question
        )
    for step, snapshot in zip(steps, snapshots, strict=True):
        step.snapshot = msgspec.json.encode(snapshot).decode()
        step.save(update_fields=["snapshot"])
    for row, old, new in zip(rows, log, entries, strict=True):
        row.events, row.follows, row.readers = new["events"], new["follows"], _readers(old)
    model("LogEntry").objects.bulk_create(
        rows,
        batch_size=500,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["events", "follows", "readers"],
    )


def upgrade(apps: Any, _editor: Any) -> None:
    def model(name: str) -> Any:
        return apps.get_model("encounters", name)

    # Format 1 read these from the sheet, and let the row's copy go stale.
    for sheet in apps.get_model("heroes", "Hero").objects.values("pk", *SHEET):
        model("Combatant").objects.filter(hero=sheet.pop("pk")).update(**sheet)
    for column in ("stat", "skill"):
        model("WaitingRoll").objects.filter(**{column: ""}).update(**{column: None})
    for encounter in model("Encounter").objects.all():
        _upgrade_party(model, encounter)


class Migration(migrations.Migration):
    dependencies = [("encounters", "0002_format_2")]
    operations = [migrations.RunPython(upgrade)]
