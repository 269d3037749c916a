"""Everything that the rules know about one party's table."""

import secrets
from dataclasses import dataclass, field

from . import book


class Refusal(Exception):  # noqa: N818 - the game's word, and no error
    """A move that the rules do not allow, worded for a player."""

    def __init__(self, message: str, *, roll: str = "") -> None:
        super().__init__(message)
        self.roll = roll  # the waiting roll that stands in the way, if one does


def refuse_if(reason: str | None) -> None:
    if reason:
        raise Refusal(reason)


def require_range(label: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal(f"{label} needs a whole number from {low} to {high}.")


def new_key() -> str:
    # Random, so that a key is never reused after an undo and a gap never betrays a hidden creature.
    return secrets.token_hex(5)


@dataclass(slots=True)
class Condition:
    key: str
    kind: str
    turns: int | None = None
    charmer: str = ""
    fresh: bool = False  # landed during the bearer's turn, which does not count (3.4)
    cause: str = ""
    look: str = ""


@dataclass(slots=True)
class Combatant:
    key: str
    name: str
    is_hero: bool
    hp: int
    max_hp: int
    dodge: int = book.DEFAULT_DODGE
    might: int = 0
    swift: int = 0
    keen: int = 0
    warm: int = 0
    brave: int = 0
    specks: int = 0
    hope: int = 0
    picture: str = "critter"
    colour: str = ""
    trick: str = ""
    trick_condition: str = ""
    notes: str = ""
    corrupted: bool = False
    hidden: bool = False
    unmet: bool = False  # hidden from the start, so the children have never seen its label
    companion: bool = False
    away: bool = False
    retired: bool = False  # a creature from a scene that has ended
    helped: bool = False
    spent_action: bool = False
    spent_quick: bool = False
    tried_escape: bool = False
    conditions: list[Condition] = field(default_factory=list)

    @property
    def out(self) -> bool:
        return not self.is_hero and self.hp == 0

    @property
    def overwhelmed(self) -> bool:
        return self.specks == book.MAX_SPECKS

    @property
    def mood(self) -> str:
        return book.MOODS[self.specks]

    @property
    def kinds(self) -> tuple[str, ...]:
        """Each kind of condition held, once, Overwhelmed included."""
        held = tuple(dict.fromkeys([condition.kind for condition in self.conditions]))
        return ("overwhelmed", *held) if self.overwhelmed else held

    def stat(self, name: str) -> int:
        if name not in book.STATS:
            raise Refusal("Choose Might, Swift, Keen, Warm or Brave.")
        value: int = getattr(self, name)
        return value

    def has(self, kind: str, charmer: str = "") -> Condition | None:
        for condition in self.conditions:
            if condition.kind == kind and condition.charmer == charmer:
                return condition
        return None

    def charm_by(self, other: "Combatant | None") -> Condition | None:
        return self.has("charmed", other.key) if other else None

    def condition(self, key: str) -> Condition:
        for condition in self.conditions:
            if condition.key == key:
                return condition
        raise Refusal("That has already worn off.")


@dataclass(slots=True)
class Roll:
    """A roll that waits on someone (2.5)."""

    key: str
    who: str
    kind: str  # surge, hold_fast, endure, snap_out or check
    condition: str = ""  # the condition that it would end
    stat: str = ""  # this and the rest describe an asked check
    dc: int = book.DC
    skill: str = ""
    against: str = ""


@dataclass(frozen=True, slots=True)
class HouseRules:
    speck_dc: int = book.DC
    short_rest_heals_all: bool = False
    help_inspires: bool = False


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    text: str
    public: str = ""  # what children may read; empty where the event is a secret
    who: str = ""
    by: str = ""
    detail: str = ""


@dataclass(slots=True)
class Table:
    combatants: list[Combatant] = field(default_factory=list)  # in turn order, away ones included
    rolls: list[Roll] = field(default_factory=list)  # oldest first
    round: int = 0  # 0 in story mode
    current: str = ""
    gone: list[str] = field(default_factory=list)  # whose turn has come up this round
    turn: str = ""  # names the turn or moment under way
    title: str = ""
    notes: str = ""
    house: HouseRules = HouseRules()
    events: list[Event] = field(default_factory=list)

    @property
    def in_encounter(self) -> bool:
        return self.round > 0

    @property
    def present(self) -> list[Combatant]:
        return [one for one in self.combatants if not one.away]

    @property
    def heroes(self) -> list[Combatant]:
        """The heroes who are present."""
        return [one for one in self.combatants if one.is_hero and not one.away]

    @property
    def creatures(self) -> list[Combatant]:
        """The creatures that are present."""
        return [one for one in self.combatants if not one.is_hero and not one.away]

    def find(self, key: str) -> Combatant | None:
        for one in self.combatants:
            if one.key == key:
                return one
        return None

    def get(self, key: str) -> Combatant:
        one = self.find(key)
        if one is None:
            raise Refusal("They are not at this table any more.")
        return one

    def roll(self, key: str) -> Roll:
        for roll in self.rolls:
            if roll.key == key:
                return roll
        raise Refusal("That roll is already done.")

    def waiting(self, who: Combatant, *kinds: str) -> list[Roll]:
        return [r for r in self.rolls if r.who == who.key and (not kinds or r.kind in kinds)]

    def drop_rolls(self, who: Combatant, *kinds: str) -> None:
        for roll in self.waiting(who, *kinds):
            self.rolls.remove(roll)

    def is_turn_of(self, who: Combatant) -> bool:
        return not self.in_encounter or self.current == who.key

    def tell(
        self,
        kind: str,
        words: str,
        who: Combatant | None = None,
        by: Combatant | None = None,
        *,
        public: str | None = None,
        detail: str = "",
        **values: object,
    ) -> None:
        """Record an event twice: for the narrator, and with the secrets taken out.

        `words` and `public` are format strings of ours; anything that a person typed goes in
        `values`. Nothing about a hidden `who` is public, and a hidden `by` is "something".
        """
        name = who.name if who else ""
        text = words.format(who=name, by=by.name if by else "", **values)
        shared = ""
        if not (who and who.hidden):
            source = ("something" if by.hidden else by.name) if by else ""
            shared = (words if public is None else public).format(who=name, by=source, **values)
            if by and by.hidden and words.startswith("{by}"):
                shared = shared[:1].upper() + shared[1:]
        self.events.append(
            Event(kind, text, shared, who.key if who else "", by.key if by else "", detail)
        )
