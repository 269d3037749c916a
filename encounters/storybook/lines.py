"""A line of the storybook: an event, and how it is told and pictured."""

from typing import NamedTuple

from encounters.rules.events import Event, Kind, Mention
from encounters.wording import stored, story


def doer(event: Event) -> Mention | None:
    """The hero whose moment it is."""
    if event.sentence:
        return None  # it is told as it was worded then, or not at all
    one: Mention | None = getattr(event, event.meaning.doer, None)
    return one if one and one.is_hero else None


class Line(NamedTuple):
    number: int  # of its entry
    place_in_entry: int
    event: Event | None  # none for one that the narrator added
    turn: int = 0  # picks between the ways to tell it
    retold: str = ""
    is_left_out: bool = False
    is_an_echo: bool = False  # its event's `others` did what the line before it tells
    covers: tuple[Event, ...] = ()  # what a script's words tell of, which then needs no line

    @property
    def doers(self) -> tuple[Mention, ...]:
        if self.event and self.is_an_echo:
            return tuple([one for one in self.event.others if one.is_hero and doer(self.event)])
        return (one,) if self.event and (one := doer(self.event)) else ()

    @property
    def as_it_happened(self) -> str:
        if not self.event:
            return ""
        return story.echo(self.event) if self.is_an_echo else story.tell(self.event, self.turn)

    @property
    def words(self) -> str:
        return self.retold or self.as_it_happened

    @property
    def words_alone(self) -> str:
        is_our_telling = not (self.retold or self.is_an_echo)
        return story.tell_alone(self.event) if self.event and is_our_telling else self.words

    @property
    def was_read_out(self) -> bool:
        return self.event is None or self.event.kind in story.READ_OUT

    @property
    def question(self) -> str:
        if not self.event or self.event.kind is not Kind.ANSWERED or self.is_an_echo:
            return ""
        return stored.read_aloud(self.event.title, self.event.fillings)

    @property
    def picture(self) -> str:
        return (self.event.picture or self.event.meaning.picture if self.event else "") or "book"

    @property
    def is_a_gift(self) -> bool:
        return self.event is not None and self.event.kind is Kind.GREW
