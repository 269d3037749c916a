"""Every message that a catalogue has to translate."""

import io
import re
from functools import cache

from babel.messages import Catalog, extract
from django.utils.translation.template import templatize

from encounters import limits
from encounters.adventures import ours
from encounters.library import bestiary
from encounters.models import Adventure
from encounters.rules import book
from encounters.rules.book_conditions import BOOK
from encounters.wording import names, terms
from tests.harness.server import ROOT

KEYWORDS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop")),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ((1, "c"), 2)),
    "ngettext": (1, 2),
    "npgettext": ((1, "c"), 2, 3),
}
ROOM = re.compile(r"At most (\d+) letters")
# A family can edit these words, so their translations have to fit the same fields.
SCENE = {
    "chapter": ("A chapter's title", limits.TITLE_LENGTH),
    "name": ("A scene's name", limits.TITLE_LENGTH),
    "words": ("Read aloud", limits.WORDS_LENGTH),
    "notes": ("Notes for the narrator", limits.NOTES_LENGTH),
    "quest": ("The quest so far", limits.SENTENCE_LENGTH),
    "cost": ("Follows “On a miss:”", limits.SENTENCE_LENGTH),
}


def _sources():
    for package in ("encounters", "heroes", "talesandtails"):
        for path in sorted((ROOT / package).rglob("*.py")):
            if "migrations" not in path.parts:
                yield path, path.read_text("utf-8")
    for path in sorted((ROOT / "templates").rglob("*.html")):
        yield path, re.sub(r"(?m)^ +", "", templatize(path.read_text("utf-8")))


def _creature(name, picture, manner, notes=""):
    yield names.CREATURE + picture, name, "A creature's name", book.NAME_LENGTH - 4
    yield "story", manner, "How to play a creature", limits.SENTENCE_LENGTH
    yield "story", notes, "Notes on a creature", limits.SENTENCE_LENGTH


def _stored_words():
    """Those that we ship into a family's database: context, words, what they are, and room."""
    for name, beast in bestiary.NAMED.items():
        yield from _creature(name, beast.picture, beast.manner)
    adventure = ours.opened().file.adventure
    for name in (Adventure.LOOSE, adventure.name):
        yield "story", name, "An adventure's name", limits.TITLE_LENGTH
    yield "story", adventure.about, "About an adventure", limits.NOTES_LENGTH
    for scene in adventure.scenes:
        for field, (what, room) in SCENE.items():
            yield "story", getattr(scene, field), what, room
        for one in scene.cast:
            yield from _creature(one.name, one.picture, one.manner, one.notes)
        for cue in scene.cues:
            room = (
                limits.SENTENCE_LENGTH if cue.kind in ("roll", "question") else limits.WORDS_LENGTH
            )
            yield "story", cue.label, f"The button of a cue ({cue.kind})", limits.PURPOSE_LENGTH
            yield "story", cue.words, f"The words of a cue ({cue.kind})", room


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
    for context, words, what, room in _stored_words():
        if words:
            catalogue.add(
                words, auto_comments=[f"{what}. At most {room} letters."], context=context
            )
    return catalogue
