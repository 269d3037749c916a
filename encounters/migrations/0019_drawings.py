"""Format 3: a family's drawings, room to name one wherever a picture goes, and the book's cover."""

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import heroes.models


def forget_nights(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """The log tells them again, with their tales."""
    apps.get_model("encounters", "Night")._default_manager.all().delete()


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0018_friends_from_the_log"),
        ("heroes", "0006_drawings"),
    ]

    operations = [
        migrations.RemoveField(model_name="night", name="title"),
        migrations.AddField(
            model_name="night",
            name="outline",
            field=models.TextField(default="[]", help_text="Its `storybook.stretches`, as JSON."),
        ),
        migrations.AlterField(
            model_name="castmember",
            name="picture",
            field=models.CharField(default="critter", max_length=23, verbose_name="picture"),
        ),
        migrations.AlterField(
            model_name="combatant",
            name="picture",
            field=models.CharField(max_length=23),
        ),
        migrations.AlterField(
            model_name="creature",
            name="picture",
            field=models.CharField(default="critter", max_length=23, verbose_name="picture"),
        ),
        migrations.AlterField(
            model_name="encounter",
            name="place",
            field=models.CharField(default="meadow", max_length=23),
        ),
        migrations.AlterField(
            model_name="librarypower",
            name="picture",
            field=models.CharField(default="lightning", max_length=23),
        ),
        migrations.AlterField(
            model_name="logentry",
            name="place",
            field=models.CharField(blank=True, help_text="Where the story was.", max_length=23),
        ),
        migrations.AlterField(
            model_name="retelling",
            name="kind",
            field=models.CharField(
                choices=[
                    ("reword", "Reword"),
                    ("add", "Add"),
                    ("draw", "Draw"),
                    ("title", "Title"),
                ],
                max_length=6,
            ),
        ),
        migrations.AlterField(
            model_name="scene",
            name="place",
            field=models.CharField(blank=True, max_length=23),
        ),
        migrations.CreateModel(
            name="Drawing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=heroes.models.new_key, max_length=10)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("hero", "A hero"),
                            ("creature", "A creature"),
                            ("treasure", "A treasure"),
                            ("place", "A place"),
                            ("scene", "A scene for the storybook"),
                        ],
                        max_length=8,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("digest", models.CharField(help_text="Of the image.", max_length=10)),
                ("is_framed", models.BooleanField(default=False, help_text="It is not cut out.")),
                (
                    "is_shown",
                    models.BooleanField(default=False, help_text="The children have seen it."),
                ),
                (
                    "hero",
                    models.CharField(
                        blank=True, help_text="Whose child drew it on the pad.", max_length=10
                    ),
                ),
                ("image", models.BinaryField()),
                (
                    "sheet",
                    models.BinaryField(
                        default=b"", help_text="Uncut, for the narrator to mend it from."
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="heroes.party",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        db_constraint=False,
                        help_text="Who sent it, until the narrator allows it.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="encounters.seat",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("party", "key"), name="one_drawing_a_key")
                ],
            },
        ),
        migrations.RunPython(forget_nights, migrations.RunPython.noop),
    ]
