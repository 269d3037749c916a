"""What there is to play: our shelf, the party's own tales, and the scenes of the one under way."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from encounters.play import shelving
from encounters.play.store import Game
from encounters.rules.story import tales
from encounters.rules.story.script import Scene, Tale
from encounters.rules.table import Table
from encounters.screens.parts import Part, panel, query
from encounters.tales import deck, shelf

Standing = Literal["new", "aside", "played", "under_way"]
MOST_PLAYED = 10  # of a party's own and dealt tales that are listed once they have ended


class Spine(NamedTuple):
    """A tale, ready to be begun or taken up."""

    tap: str
    name: str
    standing: Standing
    about: str = ""
    place: str = ""  # this and the picture are the cover of one of ours
    picture: str = ""


class Outline(NamedTuple):
    name: str
    scenes: tuple[tuple[Scene, bool], ...]  # each with whether it has been played
    is_open: bool


def _standing(table: Table, tale: Tale | None) -> Standing:
    if tale and tale.scene(table.scene):
        return "under_way"
    if tale and tales.reached(table, tale):
        return "aside"
    return "played" if tale and tale.key in table.ended else "new"


def _ours(game: Game) -> Iterator[Spine]:
    had = {tale.origin: tale for tale in game.adventures}
    for one in sorted(shelf.tales().values(), key=lambda one: one.id != shelf.FIRST):
        tap, mine = query(do="begin_tale", tale=one.id), had.get(one.id)
        name = mine.name if mine else one.name
        yield Spine(tap, name, _standing(game.table, mine), one.about, **one.cover)


def _theirs(game: Game) -> Iterator[Spine]:
    """Written, imported or dealt, the newest first."""
    table = game.table
    for tale in reversed(game.adventures):
        is_a_tale = tale.scenes and not (tale.is_loose or shelving.was_taken_back(table, tale))
        if is_a_tale and tale.origin in ("", deck.ID):
            scene = tales.where_to_begin(table, tale)
            yield Spine(query(do="begin_scene", scene=scene.key), tale.name, _standing(table, tale))


def is_between_tales(game: Game) -> bool:
    return bool(game.table.ended) and not (game.under_way or game.table.in_encounter)


def suggestion(game: Game) -> Spine | None:
    """One that was put aside, or else a new one. A party that only tracks is offered none."""
    added = {query(do="begin_tale", tale=tale.origin) for tale in game.adventures}
    ours = [one for one in _ours(game) if game.table.ended or one.tap in added]
    every = [*_theirs(game), *ours]
    return next((one for want in ("aside", "new") for one in every if one.standing == want), None)


def _outlines(game: Game) -> Iterator[Outline]:
    table = game.table
    for tale in game.adventures:
        standing = _standing(table, tale)
        if tale.scenes and standing != "played" and not shelving.was_taken_back(table, tale):
            scenes = [(one._replace(cues=()), one.key in table.played) for one in tale.scenes]
            yield Outline(tale.name, tuple(scenes), standing == "under_way" or tale.is_loose)


def panels(game: Game) -> list[Part]:
    theirs = list(_theirs(game))
    played = [one for one in theirs if one.standing == "played"]
    spines = [one for one in (*theirs, *_ours(game)) if one not in played[MOST_PLAYED:]]
    outlines = sorted(_outlines(game), key=lambda one: not one.is_open)
    party, suggested = game.party.pk, suggestion(game)
    return [
        panel(
            "scenes", "narrator/scenes", party=party, outlines=tuple(outlines), now=game.table.scene
        ),
        panel(
            "shelf",
            "narrator/shelf",
            party=party,
            spines=tuple(
                sorted(spines, key=lambda one: (one != suggested, one.standing == "played"))
            ),
            suggested=suggested,
            has_scenes=bool(outlines),
        ),
    ]
