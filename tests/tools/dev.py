"""The development loop: `play` with debug pages, restarted whenever a source file changes."""

import os
import shlex
import sys

import watchfiles

from tests.harness.server import ROOT

SOURCES = [ROOT / name for name in ("talesandtails", "encounters", "heroes", "templates", "static")]


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "talesandtails.settings.dev"
    # Never the family's own data folder, and never the home network: debug pages show secrets.
    usual = ["--demo", "--no-browser", "--host", "127.0.0.1", "--data", str(ROOT / ".dev")]
    command = shlex.join([sys.executable, str(ROOT / "manage.py"), "play", *usual, *sys.argv[1:]])
    watchfiles.run_process(*SOURCES, target=command, target_type="command")


if __name__ == "__main__":
    main()
