"""What happened, as facts. `wording` turns them into sentences, in the reader's language."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple, Self

from .book import Purpose, Skill, Stat
from .power import Power

# Between two nights: play begins one, tidying rounds off the last, and readying is for the next.
Timing = Literal["play", "tidying", "readying"]


class Meaning(NamedTuple):
    """What a kind of event is to the child's screen, the TV and the storybook."""

    picture: str = ""
    weight: int = 0  # a move has the picture and the sound of its weightiest event
    sound: Literal["", "turn", "bump", "shimmer", "hush", "cheer"] = ""
    keepsake: int = 0  # the storybook has all above 0, and the recap the highest
    wash: Literal["", "kindness", "peace", "own-words"] = ""  # how the storybook sets it off
    timing: Timing = "play"
    aside: bool = False  # only leads up to what its move is about
    gift: bool = False  # a moment of its own, on the child's tablet and the TV


PLAIN = Meaning()
TIDYING = Meaning(timing="tidying")
READYING = Meaning(timing="readying")
AID = Meaning("friend", 7, "shimmer", keepsake=7, wash="kindness")
GIFT = Meaning("gift", 5, "shimmer", keepsake=5, timing="tidying", gift=True)


class Kind(StrEnum):
    """The values are stored, so they never change."""

    meaning: Meaning

    def __new__(cls, value: str, meaning: Meaning = PLAIN) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.meaning = value, meaning
        return kind

    # Who is at the table
    APPEARS = "appears", Meaning("paw", 3, keepsake=1, timing="readying")
    LURKS = "lurks", READYING
    HIDES = "hides", Meaning("eye-closed", 3, timing="readying")
    PREPARED = "prepared", READYING
    LEFT = "left", READYING
    JOINED = "joined", READYING
    CORRUPTED = "corrupted", READYING
    FREED = "freed", Meaning("party", 10, "cheer", keepsake=9, wash="peace", timing="tidying")
    CALMED = "calmed", Meaning("party", 10, "cheer", keepsake=5, wash="peace")
    COMPANION = "companion", Meaning("friend", keepsake=8, wash="peace", timing="tidying")
    PARTED = "parted", TIDYING
    # Kindness
    HEART = "heart", Meaning("kind-heart", 7, "shimmer", keepsake=4, wash="kindness")
    NOT_YET = "not_yet"
    WON_OVER = "won_over", Meaning("befriend", 10, "cheer", keepsake=9, wash="kindness")
    WON = "won", Meaning("party", 10, "cheer", aside=True)
    TURNED = "turned", READYING
    ADOPTED = "adopted", Meaning("friend", 7, "shimmer", keepsake=6, timing="tidying")
    NAMED = "named", Meaning("friend", 7, "shimmer", 8, "own-words", timing="tidying")
    # Powers and things
    USED = "used", Meaning("lightning", 3, "shimmer", keepsake=2)
    SPRUNG = "sprung", Meaning("trap", 3, "bump", keepsake=2)
    THREATENED = "threatened", Meaning("resist", 2)
    SPARED = "spared"
    GIVEN = "given", GIFT
    LEARNT = "learnt", GIFT
    HANDED = "handed", GIFT._replace(wash="kindness")
    TAKEN = "taken", TIDYING
    # Ideas
    IDEA = "idea", Meaning("idea", 3, "shimmer")
    YES_AND = "yes_and", Meaning("idea", 4, "shimmer", keepsake=6, wash="own-words")
    TRY_AGAIN = "try_again", Meaning("idea", 2)
    # Turns and scenes
    STARTED = "started"
    ORDERED = "ordered", READYING
    ROUND = "round", Meaning(aside=True)
    TURN = "turn", Meaning("flag", 1, "turn")
    SNORES = "snores", Meaning("flag", 1, "turn")
    MOMENT = "moment"
    SCENE_ENDED = "scene_ended", TIDYING
    SHORT_REST = "short_rest", Meaning("camp", 2, keepsake=1, timing="tidying")
    LONG_REST = "long_rest", Meaning("camp", 2, keepsake=1, timing="tidying")
    # Rolls
    ROLLED = "rolled", Meaning("d20", 2)
    ASKED = "asked"
    ASKED_EVERYONE = "asked_everyone"
    WITHDRAWN = "withdrawn", TIDYING
    HIT = "hit"
    MISS = "miss"
    WAIVED = "waived", TIDYING
    PAID = "paid", Meaning("d6", 1, aside=True)  # an owed die
    GIVEN_EDGE = "given_edge"
    # HP
    DAMAGE = "damage", Meaning("damage", 6, "bump")
    FIRE_DAMAGE = "fire_damage", Meaning("damage", 6, "bump")
    HEALED = "healed", Meaning("heal", 6, "shimmer", timing="tidying")
    STUMBLED = "stumbled"
    BOUNCED_BACK = "bounced_back", Meaning("d6", 2)
    CORRECTED = "corrected", TIDYING
    # Conditions
    LANDED = "landed", Meaning("condition", 4, "shimmer", keepsake=1)
    ALREADY_HELD = "already_held"
    DESCRIBED = "described", Meaning("describe", 4, keepsake=4, wash="own-words", timing="tidying")
    ENDED = "ended", TIDYING
    WORE_OFF = "wore_off", Meaning(aside=True)
    STILL_HELD = "still_held", Meaning(aside=True)
    CURED = "cured"  # by damage, fire or healing
    SINGED = "singed"
    CHARMER_ATTACKED = "charmer_attacked"
    CHARMER_HURT = "charmer_hurt"
    BROKE_FREE = "broke_free", Meaning("escape", keepsake=2)
    CURED_ONESELF = "cured_oneself"
    # Friends
    RESCUED = "rescued", AID
    ENCOURAGED = "encouraged", AID
    SAID = "said", Meaning("describe", keepsake=8, wash="own-words")
    REMINDED = "reminded", AID
    HELPED = "helped", AID
    HAS_ADVANTAGE = "has_advantage"
    # Specks and Hope
    HOVERS = "hovers"
    HOVERS_AFTER_FRIGHT = "hovers_after_fright"
    HOVERS_AFTER_HIT = "hovers_after_hit"
    HELD_FAST = "held_fast", Meaning("courage", keepsake=3)
    SETTLED = "settled", Meaning("speck", 5, "hush")
    OVERWHELMED = "overwhelmed", Meaning("overwhelmed", 8, "hush", keepsake=1)
    LIFTED = "lifted", TIDYING
    CAME_BACK = (
        "came_back",
        Meaning("sun", 9, "cheer", keepsake=1, wash="kindness", timing="tidying"),
    )
    COURAGE = "courage", Meaning("courage", keepsake=6, wash="kindness")
    HOPE_GIVEN = "hope_given", Meaning("hope", 3, keepsake=1, timing="tidying")
    HOPE_SPENT = "hope_spent", Meaning("hope", keepsake=1)
    # Format 1 stored English sentences
    SENTENCE = "sentence"
    REWOUND = "rewound", TIDYING  # what its sentences about Undo and Redo were


