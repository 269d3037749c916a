"""What becomes of the things that a party invented in play, when that party is deleted."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast

from encounters import models
from encounters.models import Invention, LibraryPower, MadeUpCondition
from heroes.models import Party

KEY = re.compile(r"\b[0-9a-f]{10}\b")
# Wherever a party can name one: the model, its way to the party, and the column.
PLACES = (
    (models.Cue.with_removed, "scene__adventure__party", "power"),
    (models.CastMember.with_removed, "scene__adventure__party", "powers"),
    (models.HeldPower.objects, "party", "own"),
    (models.ActiveCondition.objects, "party", "kind"),
    (models.LogEntry.objects.filter(undone=False), "party", "events"),
)


class Leftover(NamedTuple):
    row: Invention
    heir: Party | None  # another party that uses it
    in_the_library: bool  # a creature or a power there needs it

    @property
    def stays(self) -> bool:
        return bool(self.heir) or self.in_the_library


def heirs(party: Party, keys: set[str]) -> dict[str, Party]:
    """For each of these keys that another party uses, one such party."""
    others = Party.objects.filter(narrator=party.narrator_id).exclude(pk=party.pk).in_bulk()
    found: dict[str, Party] = {}
    for rows, owner, column in PLACES:
        theirs = rows.filter(**{f"{owner}__in": list(others)})
        for whose, text in theirs.values_list(owner, Cast(column, TextField())).iterator():
            for key in keys.intersection(KEY.findall(text or "")):
                found.setdefault(key, others[whose])
    return found


def _needed(party: Party) -> Iterator[str]:
    for creature in models.Creature.with_removed.filter(narrator=party.narrator_id):
        yield from creature.powers
    for power in LibraryPower.with_removed.filter(narrator=party.narrator_id):
        yield from (power.condition, *power.cures)


def of(party: Party) -> list[Leftover]:
    rows: list[Invention] = [
        *LibraryPower.with_removed.filter(invented_by=party.pk),
        *MadeUpCondition.with_removed.filter(invented_by=party.pk),
    ]
    if not rows:
        return []
    users, needed = heirs(party, {row.key for row in rows}), set(_needed(party))
    return [Leftover(row, users.get(row.key), row.key in needed) for row in rows]


def pass_on(row: Invention, heir: Party | None) -> None:
    """With no heir, it is the library's for good."""
    type(row).with_removed.filter(pk=row.pk).update(invented_by=heir)


def settle(party: Party) -> None:
    for leftover in of(party):
        if leftover.stays:
            pass_on(leftover.row, None if leftover.in_the_library else leftover.heir)
        else:
            leftover.row.delete()
