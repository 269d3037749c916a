"""Format 3: gifts, things to wear, and the album of friends."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0016_scripts_that_remember"),
    ]

    operations = [
        migrations.AddField(
            model_name="combatant",
            name="gifts",
            field=models.JSONField(default=list, help_text="Those that were picked."),
        ),
        migrations.AddField(
            model_name="combatant",
            name="owed",
            field=models.PositiveSmallIntegerField(default=0, verbose_name="gifts to pick"),
        ),
        migrations.AddField(
            model_name="combatant",
            name="wearing",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="encounter",
            name="album",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="encounter",
            name="at_home",
            field=models.BooleanField(default=False),
        ),
    ]
