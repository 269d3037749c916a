"""A hero or creature as a card, with or without the narrator's secrets."""

from functools import lru_cache
from typing import NamedTuple

from encounters.art.portraits import Portrait, portrait
from encounters.play.store import Game
from encounters.rules import book
from encounters.rules.book import Edge, Mood
from encounters.rules.kindness import befriending
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Condition, Table
from encounters.rules.taking_turns import players
from encounters.rules.troubles import health
from encounters.wording import terms
from encounters.wording.names import Someone

MOST_HEARTS = 10
SHORT_LOOK = 40


class Chip(NamedTuple):
    rule: ConditionRule
    bearer: str
    key: str = ""  # Overwhelmed has none
    turns: int | None = None
    look: str = ""
    look_picture: str = ""
    charmer: str | None = None  # empty for one that the reader can't see

    @property
    def name(self) -> str:
        return terms.held_by(terms.condition_name(self.rule), self.charmer)

    @property
    def short_look(self) -> str:
        """A longer one is left whole for the condition's panel, with a picture to say so."""
        return self.look if len(self.look) <= SHORT_LOOK else ""

    @property
    def panel(self) -> str:
        return f"held-{self.key or self.bearer}"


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
    friend: bool
    companion: bool
    waiting: bool
    edges: tuple[Edge, ...]  # that wait for their next d20
    kindness: int  # hearts filled
    kind_hearts: tuple[str, ...]  # none until one is filled
    pronoun: book.Pronoun
    tagging: bool

    @property
    def someone(self) -> Someone:
        return Someone(self.name, self.pronoun)

    @property
    def is_tired_out(self) -> bool:
        return self.friend and self.portrait.out

    @property
    def vigour_picture(self) -> str:
        return "moon" if self.portrait.out else str(self.vigour)

    @property
    def name_size(self) -> str:
        """A long word is set smaller, so that it need not break."""
        longest = max(map(len, self.name.split()), default=0)
        return "longest" if longest > 11 else "long" if longest > 8 or len(self.name) > 13 else ""

    @property
    def kindness_needed(self) -> int:
        return len(self.kind_hearts)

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


def _chip(table: Table, one: Character, held: Condition, *, secrets: bool) -> Chip:
    chip = Chip(table.rule_of(held), one.key, held.key, held.turns, held.look, held.look_picture)
    if not held.charmer:
        return chip
    charmer = table.get(held.charmer)
    return chip._replace(charmer=charmer.name if secrets or not charmer.hidden else "")


def _chips(table: Table, one: Character, *, secrets: bool) -> tuple[Chip, ...]:
    held = tuple([_chip(table, one, held, secrets=secrets) for held in one.conditions])
    charms = [chip for chip in held if chip.rule.id == book.CHARMED]
    if len(charms) > 1 and not (secrets or one.on_heroes_side):
        # Every Befriend leaves a charm, and its hearts already tell the children of those.
        as_one = charms[0]._replace(charmer=None, turns=None)
        held = (*[chip for chip in held if chip not in charms], as_one)
    return (Chip(table.rule(book.OVERWHELMED), one.key), *held) if one.overwhelmed else held


def _edges(one: Character) -> tuple[Edge, ...]:
    given = ("advantage" if one.helped else None, one.edge)
    return tuple([edge for edge in book.EDGES if edge in given])


def kind_hearts(one: Character) -> tuple[str, ...]:
    empty = befriending.hearts_needed(one) - one.hearts if one.hearts else 0
    return ("kind-heart",) * one.hearts + ("kind-heart-empty",) * empty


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
        one.friend,
        one.companion,
        any(secrets or not players.is_secret(table, roll) for roll in table.waiting(one)),
        _edges(one),
        one.hearts,
        kind_hearts(one),
        one.pronoun,
        one.tagging,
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
