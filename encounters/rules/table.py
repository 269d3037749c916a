"""Everything that the rules know about one party's game."""

import secrets
from dataclasses import dataclass, field
from typing import Any, Literal

from . import book
from .events import Audience, Event, Kind, Mention, Topic
from .growing.wardrobe import WARDROBE, WEAR
from .powers.book_powers import POWERS
from .powers.definition import Power, Takes
from .refusals import Reason, Refusal
from .rulebook import ConditionRule, Rulebook, rule_for
from .troubles.book_conditions import BOOK
from .troubles.made_up import MadeUp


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
    look: str = ""  # in the child's own words
    look_picture: str = ""
    made_up: MadeUp | None = None  # as it was when it landed


@dataclass(slots=True)
class Holding:
    """A power that someone has learnt, or an item that they carry."""

    key: str
    kind: str  # the id of its power
    own: Power | None = None  # one that we don't ship, which may have left the library
    count: int = 0  # 0 for what is learnt
    used: int = 0

    @property
    def power(self) -> Power:
        return self.own or POWERS[self.kind]

    @property
    def is_item(self) -> bool:
        return self.count > 0

    @property
    def left(self) -> int | None:
        """None where there is no limit."""
        if self.is_item:
            return self.count
        return max(0, self.power.uses - self.used) if self.power.uses else None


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
    damage_die: int = book.DEFAULT_DIE
    style: str = ""
    pronoun: book.Pronoun = ""
    in_pictures: bool = False  # their player doesn't read yet
    manner: str = ""  # a line on how to play a creature
    hearts: int = 0
    hearts_needed: int = 0  # 0 to go by its HP
    notes: str = ""
    given_name: str = ""  # a creature's, before the app put a number on it
    name_id: str = ""  # the passage of that name, if it is one of ours
    corrupted: bool = False
    freed: bool = False  # it was corrupted until it last went out
    hidden: bool = False
    glimpsed: bool = False  # while it is hidden, the children see that something is there
    unmet: bool = False  # hidden from the start, so the children have never seen its label
    friend: bool = False
    companion: bool = False
    player: str = ""  # the hero whose player looks after a companion
    away: bool = False
    tagging: bool = False  # a hero who only tags along (12.2), and their companion
    retired: bool = False  # a creature from a scene that has ended
    helped: bool = False
    edge: book.Edge | None = None  # the narrator's, for the next d20
    spent_action: bool = False
    spent_quick: bool = False
    tried_escape: bool = False
    order_roll: int = 0  # the d20 that set their place in this encounter, if one did
    owed: int = 0  # gifts (13.1)
    gifts: list[str] = field(default_factory=list)  # the ids of those that they have picked
    wearing: str = ""  # the ids of garments, with spaces between
    conditions: list[Condition] = field(default_factory=list)
    holdings: list[Holding] = field(default_factory=list)

    @property
    def out(self) -> bool:
        return not self.is_hero and self.hp == 0

    @property
    def on_heroes_side(self) -> bool:
        return self.is_hero or self.friend

    @property
    def takes_turns(self) -> bool:
        return not (self.away or self.out or self.tagging or (self.friend and not self.companion))

    @property
    def best_stat(self) -> book.Stat:
        return max(book.STATS, key=self.stat)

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
    def wardrobe(self) -> list[str]:
        """What was a gift, and any treasure in the backpack that can be worn."""
        chosen = [gift.removeprefix(WEAR) for gift in self.gifts if gift.startswith(WEAR)]
        carried = [held.kind for held in self.holdings if held.kind in WARDROBE and self.is_hero]
        return list(dict.fromkeys(chosen + carried))

    @property
    def outfit(self) -> tuple[str, ...]:
        """Nobody wears what they have handed over, or a gift that was taken back."""
        if not self.wearing:
            return ()
        return tuple([id for id in self.wearing.split() if id in self.wardrobe])

    @property
    def mention(self) -> Mention:
        looks = (self.picture, self.colour, self.hidden, self.corrupted)
        return Mention(
            self.key, self.name, *looks, self.pronoun, self.name_id, " ".join(self.outfit)
        )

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

    def holding(self, key: str) -> Holding:
        for held in self.holdings:
            if held.key == key:
                return held
        raise Refusal(Reason.NOT_IN_THE_BACKPACK)


@dataclass(frozen=True, slots=True)
class Effect:
    """What a power is about to do. It has the power as it was when it was used (10.4)."""

    power: Power
    user: str  # empty for a trap
    targets: tuple[str, ...]
    amount: int = 0  # what its die showed
    heart: bool = False


@dataclass(frozen=True, slots=True)
class Stakes:
    """What a script has riding on a roll, besides its words for a pass."""

    miss: str = ""
    mishap: str = ""  # the power that a miss springs
    does: book.Deed | Literal[""] = ""  # on a pass
    fillings: book.Fillings = ()


