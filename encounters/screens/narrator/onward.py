"""Where the story can go from here: the next scene, bed, or another tale."""

from collections.abc import Iterator
from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules.story import beats, tales
from encounters.rules.story.script import Scene, Tale
from encounters.screens.parts import Part, panel, query


class Way(NamedTuple):
    tap: str
    name: str  # of its scene, or for the start of a tale, of that
    choice: str = ""


class Onward(NamedTuple):
    ways: tuple[Way, ...]
    is_bedtime: bool  # the night's last scene
    last_tap: str  # with no way on, and no closing cue


class Listed(NamedTuple):
    scene: Scene
    played: bool


class Outline(NamedTuple):
    name: str
    scenes: tuple[Listed, ...]
    is_open: bool
    reached: Way | None  # if it was put aside


def _to(scene: Scene, name: str = "") -> Way:
    return Way(query(do="begin_scene", scene=scene.key), name or scene.name)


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


def _taking_up(game: Game, tale: Tale) -> Way | None:
    scene = None if tale.is_loose else tales.reached(game.table, tale)
    return _to(scene, tale.name) if scene else None


def next_tale(game: Game) -> Way | None:
    """With none under way: one that was put aside, or else one that is still to be played."""
    aside = filter(None, [_taking_up(game, tale) for tale in game.adventures])
    unplayed = (
        _to(tale.scenes[0], tale.name)
        for tale in game.adventures
        if tale.scenes and tale.scenes[0].words and tale.scenes[0].key not in game.table.played
        if tale.key not in game.table.ended
    )
    return next(aside, None) or next(unplayed, None)


def _outlines(game: Game) -> Iterator[Outline]:
    table = game.table
    current = game.under_way[0] if game.under_way else None
    for tale in game.adventures:
        listed = [Listed(one._replace(cues=()), one.key in table.played) for one in tale.scenes]
        is_open = tale is current if current else tale.key not in table.ended
        if listed:
            yield Outline(tale.name, tuple(listed), is_open, _taking_up(game, tale))


def panels(game: Game) -> list[Part]:
    outlines, party = tuple(_outlines(game)), game.party.pk
    return [
        panel("scenes", "narrator/scenes", party=party, outlines=outlines, now=game.table.scene)
    ]
