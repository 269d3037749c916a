"""Every message that a catalogue has to translate."""

import io
import re
from functools import cache

from babel.messages import Catalog, extract
from django.utils.translation.template import templatize

from encounters import limits
from encounters.rules import book
from encounters.rules.troubles.book_conditions import BOOK
from encounters.tales import passages
from encounters.wording import terms
from tests.harness.server import ROOT

KEYWORDS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop")),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ((1, "c"), 2)),
    "ngettext": (1, 2),
    "npgettext": ((1, "c"), 2, 3),
}
ROOM = re.compile(r"At most (\d+) letters")
# A family can edit these words, so their translations have to fit the same fields.
FIELDS = {
    "about": ("About an adventure", limits.NOTES_LENGTH),
    "chapter": ("A chapter's title", limits.TITLE_LENGTH),
    "name": ("A name", limits.TITLE_LENGTH),
    "words": ("Read aloud", limits.WORDS_LENGTH),
    "miss": ("Read aloud when a roll misses", limits.WORDS_LENGTH),
    "recalled": ("Read aloud if the tale remembers something", limits.WORDS_LENGTH),
    "bedtime": ("Read aloud after skipping here at bedtime", limits.WORDS_LENGTH),
    "notes": ("Notes for the narrator", limits.NOTES_LENGTH),
    "quest": ("The quest so far", limits.SENTENCE_LENGTH),
    "cost": ("Follows “On a miss:”", limits.SENTENCE_LENGTH),
    "label": ("The button of a cue", limits.PURPOSE_LENGTH),
    "manner": ("How to play a creature", limits.SENTENCE_LENGTH),
}
OF_A_CREATURE = {
    "name": ("A creature's name", book.NAME_LENGTH - 4),
    "notes": ("Notes on a creature", limits.SENTENCE_LENGTH),
}
OF_A_PLACE = {"name": ("Follows any trouble's name, in a title", 24)}
SHARES = {
    "card": {"name": ("A title, which any place's name follows", 35)},
    "lair": {"words": ("Opens any showdown", 250)},
    "leaving": {"words": ("Opens any homecoming", 250)},
    "friend": OF_A_CREATURE,
    "foe": {**OF_A_CREATURE, "about": ("Read aloud at the showdown", 220)},
    "showdown": dict.fromkeys(("words", "recalled"), ("Read aloud", 520)),
    "home": dict.fromkeys(("words", "recalled"), ("Read aloud", 740)),
}


def _sources():
    for package in ("encounters", "heroes", "talesandtails"):
        for path in sorted((ROOT / package).rglob("*.py")):
            if "migrations" not in path.parts:
                yield path, path.read_text("utf-8")
    for path in sorted((ROOT / "templates").rglob("*.html")):
        yield path, re.sub(r"(?m)^ +", "", templatize(path.read_text("utf-8")))


def _kinds(tale):
    """Where a part's fields are not as `FIELDS` has them, by the part's key."""
    return {member["key"]: OF_A_CREATURE for scene in tale.scenes for member in scene["cast"]}


def _add_passage(catalogue, id, words, special):
    what, room = (FIELDS | special)[id.rpartition(".")[2]]
    catalogue.add(words, auto_comments=[f"{what}. At most {room} letters."], context=id)


def of_a_tale(tale):
    catalogue, kinds = Catalog(), _kinds(tale)
    for id, words in tale.english.items():
        key = id.partition("/")[2].rpartition(".")[0]
        _add_passage(catalogue, id, words, kinds.get(key, {}))
    return catalogue


def of_the_deck(cards):
    """A dealt tale puts several passages into one field, so each has only a share of it."""
    catalogue = Catalog()
    for id, words in cards.english.items():
        part = id.rpartition(".")[0].rpartition("-")[2]
        is_a_place = id.removeprefix("deck/").removesuffix("-card.name") in cards.places
        _add_passage(catalogue, id, words, OF_A_PLACE if is_a_place else SHARES.get(part, {}))
    return catalogue


@cache
def template():
    catalogue = Catalog()
    for path, code in _sources():
        found = extract.extract("python", io.BytesIO(code.encode()), KEYWORDS, ["Translators:"])
        for _, words, comments, context in found:
            place = (path.relative_to(ROOT).as_posix(), None)
            catalogue.add(words, locations=[place], auto_comments=comments, context=context)
    states = [rule.words.name for rule in BOOK.conditions.values()]
    for words in (*states, *map(str.title, book.MOODS)):
        note = "It follows “Mira is”, and may agree with her: {who:he|she|they}."
        catalogue.add(words, auto_comments=[note], context=terms.STATE)
    for id, words in passages.outside_tales().items():
        _add_passage(catalogue, id, words, OF_A_CREATURE)
    return catalogue
