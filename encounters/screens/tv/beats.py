"""What just happened, a beat at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from encounters.rules.events import Event, Kind
from encounters.screens import outcomes

# The stage itself shows these, so they are told only when there is nothing else.
SEEN_ANYWAY = (
    Kind.ROUND,
    Kind.CHAPTER,
    Kind.STEP,
    Kind.STARTED,
    Kind.CHALLENGE,
    Kind.HAS_ADVANTAGE,
)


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


def beats(events: Sequence[Event]) -> tuple[Beat, ...]:
    begins = any(event.kind is Kind.SCENE for event in events)
    unsaid = (*SEEN_ANYWAY, Kind.APPEARS) if begins else SEEN_ANYWAY
    return tuple(map(Beat, [event for event in events if event.kind not in unsaid] or events))
