"""Heroes and creatures as a sentence names them."""

from dataclasses import replace
from typing import Self

from django.utils.translation import gettext, pgettext

from encounters.rules.book import Pronoun
from encounters.rules.events import Mention
from encounters.rules.table import Character

CREATURE = "creature: "  # with its picture, a context in the catalogues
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


def creature(name: str, picture: str) -> str:
    """One that we ship is known by its name and picture together. Any other stays as typed."""
    stem, _, number = name.rpartition(" ")
    if stem and number.isdecimal():
        return f"{creature(stem, picture)} {number}"
    return pgettext(CREATURE + picture, name) if name else ""


def translated(one: Character) -> Character:
    """A copy to draw from, and never to play on."""
    name = one.name if one.is_hero else creature(one.name, one.picture)
    if name == one.name:
        return one
    return replace(one, name=name, given_name=creature(one.given_name, one.picture))


def mentioned(one: Mention | None) -> Someone:
    if not (one and one.name):
        return Someone(gettext("something"))
    return Someone(one.name if one.is_hero else creature(one.name, one.picture), one.pronoun)
