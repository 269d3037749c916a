import argparse
import tempfile
from pathlib import Path

from . import figures, hosted, in_browser, largest_import, long_campaign, on_server, weights

parser = argparse.ArgumentParser(
    prog="scripts/benchmark", description="See docs/developers/performance.md."
)
parser.add_argument(
    "--hosted", action="store_true", help="200 tables on PostgreSQL, Redis and nginx"
)
parser.add_argument("--quick", action="store_true", help="fewer samples, for a rough look")
options = parser.parse_args()

figures.heading()
for part in (
    [hosted] if options.hosted else [in_browser, weights, on_server, long_campaign, largest_import]
):
    with tempfile.TemporaryDirectory() as scratch:
        part.run(Path(scratch), options.quick)
