"""What the step from format 2 reads of a file, so that a wrong value there is named."""

import msgspec
from msgspec import Raw, Struct


class Part(Struct, gc=False, kw_only=True):
    """Any other key is left to be checked as format 3."""


class Sheet(Part, kw_only=True):
    name: str
    picture: str = ""
    manner: str = ""
    notes: str = ""
    follows: str = ""


class Cue(Part, kw_only=True):
    key: str = ""
    label: str = ""
    words: str = ""
    leads_to: str = ""


class Scene(Part, kw_only=True):
    key: str
    name: str
    chapter: str = ""
    words: str = ""
    notes: str = ""
    quest: str = ""
    cost: str = ""
    cast: list[Sheet] = []
    cues: list[Cue] = []


class Adventure(Part, kw_only=True):
    name: str
    scenes: list[Scene]
    about: str = ""


class SharedAdventure(Part, kw_only=True):
    adventure: Adventure
    creatures: list[Sheet] = []


class Keyed(Part, kw_only=True):
    key: str


class Condition(Keyed, kw_only=True):
    cause: str


class Combatant(Sheet, kw_only=True):
    key: str
    is_hero: bool
    conditions: list[Condition]
    holdings: list[Keyed]


class Power(Part, kw_only=True):
    id: str
    name: str


class Effect(Part, kw_only=True):
    power: Power


class Roll(Keyed, kw_only=True):
    effect: Effect | None = None
    purpose: str = ""
    triumph: str = ""


class Shown(Part, kw_only=True):
    words: str


class Table(Part, kw_only=True):
    combatants: list[Combatant]
    rolls: list[Roll]
    questions: list[Keyed]
    title: str
    notes: str
    heading: str = ""
    quest: str = ""
    shown: Shown | None = None
    scene: str = ""
    cued: list[str] = []
    played: list[str] = []


class Move(Part, kw_only=True):
    number: int
    undone: bool


class Step(Move, kw_only=True):
    changes: Raw


class Archive(Part, kw_only=True):
    table: Table
    library: list[Sheet]
    adventures: list[Adventure]
    undo: list[Step]
    log: list[Raw]


class Mention(Struct, gc=False, array_like=True):
    key: str
    name: str
    picture: str
    colour: str
    hidden: bool
    shadowy: bool = False
    pronoun: str = ""
    name_id: str = ""  # once the step has given it one


class Sentence(Part, kw_only=True):
    was: str
    public: str


class Event(Part, kw_only=True):
    kind: str
    audience: str = "everyone"
    sentence: Sentence | None = None
    who: Mention | None = None
    by: Mention | None = None
    others: list[Mention] = []
    typed: str = ""
    title: str = ""


class Entry(Part, kw_only=True):
    number: int
    events: list[Event]
    undone: bool = False
    place: str = ""


def check(content: bytes | Raw, shape: type[Part]) -> None:
    """Raises msgspec's ValidationError."""
    msgspec.json.decode(content, type=shape, strict=False)