class Audience(StrEnum):
    EVERYONE = "everyone"
    GIST = "gist"  # children learn that it happened, without its amount or its typed words
    NARRATOR = "narrator"


class Mention(NamedTuple):
    """Someone, as they were then."""

    key: str
    name: str
    picture: str
    colour: str  # only heroes have one
    hidden: bool


SOMETHING = Mention("", "", "", "", hidden=True)


class Topic(NamedTuple):
    """A condition or a power, as it was then."""

    id: str
    name: str  # empty for one that we ship, whose id names it in any language
    key: str
    turns: int | None = None  # this and the next say how it was given, where there was a choice
    until_cured: bool = False

    @classmethod
    def of(cls, power: Power) -> Self:
        return cls(power.id, power.name if power.source == "family" else "", "")


class Rolled(NamedTuple):
    purpose: Purpose
    success: bool
    stat: Stat | None = None
    skill: Skill | None = None
    die: int | None = None  # none where the narrator just said how it went
    bonus: int = 0
    inspired: int = 0
    dc: int = 0


class Sentence(NamedTuple):
    was: Kind
    text: str
    public: str


class Event(NamedTuple):
    kind: Kind
    audience: Audience = Audience.EVERYONE
    who: Mention | None = None
    by: Mention | None = None
    others: tuple[Mention, ...] = ()
    totals: tuple[int, ...] = ()  # one for each of the others
    condition: Topic | None = None
    roll: Rolled | None = None
    amount: int | None = None
    term: str = ""  # a word from one of the book's vocabularies, such as a stat
    typed: str = ""  # a family's own words
    picture: str = ""  # where the event has its own
    sentence: Sentence | None = None
    power: Topic | None = None

    @property
    def counts_as(self) -> Kind:
        return self.sentence.was if self.sentence else self.kind

    @property
    def meaning(self) -> Meaning:
        return self.counts_as.meaning

    def for_children(self) -> "Event | None":
        """The event with its secrets taken out. It depends on nothing that happened later."""
        if self.audience is Audience.NARRATOR:
            return None
        known = self._replace(who=_as_seen(self.who), by=_as_seen(self.by))
        if self.others:
            known = known._replace(others=tuple([one for one in self.others if not one.hidden]))
        if self.sentence:
            return known._replace(sentence=self.sentence._replace(text=self.sentence.public))
        return known._replace(amount=None, typed="") if self.audience is Audience.GIST else known


def _as_seen(one: Mention | None) -> Mention | None:
    return SOMETHING if one and one.hidden else one


def for_children(events: Sequence[Event]) -> tuple[Event, ...]:
    return tuple([known for event in events if (known := event.for_children())])


def headline(events: Sequence[Event]) -> tuple[Event, ...]:
    """What a move was about, as Undo names it. One move can have several targets."""
    main = next((event for event in events if not event.meaning.aside), events[0])
    return tuple([event for event in events if event.counts_as is main.counts_as][:3])


def weightiest(events: Sequence[Event]) -> Meaning:
    return max((event.meaning for event in events), key=lambda meaning: meaning.weight)


def timing(events: Sequence[Event]) -> Timing:
    """A whole move's. Bringing on a prepared cast is play if it starts an encounter."""
    started = any(event.counts_as is Kind.STARTED for event in events)
    return "play" if started else headline(events)[0].meaning.timing
