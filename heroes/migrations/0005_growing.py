"""Format 3: gifts, things to wear, and the album of friends."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("heroes", "0004_arriving"),
    ]

    operations = [
        migrations.AddField(
            model_name="hero",
            name="wearing",
            field=models.CharField(blank=True, editable=False, max_length=60),
        ),
    ]
