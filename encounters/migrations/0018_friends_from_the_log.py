"""Format 3: a party finds its friends in the album, by the step that its export takes."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.db import migrations

from encounters.archive import format_2
from encounters.archive import format_2_growing as growing
from encounters.archive import format_2_shapes as shapes
from encounters.play.store import snapshots

Model = Callable[[str], Any]
BATCH = 500


def _album(model: Model, party: str, narrator: int) -> growing.Album:
    cast = model("CastMember").filter(scene__adventure__party=party, removed_at=None)
    library = model("Creature").filter(narrator=narrator, removed_at=None)
    held = model("HeldPower").filter(party=party).order_by("place")
    combatants = [
        one | {"holdings": held.filter(combatant=one["id"]).values("kind", "count")}
        for one in model("Combatant").filter(party=party).values()
    ]
    sheets = [*cast.order_by("pk").values(), *library.order_by("pk").values()]
    return format_2.empty_album(sheets, combatants)


def _upgrade_party(model: Model, party: str, narrator: int) -> None:
    undo = model("UndoStep").filter(party=party).order_by("depth")
    steps = msgspec.convert(list(undo.values("number", "undone")), list[shapes.Move])
    rows = model("LogEntry").filter(party=party).order_by("number")
    columns = rows.values("number", "undone", "place", "events").iterator(BATCH)
    log = (msgspec.convert(row, shapes.Entry) for row in columns)
    now, earlier = growing.pasts(_album(model, party, narrator), log, steps)

    ours = model("Adventure").filter(party=party, tale=format_2.TALE)
    last = growing.last_scenes(ours.values_list("key", flat=True))
    encounter = model("Encounter").filter(party=party)
    encounter.update(album=list(now.album))
    heroes = model("Combatant").filter(party=party, is_hero=True)
    heroes.update(owed=growing.owed(now, encounter.get().played, last))
    for pk, past in zip(list(undo.values_list("pk", flat=True)), earlier, strict=True):
        step = undo.filter(pk=pk)
        table = growing.table(snapshots.unpack(step.get().snapshot), past, last)
        step.update(snapshot=snapshots.pack(table))


def upgrade(apps: Any, _editor: Any) -> None:
    def model(name: str) -> Any:
        return apps.get_model("encounters", name)._base_manager.all()

    for party, narrator in list(model("Encounter").values_list("party", "party__narrator")):
        _upgrade_party(model, party, narrator)


class Migration(migrations.Migration):
    dependencies = [("encounters", "0017_growing")]
    operations = [migrations.RunPython(upgrade)]
