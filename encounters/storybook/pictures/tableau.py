"""A page's picture: who is in it, how large, and in what pose. storybook/tableau.html draws it."""

from enum import StrEnum
from typing import NamedTuple

from encounters.art.portraits import Portrait, remembered
from encounters.art.sizes import MIDDLING, size_of
from encounters.rules.events import Mention

# Widths are in hundredths of the picture's, and book-pictures.css has a class for each step.
LARGE, STEP, WIDEST = 40, 4, 60
SQUEEZE = 0.55  # of differences in size, so that a mouse is still large beside the Smudge
ALONE, SECOND, WATCHING, FAR_OFF = 1.2, 0.75, 0.56, 0.44  # times `LARGE`


class Pose(StrEnum):
    STAND = "stand"
    WALK = "walk"
    WAVE = "wave"
    SPEAK = "speak"
    PEER = "peer"
    LEAP = "leap"
    HEAVE = "heave"
    CAST = "cast"
    OFFER = "offer"
    PROUD = "proud"
    CHEER = "cheer"
    WORRY = "worry"
    PUZZLE = "puzzle"
    TUMBLE = "tumble"
    SLEEP = "sleep"
    LOOM = "loom"
    REEL = "reel"
    SOFTEN = "soften"


# A pose borrows the face of a condition, or of a fright.
FACES = {Pose.CHEER: "giggly", Pose.TUMBLE: "dizzy", Pose.REEL: "dizzy", Pose.SLEEP: "sleepy"}
FRIGHTS = {Pose.PUZZLE: 1, Pose.WORRY: 2}


class Figure(NamedTuple):
    who: Mention
    pose: Pose = Pose.STAND
    holds: str = ""  # a thing's picture
    condition: str = ""  # its picture
    is_calm: bool = False  # a creature whose quarrel is over
    scale: float = 1

    def befallen_by(self, condition: str) -> "Figure":
        """It is drawn in place of a knock."""
        was_knocked = condition and self.pose in (Pose.REEL, Pose.TUMBLE)
        return self._replace(condition=condition, pose=Pose.WORRY if was_knocked else self.pose)

    @property
    def portrait(self) -> Portrait:
        worn = self.condition or FACES.get(self.pose)
        face = remembered(self.who)._replace(conditions=(worn,) if worn else ())
        if self.who.is_hero:
            return face._replace(specks=FRIGHTS.get(self.pose, 0))
        if self.is_calm:
            return face._replace(shadowy=False, out=True)
        return face._replace(peeled=2 * (self.pose is Pose.SOFTEN))

    @property
    def width(self) -> int:
        is_a_blot = self.who.picture == "smudge" and not self.portrait.shadowy
        size = MIDDLING if is_a_blot else size_of(self.who.picture)  # its tale shrinks it
        exact: float = LARGE * self.scale * size**SQUEEZE
        return min(WIDEST, STEP * round(exact / STEP))


class Tableau(NamedTuple):
    """From one side to the other. Those `opposite` face the rest."""

    behind: tuple[Figure, ...] = ()
    front: tuple[Figure, ...] = ()
    thing: str = ""
    opposite: tuple[Figure, ...] = ()
    view: int = 0  # which part of the place it looks at. Odd ones run from right to left

    @property
    def figures(self) -> tuple[Figure, ...]:
        return (*self.behind, *self.front, *self.opposite)

    @property
    def large(self) -> set[str]:
        return {one.who.key for one in self.figures if one.scale >= 1}

    @property
    def is_night(self) -> bool:
        return any(one.pose is Pose.SLEEP for one in self.front)

    def starring(self, hero: Mention) -> "Tableau":
        """With them at the front too."""
        figure = next((one for one in self.behind if one.who.key == hero.key), Figure(hero))
        behind = tuple([one for one in self.behind if one is not figure])
        front = tuple([one._replace(scale=1) for one in (figure, *self.front)])
        return self._replace(behind=behind, front=front)