@dataclass(slots=True)
class Roll:
    """A roll that waits on someone (2.5)."""

    key: str
    who: str
    kind: book.RollKind
    condition: str = ""  # the condition that it would end
    stat: book.Stat | None = None  # this and the next five describe a check
    dc: int = book.DC
    skill: book.Skill | None = None
    against: str = ""
    edge: book.Edge | None = None
    purpose: str = ""  # in the narrator's words
    triumph: str = ""  # the story's words for a pass
    for_track: bool = False
    effect: Effect | None = None  # what a die is owed for, is resisted, or comes of an idea
    stakes: Stakes | None = None


@dataclass(slots=True)
class Question:
    """Something else that waits for an answer. `questions` says what each kind asks."""

    key: str
    who: str
    kind: book.QuestionKind
    by: str = ""
    condition: str = ""
    spent: Takes | None = None  # on an idea, in this `turn`
    turn: str = ""


@dataclass(frozen=True, slots=True)
class Shown:
    """What the narrator has put up for everyone to see."""

    kind: Literal["words", "riddle", "question", "treasure", "end"]
    words: str = ""
    power: Power | None = None
    fillings: book.Fillings = ()


@dataclass(frozen=True, slots=True)
class Memory:
    """Something that a tale remembers (12.3)."""

    scene: str
    of: str  # a question or a choice by its key, or a scene's key and its outcome
    hero: str = ""  # this and the words are an answer's
    words: str = ""


@dataclass(frozen=True, slots=True)
class Friend:
    """A page of the album: someone whom the children won over, met or invented."""

    key: str
    name: str
    picture: str
    name_id: str = ""
    was: str = ""  # their name before the children gave them one
    place: str = "meadow"  # this and the scene are where they first met
    scene: str = ""
    won_over: bool = False
    max_hp: int = book.SUGGESTED_HP
    manner: str = ""
    powers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Deal:
    """Tonight's tale, while the children pick its cards."""

    offers: tuple[tuple[str, ...], ...]  # a few cards for each question
    picks: tuple[str, ...]  # one for each question, or none yet
    foe: str = ""  # this and the picture are of a creature that a child has named
    foe_picture: str = ""


@dataclass(slots=True)
class Table:
    characters: list[Character] = field(default_factory=list)  # in turn order, away ones included
    rolls: list[Roll] = field(default_factory=list)  # oldest first
    questions: list[Question] = field(default_factory=list)  # oldest first
    round: int = 0  # 0 in story mode
    current: str = ""
    gone: list[str] = field(default_factory=list)  # whose turn has come up this round
    turn: str = ""  # names the turn or moment under way
    title: str = ""  # this and the notes are secrets, from a cast that was brought on
    notes: str = ""
    place: str = "meadow"
    heading: str = ""  # the scene's name, as the children know it
    quest: str = ""
    shown: Shown | None = None
    steps: int = 0  # of a challenge's track
    filled: int = 0
    slips: int = 0  # that it allows
    slipped: int = 0
    scene: str = ""  # the one that is under way
    cued: list[str] = field(default_factory=list)  # those of its cues that have been played
    played: list[str] = field(default_factory=list)  # scenes
    memories: list[Memory] = field(default_factory=list)
    aside: list[str] = field(default_factory=list)  # the scenes that other tales had reached
    ended: list[str] = field(default_factory=list)  # tales that ever have
    had: list[str] = field(default_factory=list)  # the deck's cards and twists, the latest last
    deal: Deal | None = None
    album: list[Friend] = field(default_factory=list)
    at_home: bool = False  # a tale has ended, and the story has not set out again
    moments: list[str] = field(default_factory=list)  # heroes, the latest to have had one last
    aimed_at: list[str] = field(default_factory=list)  # in turns that the app played, likewise
    won: bool = False  # a move has left the children with no foe in view (9.4)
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
    def playing(self) -> list[Character]:
        """The heroes who are present, and do more than tag along."""
        return [one for one in self.heroes if not one.tagging]

    @property
    def creatures(self) -> list[Character]:
        """The creatures that are present."""
        return [one for one in self.characters if not one.is_hero and not one.away]

    @property
    def in_view(self) -> tuple[Mention, ...]:
        return tuple([one.mention for one in self.present if not one.hidden])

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

    def rule_of(self, held: Condition) -> ConditionRule:
        return rule_for(held.made_up) if held.made_up else self.rule(held.kind)

    def rule_on(self, who: Character, kind: str) -> ConditionRule:
        """As they hold it, if they do."""
        return self.rule_of(held) if (held := who.has(kind)) else self.rule(kind)

    def rule_in(self, power: Power, kind: str) -> ConditionRule:
        own = [made_up for made_up in power.made_up if made_up.id == kind]
        return rule_for(own[0]) if own else self.rule(kind)

    def rules_on(self, who: Character) -> list[ConditionRule]:
        if not who.conditions and not who.overwhelmed:
            return []
        return [self.rule_on(who, kind) for kind in who.kinds]

    def topic(self, condition: Condition) -> Topic:
        rule = self.rule_of(condition)
        return Topic(rule.id, rule.words.name if rule.source == "family" else "", condition.key)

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

    def clear_the_words(self) -> None:
        """Once play goes on, words that were read out give the stage back."""
        if self.shown and self.shown.kind in ("words", "question", "end"):
            self.shown = None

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
