"""Running the real program as a parent does, and the mishaps that befall its files."""

import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.harness.remote import Narrator, Remote
from tests.harness.server import ROOT

DATABASE = "talesandtails.sqlite3"
RELEASED = ROOT / "tests/releases/format-1" / DATABASE


def enter(server):
    return Narrator(server.origin).enter(server.link("Narrator"))


def refusal(server):
    """What this start printed as it stopped."""
    before = len(server.output)
    try:
        with pytest.raises(RuntimeError):
            server.start()
    finally:
        server.kill()
    assert server.process.returncode == 1 and "Traceback" not in server.output
    return server.output[before:]


def run(server, *flags):
    command = [*server.command, *flags]
    return subprocess.run(command, env=server.env, capture_output=True, text=True, timeout=30)


def start_with(server, *flags):
    usual = server.command
    server.command = [*usual, *map(str, flags)]
    try:
        return server.start()
    finally:
        server.command = usual


def obey(server, words, flag):
    """Start the game with the command that a message gave."""
    usual = server.command
    flags = re.search(rf"^  .*play (--data .* {flag}.*)$", words, re.MULTILINE)[1]
    # Not by scripts/play, which may install things.
    server.command = [*usual[: usual.index("--host")], *shlex.split(flags)]
    assert server.command[server.command.index("--host") + 1] == "127.0.0.1"
    try:
        return server.start()
    finally:
        server.command = usual


def shell(server, code):
    env = server.env | {"TALESANDTAILS_DATA": str(server.data)}
    command = [sys.executable, ROOT / "manage.py", "shell", "-v0", "-c", code]
    return subprocess.check_output(command, env=env, text=True)


def query(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def sql(server, statement):
    return query(server.data / DATABASE, statement)


def hp(narrator, name):
    return next(
        one["hp"] for one in narrator.export()["table"]["combatants"] if one["name"] == name
    )


def overwrite(path, offset, junk):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(junk)


def zero_a_page(path, table="encounters_logentry"):
    query(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    ((page,),) = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    overwrite(path, (page - 1) * 4096, bytes(4096))


def remove(data):
    for path in data.glob(f"{DATABASE}*"):
        path.unlink()


def is_in(device, page):
    device.request(page)
    return device.status == 200 and device.path == page


def set_password(narrator, password):
    narrator.request("/password/")
    narrator.request("/password/", {"new_password1": password, "new_password2": password})
    assert "Your password is saved" in narrator.body


def signs_in(server, password, name=""):
    browser = Remote(server.origin)
    browser.request("/sign-in/")
    browser.request("/sign-in/", {"username": name, "password": password})
    return is_in(browser, "/parties/")
