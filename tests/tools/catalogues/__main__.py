"""With no arguments, every language. A code such as `it` or `pt_BR` starts a new one."""

import os
import sys

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from encounters.tales import deck, shelf  # noqa: E402

from . import checks, files  # noqa: E402

for script in shelf.FOLDER.glob("*/tale.json"):
    files.retire_lost_passages(script.parent)
files.retire_lost_passages(deck.CARDS)
found = []
for folder, template in files.templates().items():
    for language in sys.argv[1:] or files.languages():
        files.bring_up_to_date(language, folder, template)
        faults = checks.faults(files.read(language, folder), template)
        found += [f"{folder.parent.name}, {language}: {fault}" for fault in faults]
print(*found, f"{len(found)} to put right.", sep="\n")
sys.exit(bool(found))
