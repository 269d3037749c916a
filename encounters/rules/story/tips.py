"""The lines that coach a new narrator, each the first time that its subject comes up."""

from collections.abc import Collection, Iterable
from typing import Literal, get_args

from encounters.rules.events import Event, Kind

Tip = Literal["overwhelmed", "specks", "rest", "look"]  # where two come at once, the first wins
TIPS: tuple[Tip, ...] = get_args(Tip)

SUBJECTS: dict[Kind, Tip] = {
    Kind.LANDED: "look",
    Kind.OVERWHELMED: "overwhelmed",
    Kind.SHORT_REST: "rest",
    Kind.LONG_REST: "rest",
    **dict.fromkeys(
        (Kind.HOVERS, Kind.HOVERS_AFTER_FRIGHT, Kind.HOVERS_AFTER_HIT, Kind.SETTLED), "specks"
    ),
}


def due(events: Iterable[Event], given: Collection[Tip]) -> Tip | None:
    about_heroes = [event for event in events if not event.who or event.who.is_hero]
    come_up = {SUBJECTS.get(event.kind) for event in about_heroes}
    return next((tip for tip in TIPS if tip in come_up and tip not in given), None)
