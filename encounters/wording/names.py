"""Heroes and creatures as a sentence names them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from django.utils.translation import gettext, pgettext_lazy

from encounters.rules.book import Pronoun
from encounters.rules.events import Mention
from encounters.rules.table import Character
from encounters.tales.passages import in_english

from .grammar import names_together
from .stored import story

FORMS: tuple[Pronoun, ...] = ("he", "she", "they")
CASES = ("acc", "dat")  # that a sentence can ask for, as in "{who:dat}"
# Ours that a story doesn't call by the bare name on their card.
IN_A_STORY = {
    "Frostfang Wolf": pgettext_lazy("in a story", "the Frostfang Wolf"),
    "Honey Hopper": pgettext_lazy("in a story", "the Honey Hopper"),
    "Marsh Siren": pgettext_lazy("in a story", "the Marsh Siren"),
    "Mushmellow": pgettext_lazy("in a story", "the Mushmellow"),
    "Rune Wisp": pgettext_lazy("in a story", "the Rune Wisp"),
    "Shadow Fox": pgettext_lazy("in a story", "the Shadow Fox"),
    "Snowfluff Hare": pgettext_lazy("in a story", "the Snowfluff Hare"),
    "Thornback Tortoise": pgettext_lazy("in a story", "the Thornback Tortoise"),
    "The Smudge": pgettext_lazy("in a story", "the Smudge"),
    "The Great Big NO": pgettext_lazy("in a story", "the Great Big NO"),
    "Mayor Bramblewick": pgettext_lazy("in a story", "Mayor Bramblewick"),
    "Granny Woolsworth": pgettext_lazy("in a story", "Granny Woolsworth"),
    "Postie Mole": pgettext_lazy("in a story", "Postie Mole"),
}


class Someone(str):
    """A name that a sentence can agree with: "{who} finds {who:his|her|their} courage"."""

    pronoun: Pronoun
    cases: Sequence[str] = ()  # where it has other forms than a subject's
    is_ours = False  # so its first word may bend to the sentence

    def __new__(cls, name: str, pronoun: Pronoun = "") -> Self:
        someone = super().__new__(cls, name)
        someone.pronoun = pronoun
        return someone

    def __format__(self, forms: str) -> str:
        if forms in CASES:
            return dict(zip(CASES, self.cases, strict=False)).get(forms, str(self))
        return forms.split("|")[FORMS.index(self.pronoun or "they")] if forms else str(self)


def creature(name: str, name_id: str) -> str:
    """One of ours is translated, with any number that the app put on it. Others stay as typed."""
    if not name_id:
        return name
    stem, _, number = name.rpartition(" ")
    return f"{story(name_id)} {number}" if stem and number.isdecimal() else story(name_id)


def translated(one: Character) -> Character:
    """A copy to draw from, and never to play on."""
    if not one.name_id:
        return one
    return replace(one, name=creature(one.name, one.name_id), given_name=story(one.name_id))


def mentioned(one: Mention | None) -> Someone:
    if not (one and one.name):
        return Someone(gettext("something"))
    return Someone(creature(one.name, one.name_id), one.pronoun)


def in_a_story(one: Mention | None) -> Someone:
    """With its article, unless a number has made a proper name of it."""
    bare = mentioned(one)
    bare.is_ours = not (one and one.name)
    words = IN_A_STORY.get(in_english(one.name_id)) if one and bare == story(one.name_id) else None
    if not words:
        return bare
    subject, *cases = str(words).split("|")
    someone = Someone(subject, bare.pronoun)
    someone.cases, someone.is_ours = cases, True
    return someone


def all_in_a_story(several: Sequence[Mention | None]) -> Someone:
    each = [in_a_story(one) for one in several]
    everyone = Someone(names_together([*each]))
    everyone.cases = [names_together([format(one, case) for one in each]) for case in CASES]
    everyone.is_ours = each[0].is_ours
    return everyone
