"""Format 3. Nobody knows where format 2's inventions were made, so they stay in the library."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0010_languages"),
        ("heroes", "0003_languages"),
    ]

    operations = [
        migrations.AddField(
            model_name="adventure",
            name="fingerprint",
            field=models.CharField(
                blank=True,
                editable=False,
                help_text="Of the file that it came from.",
                max_length=32,
            ),
        ),
        migrations.AddField(
            model_name="librarypower",
            name="invented_by",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="heroes.party",
            ),
        ),
        migrations.AddField(
            model_name="madeupcondition",
            name="invented_by",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="heroes.party",
            ),
        ),
    ]
