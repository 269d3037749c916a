from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("encounters", "0005_tricks_become_powers")]

    operations = [
        migrations.RemoveField(
            model_name="combatant",
            name="trick",
        ),
        migrations.RemoveField(
            model_name="combatant",
            name="trick_condition",
        ),
        migrations.RemoveField(
            model_name="creature",
            name="trick",
        ),
        migrations.RemoveField(
            model_name="creature",
            name="trick_condition",
        ),
        migrations.RemoveField(
            model_name="preparedcreature",
            name="trick",
        ),
        migrations.RemoveField(
            model_name="preparedcreature",
            name="trick_condition",
        ),
    ]
