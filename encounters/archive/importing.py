from django.contrib.auth.models import User
from django.db import transaction
from msgspec.structs import asdict

from encounters import play
from encounters.models import LogEntry, PreparedCreature, PreparedEncounter, UndoStep
from encounters.play import store
from encounters.rules.rewind import SHEET
from heroes.models import Hero, Party

from . import library, schema


@transaction.atomic
def import_party(narrator: User, archive: schema.Archive) -> tuple[Party, list[str]]:
    """Always a new party, with new codes; all of it or none. Also says what the library lost."""
    library_news = library.merge(narrator, archive.library)
    party = Party.objects.create(narrator=narrator, **asdict(archive.party))
    Hero.objects.bulk_create(
        Hero(party=party, key=one.key, **{name: getattr(one, name) for name in SHEET})
        for one in archive.table.combatants
        if one.is_hero
    )
    for plan in archive.prepared:
        (row,) = PreparedEncounter.objects.bulk_create(
            [PreparedEncounter(party=party, name=plan.name, notes=plan.notes)]
        )
        PreparedCreature.objects.bulk_create(
            PreparedCreature(encounter=row, **asdict(sheet)) for sheet in plan.creatures
        )
    LogEntry.objects.bulk_create(
        (
            LogEntry(
                party=party,
                key=f"imported-{entry.number}",
                **{**asdict(entry), "events": store.plain(entry.events)},
            )
            for entry in archive.log
        ),
        batch_size=500,
    )
    UndoStep.objects.bulk_create(
        UndoStep(party=party, **{**asdict(step), "snapshot": store.freeze(step.snapshot)})
        for step in archive.undo
    )
    with play.playing(party.pk) as session:
        session.restore(archive.table, **asdict(archive.progress))
    play.sheets_changed(*narrator.parties.exclude(pk=party.pk).values_list("pk", flat=True))
    return party, library_news
