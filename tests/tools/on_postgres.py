"""Runs pytest, with the given arguments, on a throwaway PostgreSQL."""

import os
import subprocess
import sys

from tests.harness.site import postgres

if __name__ == "__main__":
    with postgres() as url:
        command = [sys.executable, "-m", "pytest", *sys.argv[1:]]
        sys.exit(subprocess.run(command, env=os.environ | {"TEST_DATABASE_URL": url}).returncode)
