"""The latest words on a child's screen: what just happened, how their roll went, and Oops."""

from typing import Literal, NamedTuple

from encounters.play.store import Entry, Game
from encounters.rules.events import Event, weightiest
from encounters.rules.table import Character
from encounters.screens.parts import query

VERDICT_PICTURES = {"yes": "cheer", "no": "hug"}


class Said(NamedTuple):
    events: tuple[Event, ...] = ()
    taken_back: bool = False
    verdict: Literal["", "yes", "no"] = ""  # after a roll of my own
    cheer: int = 0  # the entry of a roll that went well, so that each new one is cheered afresh
    oops: str = ""

    @property
    def picture(self) -> str:
        if not self.events:
            return "undo" if self.taken_back else "book"
        return VERDICT_PICTURES.get(self.verdict) or weightiest(self.events).picture or "book"


def _is_my_roll(entry: Entry, me: Character) -> bool:
    first = entry.events[0]
    return bool(first.roll and first.who and first.who.key == me.key)


def _entry_to_show(game: Game, me: Character) -> Entry | None:
    """The newest that stands, but my roll outlasts my friends' rolls."""
    standing = [entry for entry in game.heard if not entry.undone]
    for entry in standing:
        if _is_my_roll(entry, me):
            return entry
        if not entry.events[0].roll:
            break
    return standing[0] if standing else None


def said(game: Game, me: Character) -> Said:
    if game.paused:
        return Said()
    entry, step = _entry_to_show(game, me), game.undo
    taken_back = bool(game.heard) and game.heard[0].undone
    mine = bool(entry and step and (step.number, step.player) == (entry.number, me.key))
    if entry is None or (taken_back and not mine):
        return Said(taken_back=taken_back)
    oops = query(do="undo", entry=entry.number) if mine else ""
    roll = entry.events[0].roll if _is_my_roll(entry, me) else None
    if roll and roll.success:
        return Said(entry.events, verdict="yes", cheer=0 if taken_back else entry.number, oops=oops)
    return Said(entry.events, verdict="no" if roll else "", oops=oops)
