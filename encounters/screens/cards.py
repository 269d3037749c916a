"""A hero or creature as a card, with or without the narrator's secrets."""

from functools import lru_cache
from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules import able, book, health, specks
from encounters.rules.state import Combatant, Condition, Table
from heroes import looks

# Picture answers to "What does it look like?". static/art/icons.svg draws each.
LOOKS = ("sparkly", "gooey", "fluffy", "wobbly", "giant", "rainbow")
MOST_HEARTS = 10


class Portrait(NamedTuple):
    picture: str
    colour: str = ""  # only heroes have one
    specks: int = 0
    hovering: int = 0
    conditions: tuple[str, ...] = ()
    shadowy: bool = False
    out: bool = False


class Chip(NamedTuple):
    kind: str
    name: str
    turns: int | None = None
    look: str = ""
    key: str = ""

    @property
    def look_icon(self) -> str:
        return f"look-{self.look}" if self.look in LOOKS else ""


class Card(NamedTuple):
    key: str
    name: str
    is_hero: bool
    portrait: Portrait
    up: bool
    hp: int
    max_hp: int  # 0 where HP is hidden
    health: str
    mood: str
    hope: int
    chips: tuple[Chip, ...]
    note: str
    waiting: bool
    hidden: bool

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


def portrait(table: Table, one: Combatant) -> Portrait:
    hovering = min(specks.hovering(table, one), book.MAX_SPECKS)
    shadowy = one.corrupted and not one.out
    return Portrait(one.picture, one.colour, one.specks, hovering, one.kinds, shadowy, one.out)


def face(one: Combatant) -> Portrait:
    """A portrait that play does not change, for buttons and lists."""
    return Portrait(one.picture, one.colour)


def plain(card: Card) -> Portrait:
    """Who it is, without their conditions, which would be clutter at the size of a button."""
    return card.portrait._replace(specks=0, hovering=0, conditions=())


def example(kind: str) -> Portrait:
    """An animal that shows one condition, for explanations and printed cards."""
    animal = looks.ANIMALS[list(book.CONDITIONS).index(kind)]
    fear = book.MAX_SPECKS if kind == "overwhelmed" else 0
    return Portrait(animal, looks.COLOURS[0], fear, conditions=(kind,))


def _chip(table: Table, held: Condition, *, secrets: bool) -> Chip:
    name = held.kind.title()
    if held.charmer:
        charmer = table.get(held.charmer)
        name += f" by {'something' if charmer.hidden and not secrets else charmer.name}"
    return Chip(held.kind, name, held.turns, held.look, held.key)


def chips(table: Table, one: Combatant, *, secrets: bool) -> tuple[Chip, ...]:
    held = tuple([_chip(table, held, secrets=secrets) for held in one.conditions])
    return (Chip("overwhelmed", "Overwhelmed"), *held) if one.overwhelmed else held


def _cannot(one: Combatant) -> str:
    """What they can't do now, and why."""
    if one.has("sleepy"):
        return "No turn: Sleepy"
    missing = []
    for part in ("move", "action"):
        if blocked := able.blockers(one, part):
            missing.append(f"No {book.PARTS[part]}: {blocked[0].title()}")
        elif able.is_spent(one, part):
            missing.append(f"{book.PARTS[part]} used")
    if one.spent_quick and not one.spent_action:
        missing.append("Quick Action used")
    return ". ".join(missing)


def _note(one: Combatant, *, secrets: bool) -> str:
    if not secrets:
        return "Our companion" if one.companion else ""
    if one.out:
        return "Freed" if one.corrupted else "Calmed"
    marks = {
        _cannot(one): True,
        "Advantage": one.helped,
        "Corrupted": one.corrupted,
        "Companion": one.companion,
    }
    return ". ".join([word for word, shown in marks.items() if word and shown])


def card(table: Table, one: Combatant, *, secrets: bool, show_hp: bool = True) -> Card:
    numbers = show_hp or one.is_hero
    return Card(
        one.key,
        one.name,
        one.is_hero,
        portrait(table, one),
        table.current == one.key,
        one.hp if numbers else 0,
        one.max_hp if numbers else 0,
        "" if one.is_hero else health.in_words(one),
        one.mood.title(),
        one.hope,
        chips(table, one, secrets=secrets) if one.conditions or one.overwhelmed else (),
        _note(one, secrets=secrets),
        bool(table.rolls) and bool(table.waiting(one)),
        one.hidden,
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
