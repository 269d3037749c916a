"""Making a party from a file that has been read and checked."""

from collections.abc import Iterable
from itertools import islice

import msgspec
from django.contrib.auth.models import User
from msgspec.structs import asdict

from encounters import play
from encounters.models import LogEntry, Retelling, UndoStep
from encounters.play import store
from encounters.play.store import formats
from encounters.rules.sheets import SHEET
from heroes.models import Hero, Party

from . import adventures, inventions, library, reading, schema
from .reading import Opened

BATCH = 500


def _add_log(party: Party, log: Iterable[schema.Entry]) -> None:
    rows = (
        LogEntry(
            party=party,
            key=f"imported-{entry.number}",
            readers=store.readers([formats.read_event(event) for event in entry.events]),
            **{**asdict(entry), "events": msgspec.to_builtins(entry.events)},
        )
        for entry in log
    )
    while batch := list(islice(rows, BATCH)):
        LogEntry.objects.bulk_create(batch)


@play.editing()
def import_party(narrator: User, opened: Opened) -> tuple[Party, list[str]]:
    """Always a new party, with new codes; all of it or none. Also says what the library lost."""
    opened = inventions.set_apart(narrator, opened, reading.read)
    archive, table = opened.archive, opened.table
    added = inventions.merge(narrator, opened)
    library_news = library.merge(narrator, archive.library)
    party = Party.objects.create(narrator=narrator, **asdict(archive.party))
    inventions.credit(party, added.intersection(archive.invented))
    Hero.objects.bulk_create(
        Hero(party=party, key=one.key, **{name: getattr(one, name) for name in SHEET})
        for one in table.characters
        if one.is_hero
    )
    followed = library.by_name(narrator, archive.library)
    for adventure in archive.adventures:
        adventures.add(party, adventure, followed)
    Retelling.objects.bulk_create(Retelling(party=party, **asdict(r)) for r in archive.retellings)
    _add_log(party, reading.entries(archive))
    for step, snapshot in zip(archive.undo, reading.snapshots(archive), strict=True):
        columns = {name: value for name, value in asdict(step).items() if name != "changes"}
        UndoStep.objects.create(party=party, snapshot=store.freeze(snapshot), **columns)

    progress = asdict(archive.progress)
    stopped = store.Bookmark(progress.pop("stopped_round"), progress.pop("stopped_on"))
    known = archive.progress.stopped_round is not None
    with play.playing(party.pk) as session:
        session.restore(table, bookmark=stopped if known else None, **progress)
    return party, library_news
