"""What happened, as facts. `wording` turns them into sentences, in the reader's language."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple, Self

from .book import Fillings, Pronoun, Purpose, Skill, Stat
from .powers.definition import Power

# Between two nights: play begins one, tidying rounds off the last, and readying is for the next.
Timing = Literal["play", "tidying", "readying"]


class Meaning(NamedTuple):
    """What a kind of event is to the child's screen, the TV and the storybook."""

    picture: str = ""
    weight: int = 0  # a move has the picture and the sound of its weightiest event
    sound: Literal["", "turn", "bump", "shimmer", "hush", "cheer"] = ""
    keepsake: int = 0  # how much the storybook and the recap want it
    wash: Literal["", "kindness", "peace", "own-words"] = ""  # how the storybook sets it off
    timing: Timing = "play"
    aside: bool = False  # only leads up to what its move is about
    doer: Literal["", "who", "by"] = ""  # whose moment it is, in the storybook
    gift: bool = False  # a moment of its own, on the child's tablet and the TV


PLAIN = Meaning()
TIDYING = Meaning(timing="tidying")
READYING = Meaning(timing="readying")
AID = Meaning("friend", 7, "shimmer", keepsake=7, wash="kindness", doer="by")
GIFT = Meaning("gift", 5, "shimmer", keepsake=5, timing="tidying", gift=True)


