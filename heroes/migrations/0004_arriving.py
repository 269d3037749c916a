"""Format 3: a party is out of sight while it is imported."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("heroes", "0003_languages"),
    ]

    operations = [
        migrations.AddField(
            model_name="party",
            name="is_arriving",
            field=models.BooleanField(
                default=False,
                editable=False,
                help_text="Its import is under way, so nobody sees it.",
            ),
        ),
    ]
