"""Everything that the rules know about one party's game."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from . import book
from .book_conditions import BOOK
from .events import Audience, Event, Kind, Mention, Topic
from .refusals import Reason, Refusal
from .rulebook import ConditionRule, Rulebook


def new_key() -> str:
    # Random, so that a key is never reused after an undo and a gap never betrays a hidden creature.
    return secrets.token_hex(5)


@dataclass(slots=True)
class Condition:
    key: str
    kind: str  # the id of its rule
    turns: int | None = None
    charmer: str = ""
    fresh: bool = False  # landed during the bearer's turn, which does not count (3.4)
    cause: str = ""
    look: str = ""


@dataclass(slots=True)
class Character:
    """A hero or a creature."""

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
    given_name: str = ""  # a creature's, before the app put a number on it
    corrupted: bool = False
    freed: bool = False  # it was corrupted until it last went out
    hidden: bool = False
    unmet: bool = False  # hidden from the start, so the children have never seen its label
    companion: bool = False
    away: bool = False
    retired: bool = False  # a creature from a scene that has ended
    helped: bool = False
    spent_action: bool = False
    spent_quick: bool = False
    tried_escape: bool = False
    order_roll: int = 0  # the d20 that set their place in this encounter, if one did
    conditions: list[Condition] = field(default_factory=list)

    @property
    def out(self) -> bool:
        return not self.is_hero and self.hp == 0

    @property
    def overwhelmed(self) -> bool:
        return self.specks == book.MAX_SPECKS

    @property
    def mood(self) -> book.Mood:
        return book.MOODS[self.specks]

    @property
    def kinds(self) -> tuple[str, ...]:
        """Each kind of condition held, once, Overwhelmed included."""
        held = tuple(dict.fromkeys([condition.kind for condition in self.conditions]))
        return (book.OVERWHELMED, *held) if self.overwhelmed else held

    @property
    def mention(self) -> Mention:
        return Mention(self.key, self.name, self.picture, self.colour, self.hidden)

    def stat(self, name: book.Stat) -> int:
        value: int = getattr(self, name)
        return value

    def has(self, kind: str, charmer: str = "") -> Condition | None:
        for condition in self.conditions:
            if condition.kind == kind and condition.charmer == charmer:
                return condition
        return None

    def charm_by(self, other: "Character | None") -> Condition | None:
        return self.has(book.CHARMED, other.key) if other else None

    def condition(self, key: str) -> Condition:
        for condition in self.conditions:
            if condition.key == key:
                return condition
        raise Refusal(Reason.WORN_OFF)


@dataclass(slots=True)
class Roll:
    """A roll that waits on someone (2.5)."""

    key: str
    who: str
    kind: book.RollKind
    condition: str = ""  # the condition that it would end
    stat: book.Stat | None = None  # this and the rest describe an asked check
    dc: int = book.DC
    skill: book.Skill | None = None
    against: str = ""


@dataclass(slots=True)
class Question:
    """Something else that waits for an answer. `questions` says what each kind asks."""

    key: str
    who: str
    kind: book.QuestionKind
    by: str = ""
    condition: str = ""


@dataclass(slots=True)
class Table:
    characters: list[Character] = field(default_factory=list)  # in turn order, away ones included
    rolls: list[Roll] = field(default_factory=list)  # oldest first
    questions: list[Question] = field(default_factory=list)  # oldest first
    round: int = 0  # 0 in story mode
    current: str = ""
    gone: list[str] = field(default_factory=list)  # whose turn has come up this round
    turn: str = ""  # names the turn or moment under way
    title: str = ""
    notes: str = ""
    rulebook: Rulebook = BOOK
    events: list[Event] = field(default_factory=list)  # of the move under way

    @property
    def in_encounter(self) -> bool:
        return self.round > 0

    @property
    def present(self) -> list[Character]:
        return [one for one in self.characters if not one.away]

    @property
    def heroes(self) -> list[Character]:
        """The heroes who are present."""
        return [one for one in self.characters if one.is_hero and not one.away]

    @property
    def creatures(self) -> list[Character]:
        """The creatures that are present."""
        return [one for one in self.characters if not one.is_hero and not one.away]

    def find(self, key: str) -> Character | None:
        for one in self.characters:
            if one.key == key:
                return one
        return None

    def get(self, key: str) -> Character:
        one = self.find(key)
        if one is None:
            raise Refusal(Reason.GONE)
        return one

    def rule(self, kind: str) -> ConditionRule:
        if kind not in self.rulebook.conditions:
            raise Refusal(Reason.NO_SUCH_CONDITION)
        return self.rulebook.conditions[kind]

    def rules_on(self, who: Character) -> list[ConditionRule]:
        if not who.conditions and not who.overwhelmed:
            return []
        return [self.rulebook.conditions[kind] for kind in who.kinds]

    def topic(self, condition: Condition) -> Topic:
        rule = self.rule(condition.kind)
        return Topic(rule.id, "" if rule.shipped else rule.words.name, condition.key)

    def roll(self, key: str) -> Roll:
        for roll in self.rolls:
            if roll.key == key:
                return roll
        raise Refusal(Reason.ROLL_DONE)

    def waiting(self, who: Character, *kinds: book.RollKind) -> list[Roll]:
        return [r for r in self.rolls if r.who == who.key and (not kinds or r.kind in kinds)]

    def drop_rolls(self, who: Character, *kinds: book.RollKind) -> None:
        for roll in self.waiting(who, *kinds):
            self.rolls.remove(roll)

    def is_turn_of(self, who: Character) -> bool:
        return not self.in_encounter or self.current == who.key

    def tell(
        self,
        kind: Kind,
        who: Character | None = None,
        by: Character | None = None,
        *,
        audience: Audience = Audience.EVERYONE,
        **values: Any,
    ) -> None:
        """Record an event, and settle who may know it: what befalls the hidden is a secret."""
        if who and who.hidden:
            audience = Audience.NARRATOR
        about, source = who.mention if who else None, by.mention if by else None
        self.events.append(Event(kind, audience, about, source, **values))
