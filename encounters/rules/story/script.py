"""What an adventure has ready for a scene. None of it is on the table until it is played."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from encounters.rules import book
from encounters.rules.book import Place, Stat
from encounters.rules.table import Character

SceneKind = Literal["story", "encounter", "challenge"]
CueKind = Literal["words", "riddle", "question", "roll", "hazard", "treasure", "rest", "choice"]
Whom = Literal["all", "one"]

SCENE_KINDS: tuple[SceneKind, ...] = get_args(SceneKind)
CUE_KINDS: tuple[CueKind, ...] = get_args(CueKind)


class Cue(NamedTuple):
    """Something that may happen in a scene, at one tap."""

    key: str
    kind: CueKind
    label: str = ""  # for the narrator, but a roll's is what the children are told it is for
    words: str = ""  # to read, show or ask; a roll's tell how a pass went
    whom: Whom = "all"
    stat: Stat = "might"
    dc: int = book.DC
    power: str = ""  # a hazard's or a treasure's
    rest: Literal["short_rest", "long_rest"] = "short_rest"
    leads_to: str = ""


class Scene(NamedTuple):
    key: str
    name: str
    kind: SceneKind = "story"
    place: Place | Literal[""] = ""  # none stays where the story is
    chapter: str = ""  # the title of the game night that it begins
    words: str = ""
    notes: str = ""
    quest: str = ""  # as the children know it once the words are read
    steps: int = 6
    steps_each: bool = False  # for each hero
    cost: str = ""  # of a miss
    cues: tuple[Cue, ...] = ()

    def track(self, heroes: int) -> int:
        low, high = book.STEPS
        return max(low, min(high, self.steps * (heroes if self.steps_each else 1)))


class Role(NamedTuple):
    """A creature in a scene's cast."""

    creature: Character
    copies: int = 1
    fewest_heroes: int = 1
    hp_each: bool = False  # its HP is for each hero


def muster(roles: Iterable[Role], heroes: int) -> list[Character]:
    """The cast, for a party of this size."""
    cast = []
    for creature, copies, fewest_heroes, hp_each in roles:
        hp = min(book.MAX_HP, creature.max_hp * (max(1, heroes) if hp_each else 1))
        cast += [replace(creature, hp=hp, max_hp=hp)] * copies * (max(1, heroes) >= fewest_heroes)
    return cast
