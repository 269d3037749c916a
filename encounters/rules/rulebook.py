"""What one table plays by: conditions, as data that the rules interpret, and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from . import book
from .book import Edge, Stat, TurnPart

Cure = Literal["damage", "fire", "healing"]


def gettext_noop(words: str) -> str:
    """Marks words that we ship, for `wording` to translate when they are read."""
    return words


class Words(NamedTuple):
    name: str
    for_child: str
    way_out: str = ""
    effect: str = ""
    lasts: str = ""
    ends: str = ""
    causes: tuple[str, ...] = ()


class Rescue(NamedTuple):
    """A friend ends the condition, with no roll."""

    label: str = gettext_noop("Help out")
    picture: str = "help"
    takes: TurnPart = "action"
    or_oneself: bool = False


class Save(NamedTuple):
    """A roll to end the condition, which waits as each of the bearer's turns ends."""

    stat: Stat
    dc: int = book.DC
    kind: Literal["endure", "shake_off"] = "shake_off"


class Escape(NamedTuple):
    """A free try to end the condition, once on each of the bearer's turns."""

    stats: tuple[Stat, ...]
    dc: int = book.DC


class ConditionRule(NamedTuple):
    id: str
    picture: str
    words: Words
    shipped: bool = True  # a family's own words are never translated

    blocks: tuple[TurnPart, ...] = ()
    asleep: bool = False  # no checks, escapes or saves either
    attacks: Edge | None = None  # the bearer's own
    checks: Edge | None = None  # all their other d20s
    attacked: Edge | None = None

    turns: int | None = None  # the usual duration
    adjustable: bool = False
    until_cured: bool = False  # may be given with no duration
    outlasts_scene: bool = False  # when it has no duration

    cured_by: tuple[Cure, ...] = ()
    fire_may_free: bool = False  # the narrator is asked
    rescue: Rescue | None = None
    save: Save | None = None
    escape: Escape | None = None


class HouseRules(NamedTuple):
    speck_dc: int = book.DC
    short_rest_heals_all: bool = False
    help_inspires: bool = False


@dataclass(frozen=True)
class Rulebook:
    conditions: Mapping[str, ConditionRule]
    house: HouseRules = HouseRules()  # noqa: RUF009 - a tuple

    @property
    def applicable(self) -> tuple[ConditionRule, ...]:
        """Overwhelmed follows from the specks (4.7)."""
        return tuple(rule for rule in self.conditions.values() if rule.id != book.OVERWHELMED)
