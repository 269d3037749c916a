"""Format 3: smaller undo snapshots, and a storybook that reads only the nights it shows."""

from typing import Any

import django.db.models.deletion
import msgspec
from django.db import migrations, models

from encounters.play.store import snapshots


def pack(apps: Any, editor: Any) -> None:
    steps = apps.get_model("encounters", "UndoStep").objects
    for pk in list(steps.values_list("pk", flat=True)):
        table = msgspec.json.decode(steps.get(pk=pk).snapshot)
        steps.filter(pk=pk).update(packed=snapshots.pack(table))
    editor.connection.check_constraints()  # PostgreSQL alters no table that has some waiting


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0014_tales_by_id"),
        ("heroes", "0004_arriving"),
    ]

    operations = [
        migrations.CreateModel(
            name="Night",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("night", models.PositiveIntegerField()),
                ("is_a_chapter", models.BooleanField(help_text="Getting ready is none.")),
                ("title", models.TextField(blank=True, help_text="As its script gave it.")),
            ],
        ),
        migrations.AddField(
            "undostep",
            "packed",
            models.BinaryField(default=b"", help_text="As `play.store.snapshots` packs it."),
            preserve_default=False,
        ),
        migrations.RunPython(pack),
        migrations.RemoveField("undostep", "snapshot"),
        migrations.RenameField("undostep", "packed", "snapshot"),
        migrations.AddIndex(
            model_name="logentry",
            index=models.Index(fields=["party", "night"], name="entries_by_night"),
        ),
        migrations.AddIndex(
            model_name="logentry",
            index=models.Index(fields=["party", "about"], name="entries_by_condition"),
        ),
        migrations.AddField(
            model_name="night",
            name="party",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="heroes.party"
            ),
        ),
        migrations.AddConstraint(
            model_name="night",
            constraint=models.UniqueConstraint(fields=("party", "night"), name="one_row_a_night"),
        ),
    ]
