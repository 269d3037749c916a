"""Adding a file's powers and made-up conditions to a narrator's library."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Protocol, TypeVar

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from encounters import limits
from encounters.models import Invention, LibraryPower, MadeUpCondition
from encounters.play.store import shelves
from encounters.rules import pictures
from encounters.rules.powers.definition import Power
from encounters.rules.rulebook import rule_for
from encounters.rules.troubles.made_up import MadeUp
from heroes.models import Party, new_key

from .reading import UnreadableError

QUOTED_KEY = re.compile(rb'"([0-9a-f]{10})"')


class Opened(Protocol):
    """A party's file, or an adventure's."""

    @property
    def powers(self) -> list[Power]: ...
    @property
    def conditions(self) -> list[MadeUp]: ...
    @property
    def content(self) -> bytes: ...


File = TypeVar("File", bound=Opened)
Made = TypeVar("Made", MadeUp, Power)


def numbered(name: str, number: int, most: int) -> str:
    ending = f" ({number})"
    return name[: most - len(ending)].rstrip() + ending


def is_numbered(name: str, stem: str) -> bool:
    """Whether `name` is `stem`, as it was told apart from a namesake."""
    found = re.search(r" \((\d{1,4})\)\Z", name)
    return bool(found and numbered(stem, int(found[1]), limits.POWER_NAME_LENGTH) == name)


def free_name(name: str, taken: Collection[str], most: int) -> str:
    folded = {one.casefold() for one in taken}
    names = chain([name], (numbered(name, number, most) for number in count(2)))
    return next(one for one in names if one.casefold() not in folded)


def _is_alike(kept: Made, sent: Made) -> bool:
    if not (kept.name == sent.name or is_numbered(kept.name, sent.name)):
        return False
    if isinstance(kept, Power):  # its conditions are told apart by their keys
        kept = replace(kept, made_up=sent.made_up)
    if sent.picture == pictures.ours(kept.picture):  # it was shared without its drawing
        kept = replace(kept, picture=sent.picture)
    return replace(kept, id=sent.id, name=sent.name) == sent


def _new_keys(made: Sequence[Made], have: Mapping[str, Made], content: bytes) -> dict[str, str]:
    """Each is the library's one that is just like it, or else gets a key that is free there."""
    strangers = [one for one in made if not (one.id in have and _is_alike(have[one.id], one))]
    if not (strangers and have):
        return {}
    # Two that the file tells apart stay two, since someone may hold both.
    in_file = {found[1].decode() for found in QUOTED_KEY.finditer(content)}
    spare = [one for one in have.values() if one.id not in in_file]
    keys = {}
    for one in strangers:
        alike = (it for it in spare if _is_alike(it, one))
        if twin := next(alike, None):
            spare.remove(twin)
            keys[one.id] = twin.id
        elif one.id in have:
            keys[one.id] = new_key()
    return keys


def rekeyed(opened: File, keys: dict[str, str], read: Callable[[bytes], File]) -> File:
    def rekey(found: re.Match[bytes]) -> bytes:
        key = found[1].decode()
        return f'"{keys.get(key, key)}"'.encode()

    return read(QUOTED_KEY.sub(rekey, opened.content)) if keys else opened


def set_apart(narrator: User, opened: File, read: Callable[[bytes], File]) -> File:
    """One that has been edited since the export comes in beside the library's, as it was."""
    rows = MadeUpCondition.with_removed.filter(narrator=narrator).order_by("pk")
    made_up = {row.key: row.as_made_up() for row in rows}
    opened = rekeyed(opened, _new_keys(opened.conditions, made_up, opened.content), read)

    # Powers are compared as they will play, which is without any condition that is gone.
    conditions = {
        **shelves.rulebook(narrator.pk).conditions,
        **{one.id: rule_for(one) for one in opened.conditions},
    }
    own = LibraryPower.with_removed.filter(narrator=narrator).order_by("pk")
    powers = {row.key: row.as_power(conditions) for row in own}
    return rekeyed(opened, _new_keys(opened.powers, powers, opened.content), read)


def merge(narrator: User, opened: Opened, *, tell_apart: bool = False) -> set[str]:
    """Returns the new keys. Creatures need their powers, so these pass the limit on making them."""
    kinds: list[tuple[type[Invention], Sequence[MadeUp | Power], int]] = [
        (MadeUpCondition, opened.conditions, limits.MADE_UP),
        (LibraryPower, opened.powers, limits.POWERS),
    ]
    added = set()
    for model, made, most in kinds:
        rows = model.with_removed.filter(narrator=narrator)
        have = set(rows.values_list("key", flat=True))
        new = [model.of(narrator.pk, one) for one in made if one.id not in have]
        rows.filter(key__in=[one.id for one in made]).update(removed_at=None)
        if rows.filter(removed_at=None).count() + len(new) > most * limits.IMPORTED_TIMES:
            full = _("Your library has no room for that file's powers and conditions.")
            raise UnreadableError(full)
        if tell_apart:
            taken = set(model.objects.filter(narrator=narrator).values_list("name", flat=True))
            for row in new:
                row.name = free_name(row.name, taken, limits.POWER_NAME_LENGTH)
                taken.add(row.name)
        model.objects.bulk_create(new)
        added |= {row.key for row in new}
    return added


def invented_by(party: Party) -> list[str]:
    rows = (model.objects.filter(invented_by=party) for model in (MadeUpCondition, LibraryPower))
    return sorted(row.key for some in rows for row in some)


def credit(party: Party, keys: Collection[str]) -> None:
    for model in (MadeUpCondition, LibraryPower):
        model.objects.filter(narrator=party.narrator_id, key__in=keys).update(invented_by=party)
