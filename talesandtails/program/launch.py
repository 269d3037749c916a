"""From a set-up Django to a running server, with a plain message for whatever stands in the way."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable

from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder

from . import ports, schema


def serve(options: Namespace, ready: Callable[[int], None]) -> None:
    # TLS is a proxy's job. Twisted does without this library, and is 6 MB lighter for it.
    sys.modules.setdefault("OpenSSL", None)  # type: ignore[arg-type]
    from . import server

    def settled(port: int) -> None:
        # What is loaded by now lasts for good, so the collector need not pause a move to scan it.
        gc.collect()
        gc.freeze()
        # That makes a full collection cheap, and closed sockets pile up until there is one.
        gc.set_threshold(*gc.get_threshold()[:2], 1)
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
