"""A condition that a narrator made up (10)."""

from dataclasses import dataclass
from typing import Literal

from encounters.rules import book
from encounters.rules.book import Edge, Stat, TurnPart

Lasts = Literal["turns", "scene", "cured"]


@dataclass(frozen=True, slots=True)
class MadeUp:
    """Whoever holds the condition keeps a copy, so that a later edit changes nothing (10.4)."""

    id: str
    name: str
    picture: str = "condition"
    for_child: str = ""

    blocks: tuple[TurnPart, ...] = ()
    attacks: Edge | None = None
    checks: Edge | None = None
    attacked: Edge | None = None

    lasts: Lasts = "scene"
    turns: int | None = None

    damage_ends: bool = False
    friend_ends: bool = False
    shake_off: Stat | None = None
    dc: int = book.DC
