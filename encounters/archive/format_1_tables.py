"""What the step from format 1 reads of a file's tables, so that a wrong value there is named."""

import msgspec
from msgspec import Raw, Struct


class Part(Struct, gc=False):
    """Any other key is left to be checked as format 2."""


class Condition(Part):
    key: str
    kind: str
    look: str


class Combatant(Part):
    key: str
    name: str
    is_hero: bool
    hp: int
    picture: str
    colour: str
    trick: str
    trick_condition: str
    corrupted: bool
    hidden: bool
    companion: bool
    away: bool
    retired: bool
    conditions: list[Condition]


class Roll(Part):
    key: str
    stat: str | None
    skill: str | None


class Table(Part):
    combatants: list[Combatant]
    rolls: list[Roll]
    round: int
    current: str
    gone: Raw
    turn: str
    title: str
    notes: str


class Step(Part):
    snapshot: Table


class File(Part):
    party: Part
    progress: Part
    table: Table
    undo: list[Step]


def check(content: bytes) -> None:
    """Raises msgspec's ValidationError."""
    msgspec.json.decode(content, type=File, strict=False)
