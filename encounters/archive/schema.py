"""Today's version of a party's file, and an adventure's. Tables are as in `store.formats`."""

import re
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct, field

from encounters import limits
from encounters.drawings.making import IMAGE_BYTES
from encounters.play.store.formats import StoredEvent, StoredMadeUp, StoredPower, StoredTable
from encounters.rules import book, pictures
from encounters.rules.story.script import CueKind, SceneKind, Whom
from encounters.rules.story.tips import Tip

FORMAT, ADVENTURE_FORMAT = "talesandtails-party", "talesandtails-adventure"
KEY = re.compile("[0-9a-f]{10}")
SENTENCE, TITLE = limits.SENTENCE_LENGTH, limits.TITLE_LENGTH
REMEMBERED = ("question", "pick", "choice")  # the kinds of cue whose keys are memories

Count = Annotated[int, Meta(ge=0, lt=2**30)]
Key = Annotated[str, Meta(pattern=r"\A([0-9a-f]{10})?\Z")]
PowerId = Annotated[str, Meta(max_length=20)]
Moment = Annotated[datetime, Meta(tz=True)]
Title = Annotated[str, Meta(min_length=1, max_length=limits.TITLE_LENGTH)]
Sentence = Annotated[str, Meta(max_length=SENTENCE)]
Words = Annotated[str, Meta(max_length=limits.WORDS_LENGTH)]
Notes = Annotated[str, Meta(max_length=limits.NOTES_LENGTH)]
PartKey = Annotated[str, Meta(max_length=40)]
Memory = Annotated[str, Meta(max_length=50)]  # a part's key, and any outcome
Passage = Annotated[str, Meta(max_length=limits.PASSAGE_LENGTH)]
Id = Annotated[str, Meta(max_length=20)]
Own = Annotated[list[Id], Meta(max_length=40)] | None  # as `models.Scripted` has it
Place = Annotated[str, Meta(pattern=rf"\A(({'|'.join(book.PLACES)}){pictures.DRAWN})?\Z")]
Digest = Annotated[str, Meta(max_length=32)]
Powers = Annotated[list[StoredPower], Meta(max_length=limits.IMPORTED_TIMES * limits.POWERS)]
Conditions = Annotated[list[StoredMadeUp], Meta(max_length=limits.IMPORTED_TIMES * limits.MADE_UP)]


class Strict(Struct, forbid_unknown_fields=True, gc=False):
    pass


class Settings(Strict):
    name: Title
    theme: Literal["auto", "day", "night"]
    calm: bool
    show_creature_hp: bool
    speck_dc: Annotated[int, Meta(ge=1, le=book.MAX_DC)] | None
    short_rest_heals_all: bool
    help_inspires: bool
    players_end_turns: bool
    authors: Annotated[str, Meta(max_length=120)] = ""
    dedication: Sentence = ""


class Progress(Strict):
    version: Count
    eyes_up: bool
    night: Count
    paused: bool
    played_at: Moment
    stopped_round: Count | None
    stopped_on: Key
    tip: Literal[Tip, ""] = ""
    tips_given: Annotated[list[Tip], Meta(max_length=10)] = []


class Sheet(Strict, kw_only=True, omit_defaults=True):
    name: str
    max_hp: int
    dodge: int = book.DEFAULT_DODGE
    might: int = 0
    swift: int = 0
    keen: int = 0
    warm: int = 0
    brave: int = 0
    picture: str = "critter"
    damage_die: int = book.DEFAULT_DIE
    powers: Annotated[list[PowerId], Meta(max_length=limits.CREATURE_POWERS)] = []
    hearts_needed: int = 0
    manner: str = ""
    notes: str = ""
    name_id: Passage = ""


class LibrarySheet(Sheet, kw_only=True, omit_defaults=False):
    suggested: bool
    origin: Id = ""


class Member(Sheet, kw_only=True):
    key: PartKey = ""
    own: Own = None
    follows: str = ""  # the name of a creature in the library
    copies: Annotated[int, Meta(ge=1, le=book.MAX_CREATURES)] = 1
    fewest_heroes: Annotated[int, Meta(ge=1, le=book.MAX_HEROES)] = 1
    hp_each: bool = False
    friend: bool = False
    corrupted: bool = False
    hidden: bool = False
    glimpsed: bool = False


class Cue(Strict, kw_only=True, omit_defaults=True):
    key: PartKey = ""
    own: Own = None
    kind: CueKind
    label: Annotated[str, Meta(max_length=limits.PURPOSE_LENGTH)] = ""
    words: Words = ""
    miss: Words = ""
    whom: Whom = "all"
    stat: book.Stat = "might"
    dc: Annotated[int, Meta(ge=1, le=book.MAX_DC)] = book.DC
    needs_move: bool = False
    power: PowerId = ""
    rest: Literal["short_rest", "long_rest"] = "short_rest"
    leads_to: PartKey = ""
    does: Literal[book.Deed, ""] = ""
    optional: bool = False
    only_if: Memory = ""
    recalls: Memory = ""
    recalled: Words = ""

    @property
    def needs_a_power(self) -> bool:
        return self.kind in ("hazard", "treasure") or (self.kind == "roll" and bool(self.power))


