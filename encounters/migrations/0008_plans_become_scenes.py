"""The last of the way to format 2: each scene gets its adventure, and each cast its library."""

from typing import Any

from django.db import migrations

from encounters.archive.format_1_scenes import LOOSE
from heroes.models import new_key

SHEET = (
    *("name", "max_hp", "dodge", "might", "swift", "keen", "warm", "brave", "damage_die"),
    *("picture", "powers", "hearts_needed", "manner", "notes"),
)


def upgrade(apps: Any, _editor: Any) -> None:
    def rows(name: str) -> Any:
        return apps.get_model("encounters", name).objects

    for scene in rows("Scene").order_by("pk"):
        scene.adventure = rows("Adventure").get_or_create(party_id=scene.party_id, name=LOOSE)[0]
        scene.key, scene.order = new_key(), scene.pk
        scene.save()
    # Format 1 kept no link, so one follows its namesake, but for whatever differs today.
    for member in rows("CastMember").select_related("scene__party"):
        library = rows("Creature").filter(narrator=member.scene.party.narrator_id, removed_at=None)
        if creature := library.filter(name=member.name, picture=member.picture).first():
            member.follows = creature
            member.overrides = [n for n in SHEET if getattr(member, n) != getattr(creature, n)]
            member.save()


class Migration(migrations.Migration):
    dependencies = [("encounters", "0007_adventures")]
    operations = [migrations.RunPython(upgrade)]
