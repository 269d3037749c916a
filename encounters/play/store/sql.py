"""The few statements that every move makes, written from the models' own fields.

Built by the ORM, they were half of a tap's request. Everything else goes through it.
"""

from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.models import Field, Model

Values = dict[str, Any]  # by field name


def _field(model: type[Model], name: str) -> Any:
    return model._meta.get_field(name)


def _equal(model: type[Model], values: Values, joined_by: str) -> str:
    return joined_by.join([f'"{_field(model, name).column}" = %s' for name in values])


def _parameters(model: type[Model], values: Values, database: Database) -> list[Any]:
    return [_field(model, name).get_db_prep_save(value, database) for name, value in values.items()]


def read(model: type[Model], name: str, where: Values, *, lock: bool = False) -> Any:
    """One plain field of one row, or None. SQLite locks the whole database by itself."""
    database = connections[DEFAULT_DB_ALIAS]
    locking = " FOR UPDATE" if lock and database.features.has_select_for_update else ""
    with database.cursor() as cursor:
        cursor.execute(
            f'SELECT "{_field(model, name).column}" FROM "{model._meta.db_table}" '
            f"WHERE {_equal(model, where, ' AND ')}{locking}",
            _parameters(model, where, database),
        )
        row = cursor.fetchone()
    return row[0] if row else None


def update(model: type[Model], values: Values, where: Values) -> bool:
    """Whether there was such a row."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(
            f'UPDATE "{model._meta.db_table}" SET {_equal(model, values, ", ")} '
            f"WHERE {_equal(model, where, ' AND ')}",
            _parameters(model, values, database) + _parameters(model, where, database),
        )
        return bool(cursor.rowcount)


@cache
def _written(model: type[Model]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]


@cache
def _inserting(model: type[Model]) -> str:
    columns = [f'"{field.column}"' for field in _written(model)]
    places = ", ".join(["%s"] * len(columns))
    statement = f'INSERT INTO "{model._meta.db_table}" ({", ".join(columns)}) VALUES ({places})'
    if model._meta.auto_field:
        return statement
    changes = [f"{column} = EXCLUDED.{column}" for column in columns if column != '"id"']
    return f'{statement} ON CONFLICT ("id") DO UPDATE SET {", ".join(changes)}'


def write(*rows: Model) -> None:
    """Add rows of one model. One that brings its own id takes the place of the old one."""
    model, database = type(rows[0]), connections[DEFAULT_DB_ALIAS]
    batch = [
        [field.get_db_prep_save(getattr(row, field.attname), database) for field in _written(model)]
        for row in rows
    ]
    with database.cursor() as cursor:
        cursor.executemany(_inserting(model), batch)
