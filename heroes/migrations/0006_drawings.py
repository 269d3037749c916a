"""Format 3: a hero can be a drawing, and the book has authors and a dedication."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("heroes", "0005_growing"),
    ]

    operations = [
        migrations.AddField(
            model_name="party",
            name="authors",
            field=models.CharField(blank=True, default="", editable=False, max_length=120),
        ),
        migrations.AddField(
            model_name="party",
            name="dedication",
            field=models.CharField(blank=True, default="", editable=False, max_length=200),
        ),
        migrations.AlterField(
            model_name="hero",
            name="picture",
            field=models.CharField(default="fox", max_length=23, verbose_name="Animal"),
        ),
    ]
