"""The latest words on a child's screen: what just happened, how their roll went, and Oops."""

from typing import Literal, NamedTuple

from encounters.art import twins
from encounters.art.portraits import Portrait, remembered
from encounters.play.store import Entry, Game
from encounters.rules.events import Event, Kind
from encounters.rules.table import Character, Table
from encounters.screens import outcomes, shared
from encounters.screens.parts import query
from encounters.wording import events as wording
from encounters.wording import simply

Verdict = Literal["", "yes", "no"]
VERDICT_PICTURES = {"yes": outcomes.YES, "no": outcomes.MISS}
MOST_LETTERS = 130  # more would push down what the child is about to tap


class Said(NamedTuple):
    events: tuple[Event, ...] = ()
    main: Event | None = None
    face: Portrait | None = None  # of the one whom that is about
    taken_back: bool = False  # with `events`, those are of my move before it
    verdict: Verdict = ""  # after a roll of my own
    cheer: int = 0  # the entry of a roll that went well, so that each new one is cheered afresh
    oops: str = ""
    is_result: bool = False  # of a die of mine
    entry: int = 0

    @property
    def main_picture(self) -> str:
        return outcomes.picture(self.main) if self.main else "book"

    @property
    def die(self) -> int | None:
        """The face that counted."""
        first = self.events[0]
        rolled = next((event.roll.die for event in self.events if event.roll), None)
        return first.amount if first.kind is Kind.PAID else rolled

    @property
    def picture(self) -> str:
        if self.taken_back:
            return "undo"
        return VERDICT_PICTURES.get(self.verdict) or self.main_picture

    @property
    def simple_words(self) -> str:
        """The story's words for my roll, and the main thing that happened."""
        own = [one for one in self.events if self.is_result and one.kind in outcomes.STORYS_WORDS]
        return " ".join([simply.sentence(one) for one in dict.fromkeys([*own, self.main]) if one])

    @property
    def words(self) -> str:
        """My own roll is told in full. The story so far has the rest of anything else."""
        if self.is_result:
            return wording.told(self.events)
        whole = wording.outcome(self.events)
        return wording.sentence(self.main) if self.main and len(whole) > MOST_LETTERS else whole


def _verdict(entry: Entry, me: Character) -> Verdict:
    """How a roll went for me: my own, or a creature's against my power."""
    for event in entry.events:
        if not (event.roll and event.who):
            continue
        if event.who.key == me.key:
            return "yes" if event.roll.success else "no"
        if event.by and event.by.key == me.key and not event.who.is_hero:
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


def _face(table: Table, event: Event) -> Portrait | None:
    if not (event.who and event.who.picture):
        return None
    one = table.find(event.who.key)
    return remembered(event.who)._replace(twin=twins.mark(table, one) if one else 0)


def said(game: Game, me: Character) -> Said:
    if game.paused and not shared.gifts(game):
        return Said()
    entry, step = _entry_to_show(game, me), game.undo
    taken_back = bool(game.heard) and game.heard[0].undone
    mine = bool(entry and step and (step.number, step.player) == (entry.number, me.key))
    if entry is None or (taken_back and not mine):
        return Said(taken_back=taken_back)
    main, first = simply.main_event(entry.events, me.key), entry.events[0]
    verdict, paid = _verdict(entry, me), first.kind is Kind.PAID and simply.is_about(first, me.key)
    told = Said(
        entry.events,
        main,
        _face(game.table, main),
        taken_back,
        oops=query(do="undo", entry=entry.number) if mine else "",
        is_result=bool(verdict) or paid,
        entry=entry.number,
    )
    if taken_back:
        return told
    return told._replace(verdict=verdict, cheer=entry.number if verdict == "yes" else 0)
