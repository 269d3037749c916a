"""How a database's format compares with this version's."""

from functools import cache

from django.db.migrations.loader import MigrationLoader

from .contents import Contents


@cache
def ours() -> frozenset[tuple[str, str]]:
    return frozenset(MigrationLoader(None).graph.nodes)


def is_newer(held: Contents) -> bool:
    return bool(held.migrations - ours())


def is_older(held: Contents) -> bool:
    return bool(ours() - held.migrations)
