"""Tonight's tale, while its cards are on the table."""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from encounters.play.store import Game
from encounters.rules.story import picking, spotlight
from encounters.rules.table import Character, Deal, Table
from encounters.tales import deck
from encounters.wording import stored, terms

from .parts import Part, panel, part

TITLES = {"places": _("Where?"), "friends": _("Who needs help?"), "troubles": _("What is wrong?")}


class Card(NamedTuple):
    id: str
    pile: str
    picture: str
    words: str  # a place has its usual name
    is_picked: bool

    @property
    def name(self) -> str:
        return stored.story(self.words) if self.words else terms.place(self.id)


class Question(NamedTuple):
    pile: str
    cards: tuple[Card, ...]

    @property
    def title(self) -> Any:
        return TITLES[self.pile]


def _card(table: Table, pile: str, id: str, picked: str) -> Card:
    cards, picture, words = deck.cards(), id, ""
    if pile == "troubles":
        words = cards.troubles[id]["card"]["label"]
    elif pile == "friends" and id in cards.friends:
        words = cards.friends[id]["friend"]["name_id"]
    elif pile == "friends":
        pages = [(one.picture, one.name_id or one.name) for one in table.album if one.key == id]
        picture, words = next(iter(pages), ("critter", "?"))
    return Card(id, pile, picture, words, id == picked)


def _questions(table: Table, deal: Deal) -> tuple[Question, ...]:
    return tuple(
        Question(pile, tuple([_card(table, pile, id, picked) for id in offer]))
        for pile, offer, picked in zip(deck.QUESTIONS, deal.offers, deal.picks, strict=True)
    )


def _foe(deal: Deal) -> dict[str, str]:
    return {"foe": deal.foe, "picture": deal.foe_picture or "critter"}


def for_the_narrator(game: Game) -> list[Part]:
    """All three questions at once, to be picked in any order."""
    deal, picker = game.table.deal, spotlight.on(game.table)
    if not deal:
        return []
    facts = {"picker": picker.name if picker else "", **_foe(deal)}
    shown = part("tonights-tale", "narrator/deal", questions=_questions(game.table, deal), **facts)
    return [shown.with_facts(is_fresh=not (deal.foe or any(deal.picks)))]


def panels(game: Game) -> list[Part]:
    deal = game.table.deal
    return [panel("foe", "narrator/foe", **_foe(deal))] if deal else []


def to_pick(game: Game, hero: Character) -> Question | None:
    deal = game.table.deal
    is_theirs = deal and hero is spotlight.on(game.table)
    return _questions(game.table, deal)[picking.next_question(deal)] if deal and is_theirs else None


def for_children(game: Game, heroes: tuple[str, ...] = ()) -> list[Part]:
    """One question at a time. Only the device of whoever's turn it is can pick."""
    deal, picker = game.table.deal, spotlight.on(game.table)
    if game.paused or not (deal and picker):
        return []
    questions = _questions(game.table, deal)
    return [
        part(
            "tonights-tale",
            "shared/deal",
            question=questions[picking.next_question(deal)],
            picked=tuple([card for one in questions for card in one.cards if card.is_picked]),
            picker=picker.name,
            who=picker.key if picker.key in heroes else "",
        )
    ]
