"""Format 3: a device can ask for several heroes."""

from typing import Any

from django.db import migrations, models


def ask_for_several(apps: Any, schema_editor: Any) -> None:
    for seat in apps.get_model("encounters", "Seat").objects.all():
        seat.wants = [seat.wanted] if seat.wanted else []
        seat.newcomers = [seat.newcomer] if seat.newcomer else []
        seat.save(update_fields=["wants", "newcomers"])
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table that has some waiting


class Migration(migrations.Migration):
    dependencies = [("encounters", "0012_nothing_typed_is_lost")]

    operations = [
        migrations.RenameField("seat", "wants", "wanted"),
        migrations.AddField(
            "seat",
            "wants",
            models.JSONField(default=list, help_text="Heroes asked of the narrator."),
        ),
        migrations.AddField(
            "seat",
            "newcomers",
            models.JSONField(default=list, help_text="Heroes made here, as they were sent."),
        ),
        migrations.RunPython(ask_for_several),
        migrations.RemoveField("seat", "wanted"),
        migrations.RemoveField("seat", "newcomer"),
    ]
