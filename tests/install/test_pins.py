"""Families get the versions that the tests run on, and never have to compile one."""

import re
import subprocess
import sys
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement

from tests.harness import pins
from tests.harness.server import ROOT

from .computer import SYSTEMS


def for_uv(setting):
    return pins.project()["tool"]["uv"][setting]


def test_pins_are_names_and_versions_alone_and_uv_is_told_the_same():
    listed = pins.versions(pins.listed("pins.txt"))
    assert all(re.fullmatch(r"[a-z0-9-]+==[\w.]+", pin) for pin in listed)
    assert "://" not in pins.PINS.read_text() + pins.PYPROJECT.read_text()
    for setting in ("constraint-dependencies", "build-constraint-dependencies"):
        assert set() < pins.versions(for_uv(setting)) <= listed, "Run scripts/pins --keep"


def test_scripts_allow_the_pythons_that_the_package_does():
    def is_allowed(minor):
        code = f"import sys; sys.version_info = (3, {minor}, 1); exec(sys.argv[2])"
        stand_in = f'python() {{ "{sys.executable}" -c "{code}" "$@"; }}'
        script = f"{stand_in}; . scripts/venv.sh; is_allowed python"
        return subprocess.run(["sh", "-c", script], cwd=ROOT).returncode == 0

    assert [f"3.{minor}" for minor in range(9, 20) if is_allowed(minor)] == pins.allowed_pythons()


@pytest.mark.installs
def test_these_tests_run_on_the_pins():
    wanted = [Requirement(pin) for pin in for_uv("constraint-dependencies")]
    here = [pin for pin in wanted if not pin.marker or pin.marker.evaluate()]
    assert here and [pin for pin in here if version(pin.name) not in pin.specifier] == []


@pytest.mark.installs
def test_everything_that_we_install_or_build_with_is_pinned():
    building = pins.build_requirements()
    needed = pins.listed("requirements.txt", "requirements-hosting.txt", "requirements-dev.txt")
    everywhere = ["--universal", "--python-version", pins.allowed_pythons()[0], "-c", pins.PINS]
    for requirements, pinned in (
        ([*needed, *building], pins.listed("pins.txt")),
        (building, for_uv("build-constraint-dependencies")),
    ):
        assert pins.versions(pins.resolve(requirements, *everywhere)) == pins.versions(pinned)


def locked(clone, terminal, *flags):
    """What `uv run` resolves in a fresh clone, for every system at once."""
    return pins.lines(
        pins.uv("export", "--no-hashes", "--no-emit-project", *flags, cwd=clone, env=terminal)
    )


@pytest.mark.installs
@pytest.mark.parametrize("prefer", ["highest", "lowest"])
def test_uv_resolves_the_pins_whatever_else_is_on_offer(clone, terminal, prefer):
    found = locked(clone, terminal, "--all-extras", "--resolution", prefer)
    assert pins.versions(found) == pins.versions(for_uv("constraint-dependencies"))


@pytest.mark.installs
def test_uv_builds_with_the_pinned_tools(clone, terminal):
    """With a pin that is not the newest, as every pin will be one day."""
    project = clone / "pyproject.toml"
    project.write_text(re.sub(r"hatchling==[\d.]+", "hatchling==1.27.0", project.read_text()))
    pins.uv("sync", cwd=clone, env=terminal)
    (wheel,) = clone.glob(".venv/lib/*/site-packages/talesandtails-*/WHEEL")
    assert "Generator: hatchling 1.27.0" in wheel.read_text()


@pytest.mark.installs
@pytest.mark.parametrize("system", SYSTEMS)
def test_what_uv_resolves_has_wheels(clone, terminal, system):
    wanted = [*locked(clone, terminal), *for_uv("build-constraint-dependencies")]
    for python in pins.allowed_pythons():
        there = ["--python-platform", system, "--python-version", python]
        assert pins.versions(pins.resolve(wanted, "--only-binary", ":all:", *there)) <= (
            pins.versions(wanted)
        )
