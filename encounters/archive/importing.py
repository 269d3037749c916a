"""Making a party from a file that has been read and checked.

Its history and drawings are written a little at a time, to hold up no tap. Until the last step,
which is one transaction, nobody sees the party and the library is untouched.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice

import msgspec
from django.contrib.auth.models import User
from django.utils import timezone
from msgspec.structs import asdict

from encounters import play
from encounters.library import bestiary
from encounters.models import Drawing, LogEntry, Retelling, UndoStep
from encounters.play import store
from encounters.play.store import formats
from encounters.rules.who.sheets import SHEET
from heroes.models import Hero, Party
from talesandtails.web.right_of_way import giving_way

from . import adventures, drawings, inventions, library, reading, schema
from .reading import Opened

BATCH = 100  # log entries
ABANDONED = timedelta(hours=1)  # after which one that is still arriving was cut off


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
    for batch in giving_way(iter(lambda: list(islice(rows, BATCH)), [])):
        LogEntry.unversioned.bulk_create(batch)


def _add_undo(party: Party, archive: schema.Archive) -> None:
    for step, snapshot in zip(archive.undo, reading.snapshots(archive), strict=True):
        columns = {name: value for name, value in asdict(step).items() if name != "changes"}
        row = UndoStep(party=party, snapshot=store.freeze(snapshot), **columns)
        UndoStep.unversioned.bulk_create([row])


def _add_drawings(party: Party, archive: schema.Archive) -> None:
    for drawing in reading.drawings(archive):
        drawing.image = drawings.checked(drawing)
        Drawing.unversioned.bulk_create([drawings.row(party, drawing)])


@contextmanager
def arriving(narrator: User, opened: Opened) -> Iterator[tuple[Party, Opened]]:
    """Always a new party, with new codes. Unless it is welcomed, it is gone again afterwards."""
    unseen = Party.with_arriving.filter(is_arriving=True)
    unseen.filter(encounter__played_at__lt=timezone.now() - ABANDONED).delete()
    opened = inventions.set_apart(narrator, opened, reading.read)
    settings = asdict(opened.archive.party)
    party = Party.objects.create(narrator=narrator, is_arriving=True, **settings)
    try:
        if opened.archive.drawings:
            drawings.require_room(party, len(opened.archive.drawings))
        _add_drawings(party, opened.archive)
        _add_log(party, reading.entries(opened.archive))
        _add_undo(party, opened.archive)
        yield party, opened
    finally:
        unseen.filter(pk=party.pk).delete()


@play.editing()
def welcome(party: Party, opened: Opened) -> list[str]:
    """Returns what the library lost."""
    narrator, archive, table = party.narrator, opened.archive, opened.table
    if archive.drawings:
        drawings.require_room(party, 0)  # others may have come while these did
    party.is_arriving = False
    party.save()
    added = inventions.merge(narrator, opened)
    library_news = library.merge(narrator, archive.library)
    bestiary.stock_if_empty(narrator)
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

    progress = asdict(archive.progress)
    stopped = store.Bookmark(progress.pop("stopped_round"), progress.pop("stopped_on"))
    known = archive.progress.stopped_round is not None
    with play.playing(party.pk) as session:
        session.restore(table, bookmark=stopped if known else None, **progress)
    return library_news
