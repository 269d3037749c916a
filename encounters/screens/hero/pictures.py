"""A hand for a child who plays in Pictures: never more than a few choices at a time."""

from encounters.rules.table import Character
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Part, panel

from .calls import Call
from .hand import Hand

MOST_CHOICES = 6
UNDER_HELP = (Does.CURE, Does.REMIND)


def _cards(name: str, does: Does, offers: list[Offer]) -> tuple[Offer, Part]:
    """One card, and the panel of cards that it stands for. It is lit while any of them is."""
    offers = sorted(offers, key=lambda offer: bool(offer.why))
    is_small = not any(offer.takes == "action" and not offer.why for offer in offers)
    card = Offer(does, panel=name, takes="quick" if is_small else "action", why=offers[0].why)
    return card, panel(name, "hero/cards", title=card, offers=tuple(offers))


def _powers(me: Character, powers: list[Offer]) -> tuple[list[Offer], list[Part]]:
    """The one card for powers and things. With none to play, a backpack still opens."""
    has_things = any(held.is_item for held in me.holdings)
    backpack = [Offer(Does.BACKPACK, panel=f"backpack-{me.key}")] if has_things else []
    if all(power.why for power in powers) and (backpack or not powers):
        return backpack, []
    card, opened = _cards(f"powers-{me.key}", Does.POWERS, powers + backpack)
    return [card], [opened]


def _leading(call: Call) -> list[Offer]:
    """The ways to encourage a friend are one card, with the friend's face on it."""
    if call.kind != "needs_you":
        return list(call.offers)
    own_words = [offer for offer in call.offers if offer.does is Does.OWN_WORDS]
    face, whom = call.face and call.face.plain, call.friend
    return [one._replace(does=Does.ENCOURAGE, face=face, whom=whom) for one in own_words]


def put_away(me: Character, hand: Hand) -> tuple[Hand, list[Part]]:
    """All of it under one card, which leaves room to choose a gift or something in the den."""
    if len(hand.cards) < 2:
        return hand, []
    card, opened = _cards(f"hand-{me.key}", Does.MORE, list(hand.cards))
    return hand._replace(cards=(card,)), [opened]


def fold(me: Character, hand: Hand, call: Call | None) -> tuple[Hand, list[Part]]:
    """What the `call` offers goes into the hand too, so that there is one thing to choose from."""
    cards = [card for card in hand.cards if card.does not in UNDER_HELP]
    powers, panels = _powers(me, [card for card in cards if card.does is Does.USE])
    cards = [card for card in cards if card.does is not Does.USE]
    at = sum(card.does in (Does.ESCAPE, Does.BEFRIEND, Does.ATTACK) for card in cards)
    cards[at:at] = powers
    if call:
        cards = _leading(call) + [card for card in cards if not card.why]

    room = MOST_CHOICES - bool(hand.done)
    if len(cards) > room:
        card, opened = _cards(f"rest-{me.key}", Does.MORE, cards[room - 1 :])
        cards[room - 1 :] = [card]
        panels.append(opened)
    return hand._replace(cards=tuple(cards)), panels
