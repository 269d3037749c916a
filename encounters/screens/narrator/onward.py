"""Where the story can go from here: the next scene, bed, or the ending."""

from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules.story import beats
from encounters.rules.story.script import Scene
from encounters.screens.parts import query


class Way(NamedTuple):
    tap: str
    name: str
    choice: str = ""


class Onward(NamedTuple):
    ways: tuple[Way, ...]
    is_bedtime: bool  # the night's last scene
    last_tap: str  # with no way on, and no closing cue


def _to(scene: Scene) -> Way:
    return Way(query(do="begin_scene", scene=scene.key), scene.name)


def of(game: Game) -> Onward:
    assert game.under_way
    table, (tale, scene) = game.table, game.under_way
    ways = [
        Way(query(do="begin_scene", scene=to.key, choice=cue.key), to.name, cue.label)
        if cue
        else _to(to)
        for to, cue in beats.ways_on(table, tale, scene)
    ]
    is_tonights = not game.paused and bool(game.log) and game.log[0].night == game.night
    last_tap = "end_scene" if tale.is_loose else "end_tale"
    has_its_own = ways or any(cue.kind == "ending" for cue in beats.offered(table, scene))
    is_bedtime = is_tonights and beats.ends_the_night(table, tale, scene)
    return Onward(tuple(ways), is_bedtime, "" if has_its_own else last_tap)


def play_on(game: Game) -> str:
    """The tap that begins a night. Nobody wants last night's finished scene again."""
    table = game.table
    if game.under_way and table.cued and not table.in_encounter:
        ways = of(game).ways
        if len(ways) == 1 and not beats.next_cue(table, game.under_way[1]):
            return ways[0].tap
    return "do=resume"


def bedtime(game: Game) -> str:
    """The tap for Time for bed: on to tonight's last scene, its last cue, and then lights out."""
    assert game.under_way
    table, (tale, scene) = game.table, game.under_way
    if to := beats.bedtime(table, tale, scene):
        return query(do="begin_scene", scene=to.key, bedtime=1)
    if cue := beats.closing_cue(table, scene):
        return query(do="cue", cue=cue.key)
    return "do=end_tale" if of(game).last_tap == "end_tale" else "do=pause"
