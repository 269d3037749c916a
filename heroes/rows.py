"""A party's rows. Every way to write one says so, and that is what makes a new version."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Self, TypeVar

from django.db import models, transaction
from django.dispatch import Signal

# Each is sent with `parties`, a set of ids, in the transaction that writes.
before_change, after_change = Signal(), Signal()


@contextmanager
def _changing(model: type[models.Model], parties: Iterable[str | None]) -> Iterator[None]:
    ids = set(filter(None, parties))
    with transaction.atomic(savepoint=False):
        before_change.send(model, parties=ids)
        yield
        after_change.send(model, parties=ids)


def _parties_of(model: Any, rows: Collection["PartyRow"]) -> Iterable[str | None]:
    """It goes by what the rows point to, so they need not be saved."""
    first, _, onward = model.TO_THE_PARTY.partition("__")
    field = model._meta.get_field(first)
    linked = [(row, field.is_relation and field.get_cached_value(row, None)) for row in rows]
    ids = {other.pk if other else getattr(row, field.attname) for row, other in linked}
    if not onward:
        return ids
    return list(field.related_model._base_manager.filter(pk__in=ids).values_list(onward, flat=True))


Row = TypeVar("Row", bound="PartyRow")


class PartyRows(models.QuerySet[Row]):
    def _parties(self) -> Iterable[str | None]:
        return self.order_by().values_list(self.model.TO_THE_PARTY, flat=True).distinct()

    def update(self, **values: Any) -> int:
        with _changing(self.model, self._parties()):
            return super().update(**values)

    def bulk_create(self, objs: Iterable[Any], *args: Any, **options: Any) -> list[Any]:
        rows = list(objs)
        with _changing(self.model, _parties_of(self.model, rows)):
            return super().bulk_create(rows, *args, **options)

    def delete(self) -> tuple[int, dict[str, int]]:
        with _changing(self.model, self._parties()):
            return super().delete()

    delete.queryset_only = True  # type: ignore[attr-defined]


class PartyRow(models.Model):
    TO_THE_PARTY: ClassVar[str] = "party"  # the lookup that leads to every party that it is part of

    objects: ClassVar[models.Manager[Self]] = PartyRows.as_manager()
    # For play alone, which makes each version itself, and for what no screen shows.
    unversioned = models.Manager()

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        with _changing(type(self), _parties_of(type(self), [self])):
            super().save(**options)

    def delete(self, **options: Any) -> tuple[int, dict[str, int]]:  # type: ignore[override]
        with _changing(type(self), _parties_of(type(self), [self])):
            return super().delete(**options)
