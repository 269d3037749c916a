"""The one thing that a child's screen is asking, and the moves that it offers for it."""

from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules import book, specks
from encounters.rules.state import Combatant, Table

from . import cards, offers
from .cards import Card, Portrait
from .parts import Offer, query

FRESH_ENTRIES = 8  # how long "What does it look like?" is asked before it is left to the chip


class Call(NamedTuple):
    """The one thing that the screen is asking."""

    title: str
    words: str
    icon: str
    offers: tuple[Offer, ...]
    face: Portrait | None = None


def hope(me: Combatant) -> list[Offer]:
    if specks.why_not_spend_hope(me):
        return []
    return [Offer("Use a Hope star", "hope", query(do="spend_hope", who=me.key))]


def _ways_back(table: Table, me: Combatant) -> Call:
    courage = [offer for offer in offers.own_rolls(table, me) if offer.icon == "courage"]
    ways = (
        Offer("Ask a friend", "friend", panel="explain-friend"),
        *(
            courage
            or [Offer("Find courage", "courage", panel="explain-courage", note="on your turn")]
        ),
        *(hope(me) or [Offer("Hope", "hope", panel=f"hope-{me.key}", note="none left")]),
    )
    return Call("You can come back!", "It all feels too big. Here are three ways.", "sun", ways)


def call(game: Game, me: Combatant, card: Card, help_for: dict[str, list[Offer]]) -> Call | None:
    table = game.table
    if me.overwhelmed:
        return _ways_back(table, me)
    for friend in table.heroes:
        if friend.overwhelmed:
            can = "encourage" in offers.aids(game, me, friend)
            words = "How will you help?" if can else "You can help when you have an Action."
            ways = offers.encouragements(me, friend) if can else ()
            face = cards.public_cards(game)[friend.key].portrait
            return Call(f"{friend.name} needs you!", words, "encourage", ways, face)
    if escape := offers.own_rolls(table, me):
        return Call("You are Stuck!", "Try to get free. It costs nothing.", "stuck", tuple(escape))
    for chip in reversed(card.chips):
        if not chip.look and any(
            (event.kind, event.who, event.detail) == ("condition", me.key, chip.kind)
            for entry in game.log[:FRESH_ENTRIES]
            for event in entry.events
        ):
            words = book.CONDITIONS[chip.kind].for_child
            return Call(
                f"You are {chip.kind.title()}!", words, chip.kind, (offers.describe(me, chip.key),)
            )
    for key, found in help_for.items():
        rescues = tuple([offer for offer in found if offer.icon not in ("help", "encourage")])
        if rescues and key != me.key:
            held = cards.public_cards(game)[key]
            return Call(
                f"{held.name} needs a hand!", "Will you help?", "help", rescues, held.portrait
            )
    return None


def aids(game: Game, me: Combatant, friend: Combatant) -> list[Offer]:
    return [
        Offer("Encourage", aid, panel=f"encourage-{me.key}-{friend.key}", note=friend.name)
        if aid == "encourage"
        else offers.aid(aid, me, friend)
        for aid in offers.aids(game, me, friend)
    ]
