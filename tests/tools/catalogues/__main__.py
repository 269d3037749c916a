"""With no arguments, every language. A code such as `it` or `pt_BR` starts a new one."""

import os
import sys

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from . import checks, files  # noqa: E402

found = []
for language in sys.argv[1:] or files.languages():
    files.bring_up_to_date(language)
    found += [f"{language}: {fault}" for fault in checks.faults(files.read(language))]
print(*found, f"{len(found)} to put right.", sep="\n")
sys.exit(bool(found))
