"""Asking uv which versions a computer would get."""

import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .server import ROOT

PINS = ROOT / "pins.txt"
UV = Path(sys.executable).with_name("uv")
PYPROJECT = ROOT / "pyproject.toml"


def project():
    return tomllib.loads(PYPROJECT.read_text())


def allowed_pythons():
    """Oldest first."""
    allowed = Requirement(f"python{project()['project']['requires-python']}").specifier
    return list(allowed.filter(f"3.{minor}" for minor in range(100)))


def usual_python():
    return (ROOT / ".python-versions").read_text().split()[0]


def build_requirements():
    # hatchling asks for editables itself, when `uv run` installs the checkout.
    return [*project()["build-system"]["requires"], "editables"]


def uv(*words, **options):
    done = subprocess.run([UV, *words], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def lines(text):
    return [line for line in text.splitlines() if line.strip() and line.strip()[0] != "#"]


def resolve(requirements, *flags):
    """Lines such as `django==5.2.20`, for the requirements and all that they need."""
    plain = ["--no-config", "--no-header", "--no-annotate"]
    return lines(uv("pip", "compile", "-", *plain, *flags, input="\n".join(requirements)))


def listed(*names):
    return [line for name in names for line in lines((ROOT / name).read_text())]


def versions(pins):
    """The same without markers, which can be written in many ways."""
    return {f"{canonicalize_name(pin.name)}{pin.specifier}" for pin in map(Requirement, pins)}
