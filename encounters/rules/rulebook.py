"""What one table plays by: conditions and powers, as data for the rules, and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

from . import book
from .book import Edge, Source, Stat, TurnPart
from .powers.definition import KEEPSAKE, Power, Shelf
from .troubles.made_up import MadeUp

Cure = Literal["damage", "fire", "healing"]


def gettext_noop(words: str) -> str:
    """Marks words that we ship, for `wording` to translate when they are read."""
    return words


class Words(NamedTuple):
    name: str
    for_child: str
    act: str = ""  # in the first person, for the child to hear and act out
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
    source: Source = "book"
    made_up: MadeUp | None = None  # what a family's was worked out from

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

    @property
    def lasts_until_cured(self) -> bool:
        """When it has no turns."""
        return self.outlasts_scene if self.made_up else self.until_cured


@lru_cache(maxsize=1024)
def rule_for(made_up: MadeUp) -> ConditionRule:
    return ConditionRule(
        made_up.id,
        made_up.picture,
        Words(made_up.name, made_up.for_child),
        "family",
        made_up,
        blocks=made_up.blocks,
        attacks=made_up.attacks,
        checks=made_up.checks,
        attacked=made_up.attacked,
        turns=made_up.turns if made_up.lasts == "turns" else None,
        adjustable=True,
        until_cured=True,
        outlasts_scene=made_up.lasts == "cured",
        cured_by=("damage",) if made_up.damage_ends else (),
        rescue=Rescue() if made_up.friend_ends else None,
        save=Save(made_up.shake_off, made_up.dc) if made_up.shake_off else None,
    )


class HouseRules(NamedTuple):
    speck_dc: int = book.DC
    short_rest_heals_all: bool = False
    help_inspires: bool = False
    players_end_turns: bool = True


@dataclass(frozen=True)
class Shelves:
    """Every power, sorted for choosing from."""

    powers: tuple[Power, ...]
    items: tuple[Power, ...]
    traps: tuple[Power, ...]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Screens look their renderings up by it, at every move."""
        return hash((self.powers, self.items, self.traps))


@dataclass(frozen=True)
class Rulebook:
    conditions: Mapping[str, ConditionRule]
    powers: Mapping[str, Power]
    house: HouseRules = HouseRules()  # noqa: RUF009 - a tuple

    @cached_property
    def shelves(self) -> Shelves:
        every = [power for power in self.powers.values() if not power.id.startswith(KEEPSAKE)]
        return Shelves(
            *[tuple([p for p in every if p.shelf == shelf]) for shelf in get_args(Shelf)]
        )

    @cached_property
    def applicable(self) -> tuple[ConditionRule, ...]:
        """Overwhelmed follows from the specks (4.7)."""
        return tuple(rule for rule in self.conditions.values() if rule.id != book.OVERWHELMED)

    @property
    def made_up(self) -> list[MadeUp]:
        return [rule.made_up for rule in self.conditions.values() if rule.made_up]

    @property
    def own_powers(self) -> list[Power]:
        return [power for power in self.powers.values() if power.source == "family"]
