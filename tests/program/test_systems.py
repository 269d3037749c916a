"""What differs from one computer to the next. Windows and macOS are played by stand-ins."""

import errno
import fcntl
import os
import shutil
import socket
import sys

import platformdirs
import pytest

from talesandtails.program import ports, user
from talesandtails.settings import disk, folder
from talesandtails.web import network
from tests.harness.server import ROOT, Home, clean_env, wait_for

from .household import shell

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64__qbz5n2kfra8p0"
ORDINARY = r"C:\Python312"
PACKAGED = "Packages/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0/LocalCache/Local"


def test_the_database_asks_a_mac_to_flush_its_drive(tmp_path):
    code = "from django.db import connection as c; print(*c.cursor().execute('PRAGMA fullfsync'))"
    assert shell(Home(tmp_path), code) == "(1,)\n"


def test_a_mac_flushes_its_drive_before_a_file_gets_its_name(tmp_path, monkeypatch):
    path, flushes = tmp_path / "backup", []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, how: flushes.append((how, path.exists())))
    disk.write(path, "safe")
    assert flushes == [(51, False), (51, True)] and path.read_text() == "safe"


@pytest.fixture
def windows(tmp_path, monkeypatch):
    """Starts the game under a given Python. Its `local` is AppData/Local."""

    def start(python):
        monkeypatch.setattr(sys, "base_prefix", python)
        return folder.location(), folder.prepare(folder.location())

    start.local = tmp_path / "AppData/Local"
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(platformdirs, "user_data_dir", lambda name, _: start.local / name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv(folder.VARIABLE)
    return start


def test_a_new_game_outlives_the_stores_python(windows):
    data, key = windows(STORE)
    assert windows.local not in data.parents
    assert windows(ORDINARY) == (data, key)


@pytest.mark.parametrize(
    ("python", "place"), [(STORE, ""), (STORE, PACKAGED), (ORDINARY, PACKAGED)]
)
def test_an_earlier_game_is_brought_out_of_the_stores_python(windows, python, place):
    earlier = windows.local / place / "talesandtails"
    (earlier / "backups").mkdir(parents=True)
    files = [folder.SECRET, folder.DATABASE, f"{folder.DATABASE}-wal", "backups/backup-1.sqlite3"]
    for name in files:
        (earlier / name).write_text(name)
    data, key = windows(python)
    shutil.rmtree(windows.local)
    assert key == folder.SECRET and [(data / name).read_text() for name in files] == files
    assert windows(ORDINARY) == (data, key)


def test_an_ordinary_python_keeps_the_usual_folder(windows):
    assert [windows(ORDINARY)[0] for _ in range(2)] == [windows.local / "talesandtails"] * 2


@pytest.mark.parametrize("held", ["127.0.0.1", "127.0.0.2"])
def test_a_program_on_an_address_in_our_links_is_noticed(monkeypatch, held):
    real = socket.create_server

    def as_on_windows(address, **options):
        """Listening everywhere works, whoever holds one address."""
        return socket.socket() if address[0] == "0.0.0.0" else real(address, **options)

    monkeypatch.setattr(socket, "create_server", as_on_windows)
    monkeypatch.setattr(network, "reachable_host", lambda: "127.0.0.2")
    with real((held, 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(
            SystemExit, match=f"{held}, port {port}: {os.strerror(errno.EADDRINUSE)}"
        ):
            ports.require_free("0.0.0.0", port)
    ports.require_free("0.0.0.0", port)


@pytest.mark.parametrize("zone", ["PST8", None])
def test_the_browser_gets_the_users_own_time_zone_and_umask(tmp_path, zone):
    browser, seen = tmp_path / "browser", tmp_path / "seen"
    browser.write_text(f'#!/bin/sh\necho "${{TZ-None}} $(umask) $1" > {seen}\n')
    browser.chmod(0o700)
    env = clean_env(BROWSER=str(browser), TZ=zone)
    server = Home(tmp_path, env={k: v for k, v in env.items() if v is not None}, umask=0o027)
    server.command.remove("--no-browser")
    with server:
        wait_for(lambda: seen.exists() and seen.read_text())
    assert seen.read_text().split() == [str(zone), "0027", server.link("Narrator")]


def test_messages_give_the_command_that_the_user_ran(tmp_path, monkeypatch):
    def program(script):
        monkeypatch.setattr(sys, "argv", [str(script)])
        return user.program()

    installed = tmp_path / "talesandtails"
    installed.touch(0o700)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(sys, "orig_argv", ["python3"])
    assert program(installed) == [str(installed)]
    monkeypatch.setenv("PATH", str(tmp_path))
    assert program(installed) == ["talesandtails"]

    assert "installed-requirements.txt" in (ROOT / "scripts/play").read_text()
    (tmp_path / "installed-requirements.txt").touch()
    monkeypatch.chdir(ROOT)
    monkeypatch.delenv("TALESANDTAILS_VENV", raising=False)
    assert program(ROOT / "manage.py") == ["python3", str(ROOT / "manage.py"), "play"]
    monkeypatch.setenv("TALESANDTAILS_VENV", str(tmp_path))
    assert program("manage.py") == ["python3", "manage.py", "play"]
    assert program(ROOT / "manage.py") == ["scripts/play"]
    monkeypatch.chdir(tmp_path)
    assert program(ROOT / "manage.py") == [str(ROOT / "scripts/play")]

    command = user.Command("talesandtails", "--data", "My Games")
    assert command("--again") == "talesandtails --data 'My Games' --again"
    monkeypatch.setattr(sys, "platform", "win32")
    assert command("--again") == 'talesandtails --data "My Games" --again'
