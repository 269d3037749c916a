"""Ways to break the product, to show that the run notices."""

import shutil

from tests.harness.server import ROOT

# A file, our text in it, and what takes its place.
SAFEGUARDS = {
    "one-use keys": (
        "encounters/play/session.py",
        "key or secrets.token_hex(16)",
        "secrets.token_hex(16)",
    ),
    "a lost tap staying lost": (
        "encounters/play/taps/submitting.py",
        "session.keep_receipt(void=True)",
        "pass",
    ),
    "one transaction": (
        "encounters/play/session.py",
        "with transaction.atomic(), ",
        "with ",
    ),
    "the write lock": ("talesandtails/settings/home.py", '"IMMEDIATE"', '"DEFERRED"'),
    "saving before answering": (
        "encounters/play/store/writing.py",
        "if before.get(key) != row",
        "if key not in before",
    ),
    "sending what changed": (
        "encounters/live/swaps.py",
        "elif html != old[id]:",
        "elif False:",
    ),
    "the page's watchdog": ("static/js/watchdog.js", "game.dataset.beat * 2500", "Infinity"),
}


def copy_without(name, folder):
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "docs", "tests"))
    path, ours, broken = SAFEGUARDS[name]
    (folder / path).write_text((folder / path).read_text().replace(ours, broken))
    return folder
