"""What an adventure has ready for a scene. None of it is on the table until it is played."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from encounters.rules import book
from encounters.rules.book import Stat
from encounters.rules.growing import scaling
from encounters.rules.table import Character

SceneKind = Literal["story", "encounter", "challenge"]
CueKind = Literal[
    "words", "riddle", "question", "roll", "hazard", "treasure", "rest", "pick", "choice", "ending"
]
Whom = Literal["all", "one"]
SCENE_KINDS: tuple[SceneKind, ...] = get_args(SceneKind)
CUE_KINDS: tuple[CueKind, ...] = get_args(CueKind)


class Cue(NamedTuple):
    """Something that may happen in a scene, at one tap. docs/adventures.md explains each kind."""

    key: str
    kind: CueKind
    label: str = ""  # for the narrator, but a roll's is what the children are told it is for
    words: str = ""  # to read, show or ask; a roll's tell how a pass went
    miss: str = ""
    whom: Whom = "all"
    stat: Stat = "might"
    dc: int = book.DC
    needs_move: bool = False  # so nobody Stuck or Frozen can try it
    power: str = ""  # a hazard's or a treasure's, or the hazard that a miss springs
    rest: Literal["short_rest", "long_rest"] = "short_rest"
    leads_to: str = ""
    does: book.Deed | Literal[""] = ""
    optional: bool = False  # it is for if it comes up, and is never the next beat
    only_if: str = ""  # this and `recalls` name a memory
    recalls: str = ""
    recalled: str = ""  # in place of its words, where the tale remembers that


class Scene(NamedTuple):
    key: str
    name: str
    kind: SceneKind = "story"
    place: str = ""  # none stays where the story is
    chapter: str = ""  # the title of the game night that it begins
    words: str = ""
    recalls: str = ""
    recalled: str = ""
    bedtime: str = ""  # Time for bed leads here, by way of these words
    notes: str = ""
    quest: str = ""  # as the children know it once the words are read
    steps: int = 6
    slips: int = 0
    steps_each: bool = False  # for each hero, who also adds a slip
    cost: str = ""  # of a miss
    cues: tuple[Cue, ...] = ()

    def track(self, heroes: int) -> int:
        low, high = book.STEPS
        return max(low, min(high, self.steps * (heroes if self.steps_each else 1)))

    def slips_for(self, heroes: int) -> int:
        """A track that can grow no longer allows no more slips either."""
        counted = min(heroes, -(-book.STEPS.high // self.steps)) if self.steps_each else 0
        return self.slips and min(book.SLIPS.high, self.slips + counted)


class Tale(NamedTuple):
    """One of ours, a family's own or a dealt one: on the table they are all alike."""

    key: str = ""
    name: str = ""
    scenes: tuple[Scene, ...] = ()
    is_loose: bool = False  # prepared encounters, which are no tale and have no ending
    origin: str = ""  # which of ours it is
    names: book.Fillings = ()  # of those whom a dealt tale is about
    keeps_pace: frozenset[str] = frozenset()  # the keys of rolls that are as we wrote them (13.4)
    with_a_cast: tuple[Scene, ...] = ()  # encounters whose creatures can be brought on

    def scene(self, key: str) -> Scene | None:
        return next((scene for scene in self.scenes if scene.key == key), None)


class Role(NamedTuple):
    """A creature in a scene's cast."""

    creature: Character
    copies: int = 1
    fewest_heroes: int = 1
    hp_each: bool = False  # its HP is for each hero
    keeps_pace: bool = False  # with heroes who have grown


def muster(roles: Iterable[Role], heroes: int, growth: float = 0) -> list[Character]:
    """The cast, for a party of this size."""
    cast = []
    for creature, copies, fewest_heroes, hp_each, keeps_pace in roles:
        hp = min(book.MAX_HP, creature.max_hp * (max(1, heroes) if hp_each else 1))
        hp = scaling.hp(hp, growth) if keeps_pace and not creature.friend else hp
        cast += [replace(creature, hp=hp, max_hp=hp)] * copies * (max(1, heroes) >= fewest_heroes)
    return cast
