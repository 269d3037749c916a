"""What just happened, a beat at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from encounters.rules.events import Event, Kind
from encounters.screens import outcomes

from . import reactions

# The stage itself shows these, so they are told only when there is nothing else.
SEEN_ANYWAY = (
    Kind.ROUND,
    Kind.CHAPTER,
    Kind.STEP,
    Kind.STARTED,
    Kind.CHALLENGE,
    Kind.HAS_ADVANTAGE,
)
SIGNS = {Kind.DAMAGE: "\N{MINUS SIGN}", Kind.FIRE_DAMAGE: "\N{MINUS SIGN}", Kind.HEALED: "+"}


class Beat(NamedTuple):
    event: Event

    @property
    def face(self) -> int | None:
        """Of a die that lands large."""
        return self.event.roll.die if self.event.roll else self.paid

    @property
    def paid(self) -> int | None:
        return self.event.amount if self.event.kind is Kind.PAID else None

    @property
    def is_a_d20(self) -> bool:
        return self.event.kind is Kind.ROLLED

    @property
    def picture(self) -> str:
        return outcomes.picture(self.event)

    @property
    def actor(self) -> str:
        return reactions.actor(self.event)

    @property
    def response(self) -> reactions.Response | None:
        return reactions.response(self.event)

    @property
    def mark(self) -> str:
        """The picture over the head of whoever it lands on."""
        return self.event.picture or (self.response.reaction.picture if self.response else "")

    @property
    def hp_change(self) -> str:
        """The children are told a hero's, and no creature's."""
        sign = SIGNS.get(self.event.kind)
        return f"{sign}{self.event.amount}" if sign and self.event.amount else ""


def beats(events: Sequence[Event]) -> tuple[Beat, ...]:
    if ends := [event for event in events if event.kind is Kind.TALE_ENDED]:
        return (Beat(ends[0]),)  # and not all that its rest tidies away
    begins = any(event.kind is Kind.SCENE for event in events)
    unsaid = (*SEEN_ANYWAY, Kind.APPEARS, Kind.STYLED) if begins else SEEN_ANYWAY
    told = [event for event in events if event.kind not in unsaid] or events
    # The last beat stays up, and the story's own words take longest to read.
    return tuple(map(Beat, sorted(told, key=lambda event: event.kind in outcomes.STORYS_WORDS)))
