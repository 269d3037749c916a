"""Chooses the version of everything that we install, and writes it where pip and uv look."""

import argparse
import json
import re

from tests.harness import pins

HEADING = """\
# The version of everything that we install, as CI tests it. scripts/pins writes this file.
# What we need is in requirements*.txt.
"""


def choose(requirements, *flags):
    everywhere = ["--universal", "--python-version", pins.allowed_pythons()[0]]
    return pins.resolve(requirements, *everywhere, "--fork-strategy", "fewest", *flags)


def tell_uv(setting, requirements):
    """`uv run` reads its constraints only from pyproject.toml."""
    chosen = choose(requirements, "--constraints", pins.PINS)
    block = "".join(f"    {json.dumps(pin)},\n" for pin in chosen)
    text, found = re.subn(
        rf"(?ms)^({setting} = \[\n).*?^\]$", rf"\1{block}]", pins.PYPROJECT.read_text()
    )
    assert found == 1, f"pyproject.toml has no list called {setting}"
    pins.PYPROJECT.write_text(text)


def main():
    parser = argparse.ArgumentParser(prog="scripts/pins", description=__doc__)
    parser.add_argument("--keep", action="store_true", help="move no pin that still fits")
    # uv prefers the versions that are already in the file that it writes.
    flags = ["--output-file", pins.PINS, *([] if parser.parse_args().keep else ["--upgrade"])]
    running = pins.listed("requirements.txt", "requirements-hosting.txt")
    building = pins.build_requirements()
    chosen = choose([*running, *building, *pins.listed("requirements-dev.txt")], *flags)
    pins.PINS.write_text(HEADING + "".join(f"{pin}\n" for pin in chosen))
    tell_uv("constraint-dependencies", running)
    tell_uv("build-constraint-dependencies", building)


if __name__ == "__main__":
    main()
