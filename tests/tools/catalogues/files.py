"""A language's two files, in the game and in each tale: one that is written, and one compiled."""

import io
import json

from babel.messages import Catalog, mofile, pofile
from django.conf import settings

from encounters.tales import deck, shelf

from . import english

FOLDER = settings.LOCALE_PATHS[0]


def languages():
    return sorted(path.parts[-3] for path in FOLDER.glob("*/LC_MESSAGES/django.po"))


def templates():
    """Each folder of catalogues, with the English that they have to translate."""
    tales = (shelf.read(path.parent) for path in sorted(shelf.FOLDER.glob("*/tale.json")))
    of_tales = {shelf.FOLDER / tale.id / "locale": english.of_a_tale(tale) for tale in tales}
    of_the_deck = {deck.CARDS / "locale": english.of_the_deck(deck.read(deck.CARDS))}
    return {FOLDER: english.template(), **of_tales, **of_the_deck}


def written(language, folder=FOLDER):
    return folder / language / "LC_MESSAGES/django.po"


def read(language, folder=FOLDER):
    if not written(language, folder).exists():
        about = {"project": "Tales & Tails", "version": "", "msgid_bugs_address": "none"}
        people = {"last_translator": "none", "language_team": "none", "header_comment": ""}
        return Catalog(language, fuzzy=False, **about, **people)
    with written(language, folder).open("rb") as file:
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


def bring_up_to_date(language, folder, template):
    """Where the English has changed, the old translation stays, marked fuzzy."""
    catalogue = read(language, folder)
    by_id = {message.context: message for message in catalogue if "/" in (message.context or "")}
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        # A passage keeps its own translation, however it is rewritten, and gets no other's.
        if "/" in (message.context or ""):
            old = by_id.get(message.context)
            message.string, message.previous_id = old.string if old else "", []
            is_stale = bool(old and old.string and (old.fuzzy or old.id != message.id))
            message.flags = (message.flags - {"fuzzy"}) | ({"fuzzy"} if is_stale else set())
    save(catalogue, written(language, folder))


def retire_lost_passages(folder):
    """Families' books tell them still, so whatever was once translated stays on the shelf."""
    known = (deck if folder == deck.CARDS else shelf).read(folder).english
    lost = {
        message.context: message.id
        for language in languages()
        for message in read(language, folder / "locale")
        if message.id and message.context not in known
    }
    if lost:
        retired = json.dumps(shelf.retired(folder) | lost, indent=1, ensure_ascii=False)
        (folder / "retired.json").write_text(retired + "\n", "utf-8")
