"""The rest of the way to format 2, by the step that an export takes."""

from typing import Any

import msgspec
from django.db import migrations
from django.db.models import F

from encounters.archive import format_1_powers as step
from encounters.archive import format_2


def _upgrade_sheets(model: Any) -> None:
    owners = {"Creature": "narrator", "PreparedCreature": "encounter__party__narrator"}
    for name, owner in owners.items():
        rows = model(name).objects.exclude(trick_condition="")
        for pk, narrator, *trick in list(rows.values_list("pk", owner, "trick", "trick_condition")):
            id, own = step.power(*trick)
            rows.filter(pk=pk).update(powers=[id])
            if own:
                fields = {field: value for field, value in own.items() if field != "id"}
                model("LibraryPower").objects.get_or_create(fields, narrator_id=narrator, key=id)
    # Those that the family never edited are still our suggestions.
    for sheet in format_2.creatures().values():
        model("Creature").objects.filter(name=sheet["name"], suggested=True).update(**sheet)


def _upgrade_table(model: Any, party: str) -> None:
    def add(name: str, who: str, place: int, **fields: Any) -> None:
        ids = {"pk": party + fields["key"], "party_id": party, "combatant_id": party + who}
        model(name).objects.create(**ids, place=place, **fields)

    combatants = list(model("Combatant").objects.filter(party=party).values())
    for one in combatants:
        for held in step.holdings(one["key"], one["trick"], one["trick_condition"]):
            add("HeldPower", one["key"], 0, **held)
    hits = model("OpenQuestion").objects.filter(party=party, kind="damage")
    waiting = model("WaitingRoll").objects.filter(party=party).count()
    for place, hit in enumerate(hits.order_by("place"), waiting):
        roll = step.owed_die(hit.key, hit.by, hit.combatant_id.removeprefix(party))
        add("WaitingRoll", roll.pop("who"), place, **roll)
    hits.delete()
    model("Encounter").objects.filter(pk=party).update(won=step.has_won(combatants))
    for row in model("UndoStep").objects.filter(party=party):
        row.snapshot = msgspec.json.encode(step.table(msgspec.json.decode(row.snapshot))).decode()
        row.save(update_fields=["snapshot"])


def upgrade(apps: Any, _editor: Any) -> None:
    def model(name: str) -> Any:
        return apps.get_model("encounters", name)

    _upgrade_sheets(model)
    model("Combatant").objects.update(friend=F("companion"))
    for picture in step.LOOKS:
        model("ActiveCondition").objects.filter(look=picture).update(**step.look(picture))
    for party in list(model("Encounter").objects.values_list("pk", flat=True)):
        _upgrade_table(model, party)


class Migration(migrations.Migration):
    dependencies = [("encounters", "0004_powers")]
    operations = [migrations.RunPython(upgrade)]
