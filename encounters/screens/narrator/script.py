"""The scene's script within the narrator's reach: its words and cues, and what comes next."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from encounters.play.store import Adventure, Game
from encounters.rules.powers.definition import Power
from encounters.rules.story import challenges
from encounters.rules.story.script import Cue, Scene
from encounters.screens.parts import Part, panel, part

PICTURES = {"words": "scroll", "riddle": "riddle", "question": "describe", "rest": "camp"}


class Tick(NamedTuple):
    """A hero, and whether a cue has been played for them."""

    key: str
    name: str
    done: bool
    answer: str


class Offered(NamedTuple):
    cue: Cue
    power: Power | None
    done: bool
    heroes: tuple[Tick, ...]  # where it is for one of them

    @property
    def picture(self) -> str:
        return self.power.picture if self.power else PICTURES.get(self.cue.kind, self.cue.stat)


class Next(NamedTuple):
    scene: str
    name: str
    choice: str = ""
    chapter: str = ""
    played: bool = False


class Outline(NamedTuple):
    name: str
    scenes: tuple[Next, ...]
    is_open: bool


def _offered(game: Game, scene: Scene) -> Iterator[Offered]:
    table = game.table
    for cue in scene.cues:
        power = table.rulebook.powers.get(cue.power)
        if cue.kind == "choice" or (cue.kind in ("hazard", "treasure") and not power):
            continue
        heroes = table.heroes if cue.whom == "one" or cue.kind == "question" else []
        ticks = [
            Tick(one.key, one.name, cue.key + one.key in table.cued, game.answer(one.key, cue))
            for one in heroes
        ]
        yield Offered(cue, power, cue.key in table.cued, tuple(ticks))


def _next(scene: Scene, choice: str = "") -> Next:
    return Next(scene.key, scene.name, choice, scene.chapter)


def _following(adventure: Adventure, scene: Scene) -> tuple[Next, ...]:
    by_key = {one.key: one for one in adventure.scenes}
    choices = [cue for cue in scene.cues if cue.kind == "choice" and cue.leads_to in by_key]
    after = list(adventure.scenes)[list(by_key).index(scene.key) + 1 :]
    return tuple(
        [_next(by_key[cue.leads_to], cue.label) for cue in choices] or map(_next, after[:1])
    )


@lru_cache(maxsize=4)
def up_next(game: Game) -> tuple[Next, ...]:
    """With no scene under way, the opening of an adventure that is still to be played."""
    adventure, scene = game.adventure_of(game.table.scene), game.scene(game.table.scene)
    if adventure and scene:
        return _following(adventure, scene)
    openings = [one.scenes[0] for one in game.adventures if one.scenes]
    return tuple([_next(s) for s in openings if s.words and s.key not in game.table.played][:1])


def _outlines(game: Game) -> Iterator[Outline]:
    played, current = set(game.table.played), game.adventure_of(game.table.scene)
    for adventure in game.adventures:
        scenes = [_next(one)._replace(played=one.key in played) for one in adventure.scenes]
        if scenes:
            yield Outline(adventure.name, tuple(scenes), adventure is (current or adventure))


def panels(game: Game) -> list[Part]:
    return [
        panel("scenes", "narrator/scenes", party=game.party.pk, outlines=tuple(_outlines(game))),
        panel("stage", "narrator/stage", place=game.table.place),
    ]


def under_way(game: Game) -> list[Part]:
    """The script's own panel, while there is a scene."""
    if not (scene := game.scene(game.table.scene)):
        return []
    cues, bare = tuple(_offered(game, scene)), scene._replace(cues=())
    return [panel("script", "narrator/script", scene=bare, cues=cues, next=up_next(game))]


def lines(game: Game) -> Iterator[Part]:
    """For the tray."""
    table, scene = game.table, game.scene(game.table.scene)
    if table.steps:
        cost = scene.cost if scene and challenges.is_under_way(table) else ""
        yield part(
            "nudge-track",
            "narrator/nudges/track",
            steps=table.steps,
            filled=table.filled,
            cost=cost,
        )
    if table.shown and table.shown.kind != "words":
        yield part("nudge-shown", "narrator/nudges/shown", shown=table.shown)
    if game.tip:
        yield part("nudge-tip", "narrator/nudges/tip", tip=game.tip)
