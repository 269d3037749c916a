"""The latest words on a child's screen: what just happened, how their roll went, and Oops."""

from typing import Literal, NamedTuple

from encounters.art.portraits import Portrait, remembered
from encounters.play.store import Entry, Game
from encounters.rules.events import Event, Kind
from encounters.rules.table import Character
from encounters.screens.parts import query
from encounters.wording import simply

Verdict = Literal["", "yes", "no"]
VERDICT_PICTURES = {"yes": "cheer", "no": "hug"}


class Said(NamedTuple):
    events: tuple[Event, ...] = ()
    taken_back: bool = False  # with `events`, those are of my move before it
    verdict: Verdict = ""  # after a roll of my own
    cheer: int = 0  # the entry of a roll that went well, so that each new one is cheered afresh
    oops: str = ""
    is_result: bool = False  # of a die of mine
    entry: int = 0

    @property
    def main(self) -> Event:
        return simply.main_event(self.events)

    @property
    def main_picture(self) -> str:
        is_a_hit = self.main.kind in (Kind.HIT, Kind.MISS)
        return self.main.picture or self.main.meaning.picture or ("attack" if is_a_hit else "book")

    @property
    def face(self) -> Portrait | None:
        """Of the one whom it is mainly about."""
        who = self.main.who
        return remembered(who) if who and who.picture else None

    @property
    def die(self) -> int | None:
        """The face that counted."""
        first = self.events[0]
        rolled = next((event.roll.die for event in self.events if event.roll), None)
        return first.amount if first.kind is Kind.PAID else rolled

    @property
    def picture(self) -> str:
        if self.taken_back or not self.events:
            return "undo" if self.taken_back else "book"
        main = max(self.events, key=lambda event: event.meaning.weight)
        return VERDICT_PICTURES.get(self.verdict) or main.picture or main.meaning.picture or "book"


def _verdict(entry: Entry, me: Character) -> Verdict:
    """How a roll went for me: my own, or a creature's against my power."""
    for event in entry.events:
        if event.roll and event.who and event.who.key == me.key:
            return "yes" if event.roll.success else "no"
        if event.roll and event.by and event.by.key == me.key:
            return "no" if event.roll.success else "yes"
    return ""


def _entry_to_show(game: Game, me: Character) -> Entry | None:
    """The newest that stands, but my roll outlasts my friends' rolls."""
    standing = [entry for entry in game.heard if not entry.undone]
    for entry in standing:
        if _verdict(entry, me):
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
    oops, verdict = query(do="undo", entry=entry.number) if mine else "", _verdict(entry, me)
    first = entry.events[0]
    paid = first.kind is Kind.PAID and bool(first.who and first.who.key == me.key)
    is_result = bool(verdict) or paid
    if taken_back:
        return Said(entry.events, True, oops=oops, is_result=is_result, entry=entry.number)
    cheer = entry.number if verdict == "yes" else 0
    return Said(entry.events, False, verdict, cheer, oops, is_result, entry.number)
