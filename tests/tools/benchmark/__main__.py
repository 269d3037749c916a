import argparse
import tempfile
from pathlib import Path

from . import (
    figures,
    hosted,
    in_browser,
    largest_import,
    long_campaign,
    on_server,
    on_the_tv,
    photos,
    weights,
)

parser = argparse.ArgumentParser(
    prog="scripts/benchmark", description="See docs/developers/performance.md."
)
parser.add_argument(
    "--hosted", action="store_true", help="200 tables on PostgreSQL, Redis and nginx"
)
parser.add_argument("--quick", action="store_true", help="fewer samples, for a rough look")
options = parser.parse_args()

figures.heading()
at_home = [in_browser, on_the_tv, weights, on_server, long_campaign, largest_import, photos]
for part in [hosted] if options.hosted else at_home:
    with tempfile.TemporaryDirectory() as scratch:
        part.run(Path(scratch), options.quick)
