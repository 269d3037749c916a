"""What a portrait shows. templates/art/ lays the drawings over each other."""

from typing import Literal, NamedTuple

from encounters.rules import book
from encounters.rules.events import Mention
from encounters.rules.growing.wardrobe import WARDROBE, Slot
from encounters.rules.kindness import befriending
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Table
from encounters.rules.troubles import specks
from heroes import looks

from . import sprites, twins

BADGE_PLACES = ((2, 136), (140, 136), (2, 74), (140, 74))
PEELS = 3  # as many as are drawn
MARK_PLACES = ((134, 0), (0, 0), (67, 0))

Expression = Literal["", "glad", "brave", "wondering", "worried", "scared", "sore", "asleep"]
# The drawings of each one's eyes and mouth. A creature keeps its own mouth.
FACES: dict[Expression, tuple[str, str]] = {
    "glad": ("creatures-eyes-calm", "heroes-mouth-giggly"),
    "brave": ("creatures-eyes-brave", "creatures-mouth-brave"),
    "wondering": ("creatures-eyes-wondering", "heroes-mouth-asleep"),
    "worried": ("heroes-eyes-1", "heroes-mouth-2"),
    "scared": ("heroes-eyes-2", "creatures-mouth-gasp"),
    "sore": ("heroes-eyes-giggly", "heroes-mouth-3"),
    "asleep": ("heroes-eyes-asleep", "heroes-mouth-asleep"),
}


class Badge(NamedTuple):
    picture: str
    x: int
    y: int


class Portrait(NamedTuple):
    picture: str
    colour: str = ""  # only heroes have one
    specks: int = 0
    hovering: int = 0
    conditions: tuple[str, ...] = ()  # their pictures
    shadowy: bool = False
    out: bool = False
    peeled: int = 0  # how far kindness has peeled its shadow away
    twin: int = 0  # which mark tells it from others with its drawing
    wearing: tuple[str, ...] = ()  # ids in the wardrobe, which only heroes are drawn in
    expression: Expression = ""  # of the moment, unless a condition or a speck shows instead

    @property
    def fear(self) -> int:
        return specks.fear(self.specks, self.hovering)

    @property
    def _features(self) -> tuple[str, str]:
        if self.expression and (not self.fear or self.expression == "asleep"):
            return FACES[self.expression]
        return f"heroes-eyes-{self.fear}", f"heroes-mouth-{self.fear}"

    @property
    def eyes(self) -> str:
        return self._features[0]

    @property
    def mouth(self) -> str:
        return self._features[1]

    @property
    def outfit(self) -> dict[str, str]:
        """What is worn in each slot: the last that was put on there, if any."""
        worn = {WARDROBE[id].slot: id for id in self.wearing if id in WARDROBE}
        return {slot.value: worn.get(slot, "") for slot in Slot}

    @property
    def badges(self) -> list[Badge]:
        """A condition that is not drawn onto the animal is worn as its picture."""
        worn = [one for one in self.conditions if not sprites.is_drawn(f"heroes-{one}")]
        return [Badge(picture, *place) for picture, place in zip(worn, BADGE_PLACES, strict=False)]

    @property
    def marks(self) -> list[Badge]:
        placed = zip(twins.shapes(self.twin), MARK_PLACES, strict=False)
        return [Badge(f"twin-{shape}", *place) for shape, place in placed]

    @property
    def plain(self) -> "Portrait":
        """Without conditions, which would be clutter at the size of a button."""
        return self._replace(specks=0, hovering=0, conditions=())


def portrait(table: Table, one: Character) -> Portrait:
    hovering = min(specks.hovering(table, one), book.MAX_SPECKS)
    conditions = tuple([rule.picture for rule in table.rules_on(one)])
    peeled = (
        min(PEELS, -(-PEELS * one.hearts // befriending.hearts_needed(one))) if one.hearts else 0
    )
    state = (one.specks, hovering, conditions, one.corrupted, one.out, peeled)
    return Portrait(one.picture, one.colour, *state, twins.mark(table, one), one.outfit)


def face(one: Character, table: Table | None = None) -> Portrait:
    """A portrait without what befalls them, for buttons and lists."""
    mark = twins.mark(table, one) if table else twins.by_number(one)
    return Portrait(one.picture, one.colour, twin=mark, wearing=one.outfit)


def remembered(one: Mention) -> Portrait:
    wearing = tuple(one.wearing.split())
    return Portrait(one.picture, one.colour, shadowy=one.shadowy, wearing=wearing)


def example(rule: ConditionRule) -> Portrait:
    """An animal that shows one condition, for explanations and printed cards."""
    animals = list(looks.ANIMALS)
    fear = book.MAX_SPECKS if rule.id == book.OVERWHELMED else 0
    animal = animals[sum(rule.id.encode()) % len(animals)]
    return Portrait(animal, looks.NATURAL, fear, conditions=(rule.picture,))
