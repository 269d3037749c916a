"""A gift that waits to be picked, the keepsakes and a page of the album, for any screen."""

from typing import NamedTuple

from encounters.art.portraits import Portrait, face
from encounters.rules import pictures
from encounters.rules.growing import gifts
from encounters.rules.growing.gifts import Gift
from encounters.rules.growing.wardrobe import with_it_on
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.powers.definition import Power
from encounters.rules.table import Character, Friend, Table
from encounters.wording import names, terms

from .parts import query


class GiftCard(NamedTuple):
    gift: Gift
    tap: str
    power: Power | None
    tried_on: Portrait | None  # the hero, in the garment


class Page(NamedTuple):
    friend: Friend

    @property
    def name(self) -> str:
        return names.creature(self.friend.name, self.friend.name_id)

    @property
    def place(self) -> str:
        return terms.place(self.friend.place)

    @property
    def face(self) -> Portrait:
        return Portrait(self.friend.picture)


def _card(hero: Character, gift: Gift) -> GiftCard:
    tap = query(do="pick_gift", who=hero.key, gift=gift.id, number=len(hero.gifts))
    # A garment is only pinned to a drawing, too small to choose by.
    if gift.kind == "wear" and not pictures.drawing_in(hero.picture):
        wearing = tuple(with_it_on(hero.outfit, gift.what).split())
        return GiftCard(gift, tap, None, face(hero)._replace(wearing=wearing))
    return GiftCard(gift, tap, POWERS[gift.what] if gift.kind == "power" else None, None)


def gift_cards(hero: Character) -> tuple[GiftCard, ...]:
    return tuple([_card(hero, gift) for gift in gifts.offer(hero)])


def keepsakes(table: Table) -> tuple[Power, ...]:
    """Every treasure that a hero has, once."""
    heroes = [one for one in table.characters if one.is_hero]
    held = (held.power for hero in heroes for held in hero.holdings if held.power.is_treasure)
    return tuple(dict.fromkeys(held))
