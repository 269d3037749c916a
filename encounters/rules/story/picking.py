"""Picking the cards for tonight's tale, and drawing a twist. Those never had come first."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from encounters.rules.book import Fillings
from encounters.rules.events import Audience, Kind
from encounters.rules.refusals import Reason, Refusal, Why
from encounters.rules.rolling.dice import Roller
from encounters.rules.table import Character, Deal, Table

from . import spotlight, storytelling
from .storytelling import MOST_TICKS

OFFERED = 3  # cards for each question
SHUFFLE = 1000  # the sides of the die that settles a tie


def freshest(table: Table, cards: Collection[str], roller: Roller) -> list[str]:
    """Whichever the party has gone longest without is first."""
    places = {card: place for place, card in enumerate(table.had)}
    return sorted(cards, key=lambda card: (places.get(card, -1), roller(SHUFFLE)))


def own_first(table: Table, own: Sequence[str], ours: Sequence[str], roller: Roller) -> list[str]:
    """A card that the children made is offered until they have had it. Then it is one of many."""
    new = [card for card in own if card not in table.had][: OFFERED - 1]
    others = [card for card in (*own, *ours) if card not in new]
    return [*new, *freshest(table, others, roller)][:OFFERED]


def _note(table: Table, cards: Collection[str]) -> None:
    table.had = [*(card for card in table.had if card not in cards), *cards][-MOST_TICKS:]


def lay_out(table: Table, piles: Sequence[Collection[str]], roller: Roller) -> None:
    if not table.heroes:
        raise Refusal(Reason.NO_HERO)
    offers = tuple([tuple(freshest(table, pile, roller)[:OFFERED]) for pile in piles])
    table.deal, table.shown = Deal(offers, ("",) * len(offers)), None
    table.tell(Kind.DEALT)


def under_way(table: Table) -> Deal:
    if table.deal is None:
        raise Refusal(Reason.MOVED_ON)
    return table.deal


def next_question(deal: Deal) -> int:
    return deal.picks.index("")


def why_not_pick(table: Table, who: Character, card: str) -> Why | None:
    """For a player. The children take a question each, as the spotlight goes round."""
    deal = under_way(table)
    if card not in deal.offers[next_question(deal)]:
        return Why(Reason.MOVED_ON)
    return None if who is spotlight.on(table) else Why(Reason.NOT_THEIR_TURN, who.name)


def with_card(deal: Deal, card: str) -> Deal:
    if not any(card in offer for offer in deal.offers):
        raise Refusal(Reason.MOVED_ON)
    pairs = zip(deal.offers, deal.picks, strict=True)
    return replace(deal, picks=tuple([card if card in offer else pick for offer, pick in pairs]))


def with_a_surprise(table: Table, deal: Deal, roller: Roller) -> Deal:
    pairs = zip(deal.offers, deal.picks, strict=True)
    picks = [pick or freshest(table, offer, roller)[0] for offer, pick in pairs]
    return replace(deal, picks=tuple(picks))


def pick(table: Table, deal: Deal) -> None:
    """`deal` has the new card in it. With the last, the caller begins the tale."""
    if all(deal.picks):
        _note(table, deal.picks)
        table.deal = None
    elif picker := spotlight.on(table):
        table.deal = deal
        spotlight.moment(table, picker)
        table.tell(Kind.PICKED, picker)


def name_the_foe(table: Table, name: str, picture: str) -> None:
    table.deal = replace(under_way(table), foe=name, foe_picture=picture)
    table.tell(Kind.DEALT, audience=Audience.NARRATOR, term="foe")


def put_away(table: Table) -> None:
    under_way(table)
    table.deal = None
    table.tell(Kind.PUT_AWAY, audience=Audience.NARRATOR)


def twist(table: Table, twists: dict[str, str], roller: Roller) -> None:
    """Something happens, to the hero in the spotlight."""
    if not (hero := spotlight.on(table)):
        raise Refusal(Reason.NO_HERO)
    drawn = freshest(table, twists, roller)[0]
    _note(table, [drawn])
    spotlight.moment(table, hero)
    fillings: Fillings = (("hero", hero.name),)
    storytelling.read_out(table, twists[drawn], fillings)
