"""Format 3: a form's save is remembered, and what was removed or left out can come back."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("encounters", "0011_format_3")]

    operations = [
        migrations.AddField(
            "castmember",
            "key",
            models.CharField(default="", help_text="From the page that added it.", max_length=10),
        ),
        migrations.AddField(
            "castmember", "removed_at", models.DateTimeField(editable=False, null=True)
        ),
        migrations.AddField("cue", "removed_at", models.DateTimeField(editable=False, null=True)),
        migrations.AddField(
            "receipt",
            "once",
            models.CharField(default="", help_text="The key that its page gave it.", max_length=32),
        ),
        migrations.AddField(
            "receipt",
            "page",
            models.TextField(blank=True, default="", help_text="Where what it made is edited."),
        ),
        migrations.AlterField("receipt", "location", models.TextField()),
        migrations.AddField(
            "retelling",
            "key",
            models.CharField(default="", help_text="From the page that added it.", max_length=10),
        ),
        migrations.AddField(
            "retelling",
            "left_out",
            models.BooleanField(default=False, help_text="Its words wait to be put back."),
        ),
    ]
