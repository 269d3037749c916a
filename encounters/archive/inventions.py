"""Adding a file's powers and made-up conditions to a narrator's library."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from encounters import limits
from encounters.models import Invention, LibraryPower, MadeUpCondition
from encounters.rules.made_up import MadeUp
from encounters.rules.power import Power

from .reading import UnreadableError

Made = Sequence[MadeUp] | Sequence[Power]


class Opened(Protocol):
    """A party's file, or an adventure's."""

    @property
    def powers(self) -> list[Power]: ...
    @property
    def conditions(self) -> list[MadeUp]: ...
    @property
    def content(self) -> bytes: ...


File = TypeVar("File", bound=Opened)


def _kinds(opened: Opened) -> list[tuple[type[Invention], Made, int]]:
    """Conditions first, because powers name them."""
    return [
        (MadeUpCondition, opened.conditions, limits.MADE_UP),
        (LibraryPower, opened.powers, limits.POWERS),
    ]


def _edited_since(narrator: User, model: type[Invention], made: Made) -> Iterator[tuple[str, str]]:
    """The keys that mean something else here, each with the one that it is to have."""
    have = {row.key: row.values() for row in model.with_removed.filter(narrator=narrator)}
    for one in made:
        values = model.of(narrator.pk, one).values()
        if have.get(one.id, values) != values:
            yield one.id, hashlib.sha256(repr((one.id, values)).encode()).hexdigest()[:10]


def set_apart(narrator: User, opened: File, read: Callable[[bytes], File]) -> File:
    """One that has been edited since the export comes in beside the library's, as it was."""
    for place in range(len(_kinds(opened))):
        model, made, _most = _kinds(opened)[place]
        content = opened.content
        for old, new in _edited_since(narrator, model, made):
            content = content.replace(f'"{old}"'.encode(), f'"{new}"'.encode())
        if content is not opened.content:
            opened = read(content)
    return opened


def merge(narrator: User, opened: Opened) -> None:
    """Creatures need their powers, so these come in even past the limit on making them."""
    for model, made, most in _kinds(opened):
        rows = model.with_removed.filter(narrator=narrator)
        have = set(rows.values_list("key", flat=True))
        new = [model.of(narrator.pk, one) for one in made if one.id not in have]
        if new and len(have) + len(new) > most * limits.IMPORTED_TIMES:
            full = _("Your library has no room for that file's powers and conditions.")
            raise UnreadableError(full)
        rows.filter(key__in=[one.id for one in made]).update(removed_at=None)
        model.objects.bulk_create(new)
