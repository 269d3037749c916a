"""Last time…, as a row of snapshots."""

from typing import NamedTuple

from encounters.art.portraits import Portrait, remembered
from encounters.play.store import Game
from encounters.rules.events import Event, Mention
from encounters.screens import shared
from encounters.screens.parts import Part, part
from encounters.storybook.lines import Line
from encounters.storybook.pictures.company import AT_PEACE

from . import reactions

MOST_FACES = 3


class Snapshot(NamedTuple):
    line: Line
    place: str

    @property
    def faces(self) -> list[Portrait]:
        if not (event := self.line.event):
            return []
        there = self.line.doers if self.line.is_an_echo else (event.by, event.who, *event.others)
        seen = {one.key: one for one in there if one and one.picture}
        return [_as_they_were(one, event) for one in seen.values()][:MOST_FACES]


def _as_they_were(one: Mention, event: Event) -> Portrait:
    response, face = reactions.response(event), remembered(one)
    if response and response.who == one.key:
        is_shadowy = one.shadowy and event.kind not in AT_PEACE
        return face._replace(expression=response.reaction.expression, shadowy=is_shadowy)
    return face


def last_time(game: Game) -> Part:
    recap, places = shared.last_time(game), {one.number: one.place for one in game.last_nights}
    snapshots = [Snapshot(line, places.get(line.number) or "meadow") for line in recap.lines]
    return part("recap", "tv/recap", snapshots=tuple(snapshots), rest=recap._replace(lines=()))
