"""Each way of installing that we document gives a game that plays."""

import re
import subprocess

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.test_adventure import play_the_first_night
from tests.harness import pins
from tests.harness.family import Family, launch
from tests.harness.remote import Narrator
from tests.harness.server import ROOT, Home
from tests.harness.site import Site

from .computer import (
    MACS,
    check_plays,
    environment,
    installed,
    make_a_move,
    pinned,
    python_of,
)

pytestmark = pytest.mark.installs
OLDEST, *_, NEWEST = pins.allowed_pythons()
LOWEST = ["--resolution", "lowest-direct", "-r", ROOT / "requirements.txt"]


def test_a_fresh_clone_plays_the_first_night_by_the_readmes_command(clone, terminal, tmp_path):
    command = re.search(r"```sh\n(.*)\n```", (clone / "README.md").read_text("utf-8"))[1]
    home = Home(tmp_path, program=command.split(), cwd=clone, env=terminal)
    with home, sync_playwright() as playwright, launch(playwright) as browser:
        family = Family(browser, home)
        play_the_first_night(family)
    assert family.errors == [] and "Traceback" not in home.output
    assert python_of(clone / ".venv") == pins.usual_python()
    assert installed(clone / ".venv") == pins.versions(pinned(pins.usual_python()))

    home.env = terminal | {"UV_OFFLINE": "1"}
    check_plays(home)


def test_scripts_play_gives_the_same_versions_and_follows_a_new_pin(clone, terminal, tmp_path):
    # Installing is the slow part, and pip is slower than a server is given to start.
    ask = {"args": ["scripts/play", "--version"], "cwd": clone, "env": terminal, "check": True}
    subprocess.run(**ask)
    assert python_of(clone / ".venv") == pins.usual_python()
    assert installed(clone / ".venv") == pins.versions(pinned(pins.usual_python()))
    offline = terminal | {"PIP_NO_INDEX": "1"}
    home = Home(tmp_path, program=["scripts/play"], cwd=clone, env=offline)
    check_plays(home)
    assert "Installing" not in home.output

    (clone / "pins.txt").write_text(re.sub("segno==.*", "segno==1.6.1", pins.PINS.read_text()))
    subprocess.run(**ask)
    assert "segno==1.6.1" in installed(clone / ".venv")


def test_pip_installs_the_folder(clone, tmp_path):
    venv = tmp_path / "venv"
    environment(venv, OLDEST, "pip", *pinned(OLDEST))
    subprocess.run([venv / "bin/pip", "install", "--quiet", "."], cwd=clone, check=True)
    check_plays(Home(tmp_path, program=[venv / "bin/talesandtails"], cwd=tmp_path))


def test_uv_installs_from_a_git_address_and_upgrades_from_a_package(clone, terminal, tmp_path):
    tools, programs = tmp_path / "tools", tmp_path / "programs"
    env = terminal | {"UV_TOOL_DIR": str(tools), "UV_TOOL_BIN_DIR": str(programs)}
    guide = (clone / "docs/installing.md").read_text("utf-8")
    home = Home(tmp_path, program=[programs / "talesandtails"], cwd=tmp_path)

    def install(placeholder, source, *flags):
        words = re.search(rf"`uv (tool install [^`]*){re.escape(placeholder)}`", guide)[1].split()
        pins.uv(*words, source, *flags, cwd=tmp_path, env=env)

    git = ["git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--message", "A release"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    install("git+ADDRESS", f"git+{clone.as_uri()}")
    check_plays(home)

    (clone / "talesandtails/__init__.py").write_text('__version__ = "99.0.0"\n')
    pins.uv("build", "--wheel", cwd=clone, env=env)
    install("FILE", *clone.glob("dist/*.whl"), "-c", pins.PINS)
    venv = tools / "talesandtails"
    assert "99.0.0" in subprocess.check_output([programs / "talesandtails", "--version"], text=True)
    assert installed(venv, "--exclude", "talesandtails") == pins.versions(pinned(python_of(venv)))
    with home:
        assert "The Newcomers" in Narrator(home.origin).enter(home.link("Narrator")).request(
            "/parties/"
        )


def check_plays_with(tmp_path, version, *install):
    there = environment(tmp_path / "venv", version, *install)
    check_plays(Home(tmp_path, program=[there, "-m", "talesandtails"]))


def test_it_plays_on_the_oldest_python_with_the_lowest_versions(tmp_path):
    check_plays_with(tmp_path, OLDEST, *LOWEST)


def test_it_plays_on_the_newest_python(tmp_path):
    check_plays_with(tmp_path, NEWEST, *pinned(NEWEST))


@pytest.mark.parametrize("mac", MACS)
def test_it_plays_with_the_versions_that_a_mac_gets(tmp_path, mac):
    version = pins.usual_python()
    check_plays_with(tmp_path, version, *pinned(version, "--python-platform", mac))


@pytest.mark.hosted
def test_a_site_plays_on_the_oldest_python_with_the_lowest_versions(tmp_path):
    hosting = ["-r", ROOT / "requirements-hosting.txt"]
    with Site(tmp_path, environment(tmp_path / "venv", OLDEST, *LOWEST, *hosting)) as site:
        site.add_admin("ada")
        make_a_move(site.sign_in("ada"))
