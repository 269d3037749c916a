"""A hero or creature as a card, with or without the narrator's secrets."""

from functools import lru_cache
from typing import NamedTuple

from encounters.art.portraits import Portrait, portrait
from encounters.play.store import Game
from encounters.rules import book, health
from encounters.rules.book import Mood
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Condition, Table
from encounters.wording import terms

MOST_HEARTS = 10


class Chip(NamedTuple):
    rule: ConditionRule
    key: str = ""  # Overwhelmed has none
    turns: int | None = None
    look: str = ""
    charmer: str | None = None  # empty for one that the reader can't see

    @property
    def name(self) -> str:
        return terms.held_by(terms.condition_name(self.rule), self.charmer)

    @property
    def look_picture(self) -> str:
        return f"look-{self.look}" if self.look in terms.LOOKS else ""


class Card(NamedTuple):
    key: str
    name: str
    is_hero: bool
    portrait: Portrait
    up: bool
    hp: int
    max_hp: int  # 0 where HP is hidden
    vigour: health.Vigour | None
    mood: Mood
    hope: int
    chips: tuple[Chip, ...]
    companion: bool
    waiting: bool

    @property
    def percent(self) -> int:
        return -(-100 * self.hp // self.max_hp)

    @property
    def hearts(self) -> list[str]:
        """Half a heart for each HP, until there would be too many to count."""
        count = min(MOST_HEARTS, (self.max_hp + 1) // 2)
        halves = -(-2 * count * self.hp // self.max_hp)
        row = ["heart"] * (halves // 2) + ["heart-half"] * (halves % 2)
        return row + ["heart-empty"] * (count - len(row))

    @property
    def stars(self) -> range:
        return range(self.hope)

    @property
    def track(self) -> list[str]:
        row = ["speck"] * self.portrait.specks + ["speck-hover"] * self.portrait.hovering
        return (row + ["speck-empty"] * book.MAX_SPECKS)[: book.MAX_SPECKS]


def _chip(table: Table, held: Condition, *, secrets: bool) -> Chip:
    chip = Chip(table.rule(held.kind), held.key, held.turns, held.look)
    if not held.charmer:
        return chip
    charmer = table.get(held.charmer)
    return chip._replace(charmer=charmer.name if secrets or not charmer.hidden else "")


def _chips(table: Table, one: Character, *, secrets: bool) -> tuple[Chip, ...]:
    held = tuple([_chip(table, held, secrets=secrets) for held in one.conditions])
    return (Chip(table.rule(book.OVERWHELMED)), *held) if one.overwhelmed else held


def card(table: Table, one: Character, *, secrets: bool, show_hp: bool = True) -> Card:
    numbers, likeness = show_hp or one.is_hero, portrait(table, one)
    return Card(
        one.key,
        one.name,
        one.is_hero,
        likeness,
        table.current == one.key,
        one.hp if numbers else 0,
        one.max_hp if numbers else 0,
        None if one.is_hero else health.vigour(one),
        book.MOODS[likeness.fear],
        one.hope,
        _chips(table, one, secrets=secrets),
        one.companion,
        bool(table.rolls) and bool(table.waiting(one)),
    )


@lru_cache(maxsize=4)
def public_cards(game: Game) -> dict[str, Card]:
    """Everyone whom the children can see, in turn order."""
    show_hp = game.party.show_creature_hp
    return {
        one.key: card(game.table, one, secrets=False, show_hp=show_hp)
        for one in game.table.present
        if not one.hidden
    }
