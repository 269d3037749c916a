"""`play`: one process takes the data folder, opens the game in it, and serves it."""

import gc
import signal
import sqlite3
import sys
from argparse import Namespace
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError
from filelock import FileLock, Timeout

from encounters import play
from encounters.access import links, seats
from encounters.library import demo
from encounters.play import store
from talesandtails.settings import folder
from talesandtails.web import network

from . import (
    advice,
    awake,
    backups,
    guest_list,
    guest_list_sync,
    launch,
    opening,
    ports,
    schema,
    search,
    terminal,
)
from .backing_up import BackingUp
from .user import Command, Surroundings

SHUT_OUT = f"""{folder.SECRET} is new, so only the Narrator link below gets in.
Every browser is signed out, and every password is removed.
Any other narrator's account is switched off in the admin site, with its parties kept.
Every party has new codes, so its tablets and TV have to join again."""


def _take(data: Path) -> FileLock:
    """The system lets go of the lock when the process ends, however it ends."""
    lock = FileLock(data / folder.LOCK, mode=0o600)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        sys.exit(
            f"Tales & Tails is already running with the game in {data}.\n"
            "Stop that one with Ctrl-C first, or choose another folder with --data."
        )
    except (OSError, NotImplementedError) as problem:
        sys.exit(f"Can't lock the data folder {data}: {problem}.\nChoose another with --data.")
    return lock


def _open_database(data: Path, options: Namespace, command: Command) -> None:
    game, known = opening.open_folder(data, options, command)
    if game is None or schema.is_older(game):
        if game and game.migrations:
            backups.make_before_upgrade(data, game)
        launch.settle_the_collector()
        call_command("migrate", verbosity=0)
        gc.collect()
    if game is None and (known := guest_list.noted(data)):
        guest_list.impose(known, data / folder.DATABASE)
    if known:
        guest_list_sync.let_back_in(known)
    if (data / folder.NEW_SECRET).exists():
        guest_list_sync.shut_everyone_out(data)
        print(SHUT_OUT)
    for party in guest_list_sync.replace_shut_codes():
        print(f"{party.name} has new codes, so its tablets and TV have to join again.")
    narrator = seats.owner()
    if options.demo:
        demo.add_once(narrator)
    play.forget_connections()


def _stop_with_the_terminal() -> None:
    # Under nohup, the user has asked for the opposite.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _play(data: Path, options: Namespace, command: Command, own: Surroundings) -> None:
    try:
        _open_database(data, options, command)
        party = store.played_last(seats.owner())
    except (OSError, sqlite3.Error, DatabaseError) as problem:
        sys.exit(
            f"Can't open the database in {data}: {problem}.\n"
            f"If the disk is full, free some space. {advice.ways_back(data, command)}"
        )

    def ready(port: int) -> None:
        network.listening_on(port)
        direct = network.direct_origin()
        origin = options.public_url or direct
        print(f"Narrator: {links.owner(origin)}")
        if party:
            print(f"Players: {links.join(origin, party.code)}")
            print(f"Table: {links.join(origin, party.table_code)}")
            print(terminal.qr_code(links.to_scan(origin, party.code)))
        if options.public_url:
            print(f"Narrator, at home: {links.owner(direct)}")
            if party:
                print(f"Players, at home: {links.join(direct, party.code)}")
        print("Keep the narrator's link to yourself. Ctrl-C stops the game.", flush=True)
        if not options.no_browser:
            # Loopback keeps working when the Wi-Fi changes.
            here = f"http://{ports.LOOPBACK}:{port}" if options.host == "0.0.0.0" else direct
            own.open_browser(links.owner(here))

    guest_list_sync.watch(data)
    _stop_with_the_terminal()
    with BackingUp(data, command).keeping(), awake.while_screens_are_connected():
        launch.serve(options, ready)
        # An impatient second Ctrl-C must not cost the evening's backup.
        for name in (signal.SIGINT, signal.SIGTERM):
            signal.signal(name, signal.SIG_IGN)


def run(options: Namespace, command: Command, own: Surroundings) -> None:
    data = settings.DATA_FOLDER
    terminal.prepare()
    if options.restore == "list":
        search.note(data)
        print(advice.listing(data))
        return
    lock = _take(data)
    try:
        ports.require_free(options.host, options.port)
        _play(data, options, command, own)
    finally:
        lock.release()
