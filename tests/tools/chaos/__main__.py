import argparse
import sys
import tempfile
from pathlib import Path

from . import __doc__ as description
from . import run, safeguards


def main():
    parser = argparse.ArgumentParser(prog="scripts/chaos", description=description)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moves", type=int, default=2000)
    parser.add_argument("--kills", type=int, default=20)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--hosted", action="store_true", help="PostgreSQL, Redis and two processes")
    mode.add_argument(
        "--sabotage", action="store_true", help="break each safeguard in a scratch copy"
    )
    options = parser.parse_args()
    size = (options.seed, options.moves, options.kills)
    with tempfile.TemporaryDirectory() as scratch:
        if not options.sabotage:
            report = (run.hosted if options.hosted else run.at_home)(Path(scratch), *size)
            print(f"{report.counts}\nFaults: {report.faults or 'none'}")
            return bool(report.faults)
        unnoticed = 0
        for number, name in enumerate(safeguards.SAFEGUARDS):
            root = safeguards.copy_without(name, Path(scratch, f"copy-{number}"))
            faults = run.at_home(Path(scratch, f"run-{number}"), *size, root=root).faults
            print(f"Without {name}: {faults or 'NOT NOTICED'}", flush=True)
            unnoticed += not faults
        return bool(unnoticed)


sys.exit(main())