class Scene(Strict, kw_only=True, omit_defaults=True):
    key: PartKey
    own: Own = None
    name: Title
    kind: SceneKind = "story"
    place: Place = ""
    chapter: Annotated[str, Meta(max_length=limits.TITLE_LENGTH)] = ""
    words: Words = ""
    recalls: Memory = ""
    recalled: Words = ""
    bedtime: Words = ""
    notes: Notes = ""
    quest: Sentence = ""
    steps: Annotated[int, Meta(ge=book.STEPS.low, le=book.STEPS.high)] = 6
    slips: Annotated[int, Meta(ge=book.SLIPS.low, le=book.SLIPS.high)] = 0
    steps_each: bool = False
    cost: Sentence = ""
    cast: Annotated[list[Member], Meta(max_length=book.MAX_CREATURES)] = []
    cues: Annotated[list[Cue], Meta(max_length=limits.CUES)] = []


class CameAs(Strict, omit_defaults=True):
    """What a shared adventure's file held. `brought` writes it."""

    name: Annotated[str, Meta(max_length=limits.TITLE_LENGTH)] = ""
    inventions: dict[Digest, tuple[Key, Digest]] = {}
    creatures: dict[str, Digest] = {}
    drawings: dict[Key, Digest] = {}


class Adventure(Strict, omit_defaults=True):
    name: Title
    scenes: Annotated[list[Scene], Meta(max_length=2 * limits.SCENES)]
    about: Notes = ""
    names: dict[Literal["friend", "foe"], Title] = {}
    # The rest is only in a party's file, and as `models.Adventure` has it.
    key: Key = ""
    own: Own = None
    tale: Id = ""
    deal: dict[Id, Passage] = {}  # a `dealing.Hand`
    follows: Annotated[list[LibrarySheet], Meta(max_length=limits.LIBRARY)] = []
    order: Annotated[list[Key], Meta(max_length=2 * limits.SCENES)] = []
    left_out: list[Key] = []
    fingerprint: Digest = ""
    came_as: CameAs = field(default_factory=CameAs)


class SharedDrawing(Strict, kw_only=True):
    key: Key
    kind: str
    name: Annotated[str, Meta(max_length=TITLE)] = ""
    is_framed: bool = False
    image: Annotated[bytes, Meta(max_length=IMAGE_BYTES)]


class Drawing(SharedDrawing, kw_only=True):
    is_shown: bool = False
    hero: Key = ""  # whose child drew it


class SharedAdventure(Strict):
    format: str
    version: int
    adventure: Adventure
    creatures: Annotated[list[Sheet], Meta(max_length=limits.LIBRARY)] = []
    powers: Powers = []
    conditions: Conditions = []
    drawings: Annotated[list[SharedDrawing], Meta(max_length=limits.DRAWINGS)] = []


class Retelling(Strict):
    kind: Literal["reword", "add", "title", "draw"]
    number: Count
    index: Count
    words: Words
    left_out: bool = False


class Entry(Strict, omit_defaults=True):
    number: Count
    at: Moment
    night: Count
    events: Annotated[list[StoredEvent], Meta(min_length=1)]
    about: Key = ""
    follows: Count = 0
    undone: bool = False
    place: Place = ""


class Step(Strict):
    depth: Count
    number: Count
    player: Key
    undone: bool
    sheets: dict[str, dict[str, Annotated[int, Meta(ge=-book.MAX_HP, le=book.MAX_HP)] | Passage]]
    changes: Raw  # its snapshot, as a difference from that of the step before, or from `table`


class Archive(Strict):
    format: str
    version: int
    party: Settings
    progress: Progress
    table: StoredTable
    library: Annotated[list[LibrarySheet], Meta(max_length=5 * limits.LIBRARY)]
    powers: Powers
    conditions: Conditions
    adventures: list[Adventure]  # ended ones count toward no limit
    undo: Annotated[list[Step], Meta(max_length=limits.UNDO_STEPS)]
    log: list[Raw]  # each an `Entry`. Read all at once, they would take ten times the file's size
    retellings: Annotated[list[Retelling], Meta(max_length=limits.RETELLINGS)] = []
    invented: list[Key] = []  # the powers and conditions that were made up at this table
    drawings: Annotated[list[Raw], Meta(max_length=limits.DRAWINGS)] = []  # each a `Drawing`
