"""A gift for every hero: one of three, which the child picks (13.1 to 13.3)."""

import hashlib
from collections.abc import Iterable
from statistics import fmean
from typing import Literal, NamedTuple

from encounters.rules import book
from encounters.rules.events import Kind, Topic
from encounters.rules.powers import holdings
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from encounters.rules.table import Character, Table
from encounters.rules.who.styles import STYLES

from .suited import SUITED
from .wardrobe import WARDROBE, WEAR, with_it_on

OFFERED = 3
GROWTH_OFFERED = 2
MOST_GROWTH = 12
MOST_STAT = 5
MOST_HP = 20
MORE_HP = 2
BEHIND = 2  # how many gifts a new hero starts behind the one who has grown most
MOST_OWED = 99
FROM_A_TALE = ("scarf", "bell")  # garments that are never offered


class Gift(NamedTuple):
    kind: Literal["power", "stat", "hp", "wear"]
    what: str = ""  # a power's id, a stat, or a garment's id

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.what}"

    @property
    def picture(self) -> str:
        if self.kind == "power":
            return POWERS[self.what].picture
        return {"stat": self.what, "hp": "grow", "wear": self.id}[self.kind]


EVERY = {
    gift.id: gift
    for gift in (
        *(Gift("power", id) for ids in SUITED.values() for id in ids),
        *(Gift("stat", stat) for stat in book.STATS),
        Gift("hp", "more"),
        *(Gift("wear", id) for id in WARDROBE if id not in FROM_A_TALE),
    )
}


def growth(hero: Character) -> int:
    return sum(not gift.startswith(WEAR) for gift in hero.gifts)


def party_growth(table: Table) -> float:
    return fmean([growth(hero) for hero in table.playing] or [0])


def _can_have(hero: Character, gift: Gift) -> bool:
    match gift.kind:
        case "power":
            return holdings.room(hero) > 0 and not holdings.find(hero, gift.what, item=False)
        case "stat":
            return bool(getattr(hero, gift.what) < MOST_STAT)
        case "hp":
            return hero.max_hp < MOST_HP
        case "wear":
            return gift.what not in hero.wardrobe


def _suits(hero: Character, gift: Gift) -> bool:
    style = STYLES.get(hero.style)
    if style and gift.kind == "power":
        return gift.what in SUITED[style.id]
    if style and gift.kind == "stat":
        return any(stat == gift.what and bonus for stat, bonus in style.stats.items())
    return True


def _in_turn(hero: Character, gifts: Iterable[Gift]) -> list[Gift]:
    """Shuffled afresh after each pick, and the same until the next, whatever is undone."""

    def place(gift: Gift) -> tuple[bool, bytes]:
        seed = f"{hero.key} {len(hero.gifts)} {gift.id}"
        return not _suits(hero, gift), hashlib.sha256(seed.encode()).digest()

    return sorted(gifts, key=place)


def _three(hero: Character) -> tuple[Gift, ...]:
    left = _in_turn(hero, [gift for gift in EVERY.values() if _can_have(hero, gift)])
    garments = [gift for gift in left if gift.kind == "wear"]
    if growth(hero) >= MOST_GROWTH:
        return tuple(garments[:OFFERED])
    powers = [gift for gift in left if gift.kind == "power"]
    numbers = [gift for gift in left if gift.kind in ("stat", "hp")]
    growing = [*powers[:1], *numbers[:1], *powers[1:], *numbers[1:]][:GROWTH_OFFERED]
    return (*growing, *garments)[:OFFERED]


def offer(hero: Character) -> tuple[Gift, ...]:
    """Empty while nothing is owed."""
    return _three(hero) if hero.owed else ()


def owe_everyone(table: Table) -> None:
    """Those who are away, or tag along, are owed the same."""
    for hero in [one for one in table.characters if one.is_hero and _three(one)]:
        hero.owed = min(MOST_OWED, hero.owed + 1)
    table.tell(Kind.OWED)


def owed_to_a_newcomer(table: Table) -> int:
    return max([0, *(growth(one) - BEHIND for one in table.characters)])


def why_not_pick(hero: Character, id: str) -> Why | None:
    return None if EVERY.get(id) in offer(hero) else Why(Reason.GIFT_PICKED)


def pick(table: Table, hero: Character, id: str, *, number: int) -> None:
    """`number` is how many gifts they had when it was offered, so a second tap is stale."""
    refuse_if(why_not_pick(hero, id))
    if number != len(hero.gifts):
        raise Refusal(Reason.GIFT_PICKED)
    gift, power = EVERY[id], None
    match gift.kind:
        case "power":
            hero.holdings += holdings.learnt([POWERS[gift.what]])
            power = Topic.of(POWERS[gift.what])
        case "stat":
            setattr(hero, gift.what, getattr(hero, gift.what) + 1)
        case "hp":
            gained = min(MORE_HP, MOST_HP - hero.max_hp)
            hero.max_hp, hero.hp = hero.max_hp + gained, hero.hp and hero.hp + gained
        case "wear":
            hero.wearing = with_it_on(hero.outfit, gift.what)
    hero.gifts = [*hero.gifts, id]
    hero.owed = hero.owed - 1 if _three(hero) else 0
    table.tell(Kind.GREW, hero, term=id, power=power, picture=gift.picture)


def dressed(hero: Character, garment: str, *, on: bool) -> str:
    """What they would be wearing. Dressing is no move, so the caller puts it on their sheet."""
    if garment not in hero.wardrobe:
        raise Refusal(Why(Reason.NOT_IN_THE_WARDROBE, hero.name))
    if on:
        return with_it_on(hero.outfit, garment)
    return " ".join([id for id in hero.outfit if id != garment])
