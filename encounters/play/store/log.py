"""Reading a party's log."""

from django.db.models import Q, QuerySet

from encounters.models import LogEntry, Retelling

from . import formats
from .game import RECENT_ENTRIES, Entry, Retold, Stop

RECAP_ENTRIES = 500
STOP = "stop"  # what the receipt of Stop for tonight is `about`, while it can be taken back


def entries(rows: QuerySet[LogEntry]) -> tuple[Entry, ...]:
    return tuple(
        Entry(number, at, night, formats.read_events(events), undone, place)
        for number, at, night, events, undone, place in rows.values_list(*Entry._fields)
    )


def latest(party_id: str, *readers: LogEntry.Readers) -> tuple[Entry, ...]:
    rows = LogEntry.objects.filter(party=party_id, readers__in=readers)
    return entries(rows.order_by("-number")[:RECENT_ENTRIES])


def standing(party_id: str) -> QuerySet[LogEntry]:
    """What the children know of, and was not taken back."""
    return LogEntry.objects.filter(party=party_id, readers=LogEntry.Readers.EVERYONE, undone=False)


def story(party_id: str, rows: QuerySet[LogEntry]) -> tuple[Entry, ...]:
    """Rows as the children know them, oldest first. Of a condition's descriptions, the last."""
    found = sorted(entries(rows), key=lambda entry: entry.number)
    if not found:
        return ()
    described = set(rows.values_list("about", flat=True)) - {""}
    of_those = standing(party_id).filter(about__in=described).values_list("number", "about")
    descriptions = [(about, number) for number, about in sorted(of_those)]
    outdated = {number for _, number in descriptions} - set(dict(descriptions).values())
    if outdated:  # but the narrator's rewording of one stays
        reworded = Retelling.objects.filter(
            party=party_id, kind=Retelling.Kind.REWORD, number__in=outdated
        )
        outdated -= set(
            reworded.filter(left_out=False).exclude(words="").values_list("number", flat=True)
        )
    return tuple(entry.for_children() for entry in found if entry.number not in outdated)


def last_nights(party_id: str, up_to: int) -> tuple[Entry, ...]:
    rows = standing(party_id).filter(night__lte=up_to).order_by("-number")
    return story(party_id, rows[:RECAP_ENTRIES])


def stop(party_id: str) -> Stop | None:
    row = LogEntry.objects.filter(party=party_id, about=STOP).values_list(*Stop._fields).first()
    return Stop(*row) if row else None


def retold(party_id: str, *which: Q) -> tuple[Retold, ...]:
    rows = Retelling.objects.filter(*which, party=party_id)
    columns = ("kind", "number", "index", "words", "left_out")
    return tuple(Retold(*row) for row in rows.values_list(*columns))
