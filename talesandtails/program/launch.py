"""From a set-up Django to a running server, with a plain message for whatever stands in the way."""

import gc
import io
import socket
import sqlite3
import sys
import threading
import time
import webbrowser
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

import segno
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from encounters import play
from encounters.access import links, seats
from encounters.library import demo
from encounters.play import store
from talesandtails.settings import folder
from talesandtails.web import network

from . import backups

BACKUP_CHECK_SECONDS = 600


def _needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    if set(executor.loader.applied_migrations) - set(executor.loader.graph.nodes):
        sys.exit(
            "This database was saved by a newer version of Tales & Tails, and has not been "
            "touched. Upgrade to that version, or go back to a backup with --restore."
        )
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _daily_backup(data: Path, *, only_if_played: bool) -> None:
    try:
        backups.make_daily(data, only_if_played=only_if_played)
    except (OSError, sqlite3.Error) as problem:
        print(f"Today's backup could not be made: {problem}. Is the disk full?", file=sys.stderr)


def _keep_backing_up(data: Path) -> None:
    while True:
        time.sleep(BACKUP_CHECK_SECONDS)
        _daily_backup(data, only_if_played=True)


def _restore(data: Path, name: str) -> None:
    choices = "".join(f"\n  {path.name}" for path in backups.listed(data)) or " none"
    listing = f"Backups in {data / folder.BACKUPS}:{choices}"
    if name == "list":
        print(listing)
        sys.exit()
    among_ours = data / folder.BACKUPS / name
    try:
        aside = backups.restore(data, among_ours if among_ours.exists() else Path(name))
    except (OSError, sqlite3.Error) as problem:
        sys.exit(f"Can't restore {name}: {problem}.\n{listing}")
    print(f"Restored {name}. The database that it replaced is in {aside}.")


def _open_database(data: Path, *, with_demo: bool) -> None:
    path = data / folder.DATABASE
    has_data = path.exists() and path.stat().st_size > 0
    if _needs_migrating():
        if has_data:
            backups.make(data)
        call_command("migrate", verbosity=0)
    narrator = seats.owner()
    if with_demo:
        demo.add_once(narrator)
    _daily_backup(data, only_if_played=False)
    play.forget_connections()


def _cannot_listen(options: Namespace, problem: OSError) -> str:
    return (
        f"Can't listen on {options.host}, port {options.port}: {problem.strerror or problem}.\n"
        "Is Tales & Tails already running? Stop it, or choose another --port or --host."
    )


def _require_free_port(options: Namespace) -> None:
    """Asked before the database is touched, because the port's holder may be using it."""
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    try:
        socket.create_server((options.host, options.port), family=family).close()
    except OSError as problem:
        sys.exit(_cannot_listen(options, problem))


def _serve(options: Namespace, ready: Callable[[int], None]) -> None:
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
        sys.exit(_cannot_listen(options, problem))


def _print_qr(link: str) -> None:
    drawing = io.StringIO()
    segno.make(link, micro=False).terminal(drawing, compact=True, border=2)
    encoding = sys.stdout.encoding or "ascii"
    print(drawing.getvalue().encode(encoding, "replace").decode(encoding))


def at_home(options: Namespace) -> None:
    data = settings.DATA_FOLDER
    _require_free_port(options)
    if options.restore:
        _restore(data, options.restore)
    try:
        _open_database(data, with_demo=options.demo)
    except (OSError, sqlite3.Error, DatabaseError) as problem:
        sys.exit(
            f"Can't open the database in {data}: {problem}.\n"
            "If the disk is full, free some space. If the file is damaged, use --restore."
        )
    party = store.played_last(seats.owner())

    def ready(port: int) -> None:
        origin = f"http://{network.reachable_host()}:{port}"
        print(f"Narrator: {links.owner(origin)}")
        if party:
            print(f"Players: {links.join(origin, party.code)}")
            print(f"Table: {links.join(origin, party.table_code)}")
            _print_qr(links.to_scan(origin, party.code))
        print("Keep the narrator's link to yourself. Ctrl-C stops the game.", flush=True)
        if not options.no_browser:
            # Loopback keeps working when the Wi-Fi changes. A terminal browser would block us.
            here = f"http://127.0.0.1:{port}" if options.host == "0.0.0.0" else origin
            threading.Thread(target=webbrowser.open, args=[links.owner(here)], daemon=True).start()

    threading.Thread(target=_keep_backing_up, args=[data], daemon=True).start()
    _serve(options, ready)


def hosted(options: Namespace) -> None:
    try:
        if _needs_migrating():
            sys.exit("The database is behind this version. Run `manage.py migrate` first.")
    except DatabaseError as problem:
        sys.exit(f"Can't reach the database at DATABASE_URL: {problem}")
    _serve(options, lambda port: print(f"Serving on {options.host}:{port}", flush=True))
