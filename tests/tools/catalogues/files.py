"""A language's two files: the one that is written, and the one that the game reads."""

import io

from babel.messages import Catalog, mofile, pofile
from django.conf import settings

from . import english

FOLDER = settings.LOCALE_PATHS[0]


def languages():
    return sorted(path.parts[-3] for path in FOLDER.glob("*/LC_MESSAGES/django.po"))


def written(language, folder=FOLDER):
    return folder / language / "LC_MESSAGES/django.po"


def read(language):
    if not written(language).exists():
        about = {"project": "Tales & Tails", "version": "", "msgid_bugs_address": "none"}
        people = {"last_translator": "none", "language_team": "none", "header_comment": ""}
        return Catalog(language, fuzzy=False, **about, **people)
    with written(language).open("rb") as file:
        return pofile.read_po(file, language, abort_invalid=True)


def compiled(catalogue):
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def save(catalogue, path):
    catalogue.version, catalogue.revision_date = "", catalogue.creation_date
    for message in catalogue:
        # gettext's own tools would take {who:he|she|they} for a mistake.
        message.flags.discard("python-brace-format")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    with path.open("rb") as file:
        path.with_suffix(".mo").write_bytes(compiled(pofile.read_po(file)))


def bring_up_to_date(language):
    """Where the English has changed, the old translation stays, marked fuzzy."""
    catalogue = read(language)
    catalogue.update(english.template(), update_creation_date=False)
    save(catalogue, written(language))
