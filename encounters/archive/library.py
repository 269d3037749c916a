"""Adding a file's creatures to a narrator's library."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from msgspec.structs import asdict

from encounters import limits
from encounters.models import Creature

from . import schema


def merge(narrator: User, sheets: list[schema.LibrarySheet]) -> list[str]:
    """Add what is new, and say what gave way. Only our own untouched suggestions ever do,
    and none that a scene follows.
    """
    library = Creature.objects.filter(narrator=narrator)
    have = list(library.values(*schema.LibrarySheet.__struct_fields__))
    # An older release's suggestion is never worth more than today's.
    ours = {one["name"] for one in have if one["suggested"]}
    kept = {s.name for s in sheets if asdict(s) in have or (s.suggested and s.name in ours)}
    new = [s for s in sheets if asdict(s) not in have and not (s.suggested and s.name in ours)]

    # A suggestion that the file holds as it is stays, even beside a home-made one of its name.
    edited = {sheet.name for sheet in new} - kept
    suggestions = list(library.filter(suggested=True, castmember=None, adventure=None))
    replaced = [one for one in suggestions if one.name in edited]
    room = limits.LIBRARY - len(have) + len(replaced)
    short = max(0, sum(not sheet.suggested for sheet in new) - room)
    crowded_out = [one for one in suggestions if one not in replaced][:short]
    room += len(crowded_out)

    left_out = sorted(new, key=lambda sheet: sheet.suggested)[room:]
    for sheet in left_out:
        new.remove(sheet)

    library.filter(pk__in=[one.pk for one in replaced + crowded_out]).delete()
    Creature.objects.bulk_create(Creature(narrator=narrator, **asdict(s)) for s in new)

    news = (
        (replaced, _("In your library, the file's creatures replaced our suggested {names}.")),
        (crowded_out, _("To make room in your library, our suggested {names} left it.")),
        (
            left_out,
            _("Your library is full at {most} creatures, so these stay in the file: {names}."),
        ),
    )
    return [
        sentence.format(most=limits.LIBRARY, names=_some([one.name for one in which]))
        for which, sentence in news
        if which
    ]


def add_missing(narrator: User, sheets: list[schema.Sheet]) -> None:
    """A shared adventure changes nothing that is there. Its cast has its own sheets anyway."""
    have = list(Creature.objects.filter(narrator=narrator).values_list("name", flat=True))
    new = list({sheet.name: sheet for sheet in sheets if sheet.name not in have}.values())
    room = max(0, limits.LIBRARY - len(have))
    Creature.objects.bulk_create(Creature(narrator=narrator, **asdict(s)) for s in new[:room])


def by_name(narrator: User, sheets: Sequence[schema.Sheet]) -> dict[str, list[Creature]]:
    """Those that a file's cast may follow. Of namesakes, the file's own come before any other."""
    files = [{name: getattr(sheet, name) for name in Creature.FIELDS} for sheet in sheets]
    namesakes: dict[str, list[Creature]] = {}
    for creature in Creature.objects.filter(narrator=narrator):
        namesakes.setdefault(creature.name, []).append(creature)
    return {
        name: [one for one in all_of_them if one.sheet() in files] or all_of_them
        for name, all_of_them in namesakes.items()
    }


def _some(names: list[str], most: int = 8) -> str:
    first = ", ".join(names[:most])
    if len(names) <= most:
        return first
    return _("{names} and {count} more").format(names=first, count=len(names) - most)
