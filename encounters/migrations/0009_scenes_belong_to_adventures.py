import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("encounters", "0008_plans_become_scenes")]

    operations = [
        migrations.RemoveField("scene", "party"),
        migrations.AlterField(
            "scene",
            "adventure",
            models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="scenes",
                to="encounters.adventure",
            ),
        ),
    ]
