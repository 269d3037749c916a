"""A family's computer: its Pythons, what is installed on it, and whether the game works there."""

import asyncio
import subprocess
from functools import cache

from filelock import FileLock

from tests.harness import pins, sockets
from tests.harness.remote import Narrator, child
from tests.harness.server import ROOT

# The systems that docs/installing.md names, as uv calls them.
MACS = ["aarch64-apple-darwin", "x86_64-apple-darwin"]
SYSTEMS = [
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    *MACS,
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]


@cache
def python(version):
    with FileLock(ROOT / ".pythons/lock"):  # another test may be halfway through fetching it
        return subprocess.check_output([ROOT / "scripts/python", version], text=True).strip()


def environment(folder, version, *install):
    """Returns the Python of a new virtual environment."""
    pins.uv("venv", "--no-project", "--python", python(version), folder)
    pins.uv("pip", "install", "--no-config", "--python", folder, *install)
    return folder / "bin/python"


def python_of(venv):
    code = "import sys; print(*sys.version_info[:2], sep='.')"
    return subprocess.check_output([venv / "bin/python", "-c", code], text=True).strip()


def installed(venv, *flags):
    frozen = pins.lines(pins.uv("pip", "freeze", "--exclude-editable", "--python", venv, *flags))
    return pins.versions(pin for pin in frozen if not pin.startswith("pip=="))


def pinned(version, *flags):
    """What play needs on this computer, or on the one that the flags describe."""
    needed = pins.listed("requirements.txt")
    return pins.resolve(needed, "--constraints", pins.PINS, "--python-version", version, *flags)


def make_a_move(narrator):
    """The narrator's tap reaches a child's tablet."""
    narrator.new_party("The Newcomers", "Pip")
    tablet = child(narrator, "Pip")

    async def play():
        async with sockets.client() as session:
            socket = await sockets.connect(session, tablet, narrator.party, "hero")
            await sockets.until(socket, "Pip")
            narrator.tap("damage", who="Pip", amount=3)
            return await sockets.until(socket, "3 damage")

    assert 'aria-valuenow="17"' in asyncio.run(play())


def check_plays(home):
    with home:
        make_a_move(Narrator(home.origin).enter(home.link("Narrator")))
    assert "Traceback" not in home.output and "Warning" not in home.output
