"""Starting it, its QR code, and keeping awake."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
import segno
import wakepy

from encounters.live.hub import hub
from talesandtails import __version__
from talesandtails.program import awake, cli, terminal, user
from tests.harness.remote import Remote
from tests.harness.server import ROOT, Home, clean_env, wait_for

from .household import DATABASE, refusal

MODULE = [sys.executable, "-m", "talesandtails"]
PUBLIC = ("--public-url", "https://Tales.Example.org:443/")


def test_it_runs_as_a_module_and_says_its_version(tmp_path):
    said = subprocess.check_output([*MODULE, "--version"], cwd=ROOT, env=clean_env(), text=True)
    assert said == f"Tales & Tails {__version__}\n"
    assert f"\n## {__version__}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")
    with Home(tmp_path, "--demo", program=MODULE) as server:
        assert "Mira" in Remote(server.origin).request(server.link("Narrator"))
    (server.data / DATABASE).unlink()
    assert " -m talesandtails --data " in refusal(server)


def test_advice_under_uv_goes_through_uv(monkeypatch):
    monkeypatch.setattr(sys, "argv", [".venv/bin/talesandtails"])
    monkeypatch.setenv("UV_RUN_RECURSION_DEPTH", "1")
    assert user.program() == ["uv", "run", "talesandtails"]


def test_the_qr_code_brings_its_own_black_and_white():
    link, dark = "http://192.168.1.5:8000/join/?code=CDFHJK", []
    for line in terminal.qr_code(link).splitlines():
        blocks = re.fullmatch(r"\x1b\[38;5;231;48;5;16m([ ▀▄█]+)\x1b\[0m", line)[1]
        dark += [[one not in "▀█" for one in blocks], [one not in "▄█" for one in blocks]]
    modules = [list(map(bool, row)) for row in segno.make(link, micro=False).matrix_iter(border=4)]
    assert dark[: len(modules)] == modules


@pytest.fixture
def quick_looks(monkeypatch):
    monkeypatch.setattr(awake, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(hub, "rooms", {})
    monkeypatch.setattr(hub, "polled_at", float("-inf"))


@pytest.mark.parametrize("mode", ["running", "presenting"])
def test_the_computer_and_its_display_stay_on_only_while_screens_are_connected(
    evening, quick_looks, monkeypatch, mode
):
    held = []

    @contextmanager
    def holding(**_):
        held.append(True)
        yield
        held.append(False)

    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")  # for the other mode
    monkeypatch.setattr(wakepy.keep, mode, holding)
    with awake.while_screens_are_connected():
        hub.rooms["a party"] = None
        wait_for(lambda: held == [True])
        hub.rooms.clear()
        wait_for(lambda: held == [True, False])
        evening.page(path="poll/")
        wait_for(lambda: held == [True, False, True])
    assert held == [True, False, True, False]


def test_it_carries_on_where_the_computer_cannot_be_kept_awake(quick_looks, monkeypatch, caplog):
    tried, running = threading.Event(), wakepy.keep.running
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    monkeypatch.setattr(wakepy.keep, "running", lambda **how: tried.set() or running(**how))
    hub.rooms["a party"] = None
    with awake.while_screens_are_connected():
        assert tried.wait(10)
    assert "kept awake" not in caplog.text


@pytest.mark.parametrize(
    "flags",
    [
        *[
            ["--public-url", url]
            for url in ("http://a.org", "a.org", "https://a.org/b", "https://a:x")
        ],
        [*PUBLIC, "--proxy", "my-router"],
        ["--proxy", "127.0.0.1"],
    ],
)
def test_a_wrong_address_is_refused_by_its_flag(flags, capsys):
    with pytest.raises(SystemExit):
        cli.play(flags)
    assert flags[-2] in capsys.readouterr().err.splitlines()[-1]
