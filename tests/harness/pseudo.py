"""A made-up language that is English in Cyrillic letters, so that any Latin word is unmarked."""

import re
import string
from pathlib import Path

import django
from babel.messages import Catalog, pofile

from tests.tools.catalogues import files

CODE = "qaa"  # kept for private use
LETTERS = {
    ord(one): 0x430 + at % 26 - 32 * (at > 25) for at, one in enumerate(string.ascii_letters)
}
PLACE = re.compile(r"(\{[^}]*\}|%(?:\(\w+\))?[.\d]*[sdrf]|<[^>]+>|&\w+;)")
READ_OUT = ("aria-label", "aria-valuetext", "title", "placeholder", "data-say", "data-title")
# Codes, addresses, key caps and these names are the same in any language.
EVERYWHERE = re.compile(
    r"Tales & Tails|testserver|laptop\.local|\{\w+\}|English|Deutsch|Español|Français|Qaa"
)


def say(words):
    parts = PLACE.split(re.sub(r"\{who:[^}]*\}", "their", words))
    return "".join(part if at % 2 else part.translate(LETTERS) for at, part in enumerate(parts))


def unmarked(text):
    return set(re.findall(r"\b[A-Za-z][a-z]+", EVERYWHERE.sub("", text)))


def write(folder):
    """Django brings its own words for a real language, so here they are added too."""
    sources = [*files.templates().values()]
    for path in Path(django.__file__).parent.glob("**/locale/en/LC_MESSAGES/django.po"):
        with path.open("rb") as file:
            sources.append(pofile.read_po(file))
    catalogue = Catalog("en", fuzzy=False)
    for message in (one for source in sources for one in source if one.id):
        words = tuple(map(say, message.id)) if message.pluralizable else say(message.id)
        catalogue[message.id] = message.clone()
        catalogue.get(message.id, message.context).string = words
    files.save(catalogue, files.written(CODE, folder))