class Kind(StrEnum):
    """The values are stored, so they never change."""

    meaning: Meaning

    def __new__(cls, value: str, meaning: Meaning = PLAIN) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.meaning = value, meaning
        return kind

    # Who is at the table
    APPEARS = "appears", Meaning("paw", 3, keepsake=5, timing="readying")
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
    TIRED_OUT = "tired_out", Meaning("moon", 7, "hush", keepsake=2)  # a friend, at 0 HP
    TAGS_ALONG = "tags_along", Meaning("tagging", timing="readying")
    PLAYS_AGAIN = "plays_again", READYING
    STYLED = "styled", Meaning(aside=True)
    SPOTLIT = "spotlit", READYING
    GLIMPSED = "glimpsed", Meaning("bush", 3, "hush", keepsake=2, timing="readying")
    # The stage
    CHAPTER = "chapter", Meaning(aside=True)
    SCENE = "scene", Meaning("scroll", 4, "shimmer", keepsake=1)
    ARRIVED = "arrived", Meaning("signpost", 2, timing="readying")
    READ = "read", Meaning("scroll", 2, keepsake=1, timing="tidying")
    RIDDLE = "riddle", Meaning("riddle", 3, "shimmer", keepsake=1)
    UNVEILED = "unveiled", Meaning("gift", 4, "shimmer")
    PUT_AWAY = "put_away", TIDYING
    DEALT = "dealt", Meaning("cards", 3, "shimmer")
    PICKED = "picked", Meaning("cards", 3, "shimmer")
    POSED = "posed", Meaning("describe", 3, "shimmer")
    CHOSE = "chose", Meaning("signpost", 2, "shimmer", keepsake=5)
    TALE_ENDED = "tale_ended", Meaning("book", 10, "shimmer", keepsake=1, timing="tidying")
    ANSWERED = (
        "answered",
        Meaning("describe", 4, "shimmer", keepsake=8, wash="own-words", doer="who"),
    )
    CHALLENGE = "challenge", Meaning("finish", 3, "turn")
    STEP = "step", Meaning("step", 3, "shimmer")
    TRACK_FULL = "track_full", Meaning("party", 10, "cheer", keepsake=5, wash="peace")
    TRIUMPH = "triumph", Meaning("yes", 3, keepsake=5, doer="who")
    MISHAP = "mishap", Meaning("miss", 3, keepsake=5, doer="who")
    SLIPPED = "slipped", Meaning(aside=True)
    SCRAPED = "scraped", Meaning("finish", 10, "shimmer", keepsake=5)
    # Kindness
    HEART = "heart", Meaning("kind-heart", 7, "shimmer", keepsake=4, wash="kindness", doer="by")
    NOT_YET = "not_yet", Meaning(doer="by")
    WON_OVER = "won_over", Meaning("befriend", 10, "cheer", keepsake=9, wash="kindness", doer="by")
    WON = "won", Meaning("party", 10, "cheer", aside=True)
    TURNED = "turned", READYING
    ADOPTED = "adopted", Meaning("friend", 7, "shimmer", keepsake=6, timing="tidying", doer="by")
    NAMED = "named", Meaning("friend", 7, "shimmer", 8, "own-words", timing="tidying")
    # Powers and things
    USED = "used", Meaning("lightning", 3, "shimmer", keepsake=2, doer="who")
    SPRUNG = "sprung", Meaning("trap", 3, "bump", keepsake=1)
    THREATENED = "threatened", Meaning("resist", 2)
    SPARED = "spared"
    GIVEN = "given", GIFT
    LEARNT = "learnt", GIFT
    HANDED = "handed", GIFT._replace(wash="kindness", doer="by")
    TAKEN = "taken", TIDYING
    # Growing
    OWED = "owed", Meaning("gift", 3, "shimmer", timing="tidying")
    GREW = "grew", Meaning("gift", 9, "cheer", 8, "own-words", "tidying", doer="who", gift=True)
    GOODBYE = "goodbye", Meaning("friend", 3, "shimmer", keepsake=5, timing="tidying")
    # Ideas
    IDEA = "idea", Meaning("idea", 3, "shimmer", doer="who")
    YES_AND = "yes_and", Meaning("idea", 4, "shimmer", keepsake=6, wash="own-words", doer="who")
    TRY_AGAIN = "try_again", Meaning("idea", 2)
    # Turns and scenes
    STARTED = "started"
    ORDERED = "ordered", READYING
    ROUND = "round", Meaning(aside=True)
    TURN = "turn", Meaning("flag", 1, "turn")
    SNORES = "snores", Meaning("flag", 1, "turn")
    MOMENT = "moment"
    PLAYED = "played"  # a creature's whole turn, by the app
    DITHERS = "dithers"
    SCENE_ENDED = "scene_ended", TIDYING
    SHORT_REST = "short_rest", Meaning("camp", 2, keepsake=5, timing="tidying")
    LONG_REST = "long_rest", Meaning("camp", 2, keepsake=5, timing="tidying")
    # Rolls
    ROLLED = "rolled", Meaning("d20", 2, doer="who")
    ASKED = "asked", Meaning("d20")
    ASKED_EVERYONE = "asked_everyone", Meaning("d20")
    WITHDRAWN = "withdrawn", TIDYING
    HIT = "hit", Meaning(doer="by")
    MISS = "miss", Meaning(doer="by")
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
    LANDED = "landed", Meaning("condition", 4, "shimmer", keepsake=3)
    ALREADY_HELD = "already_held"
    DESCRIBED = (
        "described",
        Meaning("describe", 4, keepsake=4, wash="own-words", timing="tidying", doer="who"),
    )
    ENDED = "ended", TIDYING
    WORE_OFF = "wore_off", Meaning(aside=True)
    STILL_HELD = "still_held", Meaning(aside=True)
    CURED = "cured"  # by damage, fire or healing
    SINGED = "singed"
    CHARMER_ATTACKED = "charmer_attacked"
    CHARMER_HURT = "charmer_hurt"
    BROKE_FREE = "broke_free", Meaning("escape", keepsake=2, doer="who")
    CURED_ONESELF = "cured_oneself", Meaning(doer="who")
    # Friends
    RESCUED = "rescued", AID
    ENCOURAGED = "encouraged", AID
    SAID = "said", Meaning("describe", keepsake=8, wash="own-words", doer="by")
    REMINDED = "reminded", AID
    HELPED = "helped", AID
    HAS_ADVANTAGE = "has_advantage"
    # Specks and Hope
    HOVERS = "hovers"
    HOVERS_AFTER_FRIGHT = "hovers_after_fright"
    HOVERS_AFTER_HIT = "hovers_after_hit"
    HELD_FAST = "held_fast", Meaning("courage", keepsake=3, doer="who")
    SETTLED = "settled", Meaning("speck", 5, "hush")
    OVERWHELMED = "overwhelmed", Meaning("overwhelmed", 8, "hush", keepsake=5)
    LIFTED = "lifted", TIDYING
    CAME_BACK = (
        "came_back",
        Meaning("sun", 9, "cheer", keepsake=5, wash="kindness", timing="tidying"),
    )
    COURAGE = "courage", Meaning("courage", keepsake=6, wash="kindness", doer="who")
    HOPE_GIVEN = "hope_given", Meaning("hope", 3, keepsake=1, timing="tidying")
    HOPE_SPENT = "hope_spent", Meaning("hope", keepsake=1, doer="who")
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
    shadowy: bool = False
    pronoun: Pronoun = ""
    name_id: str = ""
    wearing: str = ""

    @property
    def is_hero(self) -> bool:
        return bool(self.colour)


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

    @property
    def is_splendid(self) -> bool:
        """To the rules a 20 is only a number (2.2), but a storybook remembers it."""
        return self.die == 20 and self.success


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
    title: str = ""  # of a scene or a chapter, or the question that `typed` answers
    fillings: Fillings = ()  # of a script's words

    @property
    def counts_as(self) -> Kind:
        return self.sentence.was if self.sentence else self.kind

    @property
    def by_is_known(self) -> bool:
        return bool(self.by and self.by.name)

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
    started = any(event.counts_as in (Kind.STARTED, Kind.SCENE) for event in events)
    return "play" if started else headline(events)[0].meaning.timing
