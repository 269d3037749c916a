"""Format 3: what we ship is stored by id, by the step that a party's export takes."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.db import migrations, models

import heroes.models
from encounters.archive import format_2
from encounters.archive.format_2 import Keys, Plain

Model = Callable[[str], Any]
NOT_COLUMNS = ("id", "follows", "cast", "cues", "scenes")
BATCH = 500


def _write(rows: Any, new: Plain) -> None:
    rows.filter(pk=new["id"]).update(**{n: v for n, v in new.items() if n not in NOT_COLUMNS})


def _rewrite(rows: Any, upgraded: Callable[[Plain], Plain]) -> None:
    for old in list(rows.values()):
        if (new := upgraded(old)) != old:
            _write(rows, new)


def _keep_only(rows: Any, kept: list[Plain]) -> None:
    rows.exclude(pk__in=[new["id"] for new in kept]).delete()
    for new in kept:
        _write(rows, new)


def _adventures(model: Model, party: str, library: list[Plain]) -> list[Plain]:
    """As an export has them, but with the removed ones, and with every column."""
    standing = {one["id"]: one["name"] for one in library}
    adventures = list(model("Adventure").filter(party=party).order_by("pk").values())
    for adventure in adventures:
        scenes = model("Scene").filter(adventure=adventure["id"]).order_by("order", "pk")
        adventure["scenes"] = list(scenes.values())
        for scene in adventure["scenes"]:
            cast = model("CastMember").filter(scene=scene["id"]).order_by("pk").values()
            scene["cast"] = [one | {"follows": standing.get(one["follows_id"], "")} for one in cast]
            cues = model("Cue").filter(scene=scene["id"]).order_by("order", "pk")
            scene["cues"] = list(cues.values())
    return adventures


def _write_adventure(model: Model, new: Plain) -> None:
    _write(model("Adventure"), new)
    model("Adventure").get(pk=new["id"]).follows.set(one["id"] for one in new["follows"])
    _keep_only(model("Scene").filter(adventure=new["id"]), new["scenes"])
    for scene in new["scenes"]:
        _keep_only(model("CastMember").filter(scene=scene["id"]), scene["cast"])
        _keep_only(model("Cue").filter(scene=scene["id"]), scene["cues"])


def _upgrade_log(rows: Any) -> None:
    numbers = list(rows.values_list("pk", flat=True))
    for start in range(0, len(numbers), BATCH):
        changed = []
        for row in rows.filter(pk__in=numbers[start : start + BATCH]):
            if (events := [format_2.event(one) for one in row.events]) != row.events:
                row.events = events
                changed.append(row)
        rows.bulk_create(
            changed, update_conflicts=True, unique_fields=["id"], update_fields=["events"]
        )


def _upgrade_play(model: Model, party: str, keys: Keys) -> None:
    encounter = model("Encounter").filter(party=party)
    for old in list(encounter.values()):
        encounter.update(**format_2.stage(old, keys))
    _rewrite(model("Combatant").filter(party=party), format_2.combatant)
    _rewrite(model("ActiveCondition").filter(party=party), format_2.condition)
    _rewrite(model("WaitingRoll").filter(party=party), format_2.roll)
    for pk in list(model("UndoStep").filter(party=party).values_list("pk", flat=True)):
        step = model("UndoStep").filter(pk=pk)
        table = format_2.table(msgspec.json.decode(step.get().snapshot), keys)
        step.update(snapshot=msgspec.json.encode(table).decode())
    _upgrade_log(model("LogEntry").filter(party=party))


def _upgrade_narrator(model: Model, narrator: int, parties: list[str]) -> None:
    library = list(model("Creature").filter(narrator=narrator).order_by("pk").values())
    standing = [one for one in library if not one["removed_at"]]
    every_adventure = []
    for party in parties:
        old = _adventures(model, party, standing)
        every_adventure += old
        new, keys = format_2.adventures(old, standing)
        for adventure in new:
            _write_adventure(model, adventure)
        _upgrade_play(model, party, keys)
    for creature in format_2.library(library, every_adventure):
        _write(model("Creature"), creature)
    # One that has its own name keeps it, whatever the library's is called from now on.
    for member in model("CastMember").filter(follows__narrator=narrator).select_related("follows"):
        if member.name_id != member.follows.name_id:
            _write(
                model("CastMember"), {"id": member.pk, "overrides": [*member.overrides, "name_id"]}
            )


def upgrade(apps: Any, editor: Any) -> None:
    def model(name: str) -> Any:
        return apps.get_model("encounters", name)._base_manager.all()

    parties = apps.get_model("heroes", "Party")._base_manager.all()
    narrators = {
        *parties.values_list("narrator", flat=True),
        *model("Creature").values_list("narrator", flat=True),
    }
    for narrator in narrators:
        theirs = list(parties.filter(narrator=narrator).values_list("pk", flat=True))
        _upgrade_narrator(model, narrator, theirs)
    editor.connection.check_constraints()  # PostgreSQL alters no table that has some waiting


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0013_several_heroes_wait"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="scene",
            options={"ordering": ["pk"], "verbose_name": "scene", "verbose_name_plural": "scenes"},
        ),
        migrations.AddField(
            model_name="adventure",
            name="came_as",
            field=models.JSONField(
                default=dict,
                editable=False,
                help_text="What that file held, to tell edits from it.",
            ),
        ),
        migrations.AddField(
            model_name="adventure",
            name="key",
            field=models.CharField(default=heroes.models.new_key, editable=False, max_length=10),
        ),
        migrations.AddField(
            model_name="adventure",
            name="left_out",
            field=models.JSONField(
                default=list,
                editable=False,
                help_text="Keys of its original's parts that are gone.",
            ),
        ),
        migrations.AddField(
            model_name="adventure",
            name="order",
            field=models.JSONField(
                default=list, editable=False, help_text="Its scenes' keys, if moved."
            ),
        ),
        migrations.AddField(
            model_name="adventure",
            name="own",
            field=models.JSONField(
                editable=False, help_text="Null if the family wrote it all.", null=True
            ),
        ),
        migrations.AddField(
            model_name="adventure",
            name="tale",
            field=models.CharField(
                blank=True, editable=False, help_text="One of ours.", max_length=20
            ),
        ),
        migrations.AddField(
            model_name="castmember",
            name="name_id",
            field=models.CharField(
                blank=True, help_text="Its name's passage, if it is ours.", max_length=60
            ),
        ),
        migrations.AddField(
            model_name="castmember",
            name="own",
            field=models.JSONField(
                editable=False, help_text="Null if the family wrote it all.", null=True
            ),
        ),
        migrations.AddField(
            model_name="combatant",
            name="name_id",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="creature",
            name="name_id",
            field=models.CharField(
                blank=True, help_text="Its name's passage, if it is ours.", max_length=60
            ),
        ),
        migrations.AddField(
            model_name="creature",
            name="origin",
            field=models.CharField(
                blank=True, editable=False, help_text="Which of ours it began as.", max_length=20
            ),
        ),
        migrations.AddField(
            model_name="cue",
            name="own",
            field=models.JSONField(
                editable=False, help_text="Null if the family wrote it all.", null=True
            ),
        ),
        migrations.AddField(
            model_name="scene",
            name="own",
            field=models.JSONField(
                editable=False, help_text="Null if the family wrote it all.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="key",
            field=models.CharField(default=heroes.models.new_key, editable=False, max_length=10),
        ),
        migrations.AddField(
            model_name="adventure",
            name="follows",
            field=models.ManyToManyField(
                editable=False,
                help_text="The library's own, for those of ours in its tale.",
                to="encounters.creature",
            ),
        ),
        migrations.RunPython(upgrade),
        migrations.RemoveField("adventure", "ours"),
        migrations.RemoveField("scene", "order"),
    ]
