import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.harness import pins
from tests.harness.server import ROOT, clean_env

from .computer import python


@pytest.fixture
def clone(tmp_path):
    """What a family downloads, with any changes that are not yet committed."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    clone = tmp_path / "Tales and Tails"
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    return clone


@pytest.fixture
def terminal(tmp_path):
    """The environment of a computer that has uv and several Pythons, with the wrong one first."""
    programs, newest = tmp_path / "bin", pins.allowed_pythons()[-1]
    programs.mkdir()
    (programs / "uv").symlink_to(pins.UV)
    (programs / "python3").symlink_to(python(newest))
    for version in {newest, pins.usual_python()}:
        (programs / f"python{version}").symlink_to(python(version))
    path = os.pathsep.join([str(programs), str(Path(shutil.which("cmp")).parent)])
    env = clean_env(PATH=path, UV_PYTHON_DOWNLOADS="never")
    return {k: v for k, v in env.items() if k not in ("VIRTUAL_ENV", "TALESANDTAILS_VENV")}
