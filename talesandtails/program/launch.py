"""From a set-up Django to a running server, with a plain message for whatever stands in the way."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder

from . import ports, schema


def settle_the_collector() -> None:
    """Migrations and closed sockets leave garbage that only a full collection frees.

    What is loaded by now lasts for good, and leaving it out makes those cheap enough to make often
    at home. On a full site each would stop every table for a third of a second, so there they wait.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 500 if settings.HOSTED else 1)


def serve(options: Namespace, ready: Callable[[int], None]) -> None:
    from . import server

    def settled(port: int) -> None:
        settle_the_collector()
        ready(port)

    connection.close()
    try:
        server.serve(options.host, options.port, settled)
    except OSError as problem:
        sys.exit(ports.cannot_listen(options.host, options.port, problem))


def hosted(options: Namespace) -> None:
    try:
        applied = set(MigrationRecorder(connection).applied_migrations())
    except DatabaseError as problem:
        sys.exit(f"Can't reach the database at DATABASE_URL: {problem}")
    if applied - schema.ours():
        sys.exit(
            "This database was saved by a newer version of Tales & Tails, and has not been "
            "touched. Upgrade to that version."
        )
    if schema.ours() - applied:
        sys.exit("The database is behind this version. Run `manage.py migrate` first.")
    serve(options, lambda port: print(f"Serving on {options.host}:{port}", flush=True))
