"""Heroes and creatures as a sentence names them."""

from dataclasses import replace
from typing import Self

from django.utils.translation import gettext

from encounters.rules.book import Pronoun
from encounters.rules.events import Mention
from encounters.rules.table import Character

from .stored import story

FORMS: tuple[Pronoun, ...] = ("he", "she", "they")


class Someone(str):
    """A name that a sentence can agree with: "{who} finds {who:his|her|their} courage"."""

    pronoun: Pronoun

    def __new__(cls, name: str, pronoun: Pronoun = "") -> Self:
        someone = super().__new__(cls, name)
        someone.pronoun = pronoun
        return someone

    def __format__(self, forms: str) -> str:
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
