"""What led to what, so that no line of the storybook comes out of nowhere."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import groupby

from encounters.rules.events import Event, Kind
from encounters.rules.powers.book_powers import POWERS
from encounters.wording import deeds

from .lines import Line

# Each says what came of a roll, so the roll needs no line.
OUTCOMES = (
    *(Kind.TRIUMPH, Kind.MISHAP, Kind.HIT, Kind.MISS, Kind.HEART, Kind.NOT_YET, Kind.WON_OVER),
    *(Kind.BROKE_FREE, Kind.HELD_FAST, Kind.COURAGE, Kind.RESCUED, Kind.ENCOURAGED, Kind.USED),
)
AFTER_LANDING = (Kind.BROKE_FREE, Kind.CURED_ONESELF, Kind.RESCUED, Kind.DESCRIBED)


def _with_its_roll(move: list[Line]) -> list[Line]:
    for rolled in [line for line in move if line.event and line.event.kind is Kind.ROLLED]:
        assert rolled.event
        if rolled.retold or rolled.is_left_out or not rolled.doers:
            continue
        for at, line in enumerate(move):
            event = line.event
            if event and event.kind in OUTCOMES and _keys(line) == _keys(rolled):
                move[at] = line._replace(event=event._replace(roll=rolled.event.roll))
                move.remove(rolled)
                break
    return move


def _keys(line: Line) -> list[str]:
    return [one.key for one in line.doers]


def with_their_rolls(lines: Sequence[Line]) -> list[Line]:
    """A roll is folded into the deed that it was for, which can then say how well it went."""
    moves = groupby(lines, lambda line: line.number)
    return [line for _, move in moves for line in _with_its_roll(list(move))]


def _is_in_sight(event: Event) -> bool:
    return not (event.who and event.who.hidden)


def _could_cause(used: Event, landed: Event) -> bool:
    """The log does not say which power a condition came from."""
    ours = POWERS.get(deeds.ours(used))
    return not (ours and landed.condition) or ours.condition == landed.condition.id


def _effects(events: dict[Line, Event]) -> Iterator[tuple[Line, Line]]:
    """Each power, with each line that says how it went for someone whom it was aimed at."""
    aimed_at: dict[str, Line] = {}
    for line, event in events.items():
        if event.sentence or not _is_in_sight(event):
            continue
        if event.kind in (Kind.USED, Kind.SPRUNG):
            aimed_at |= {one.key: line for one in event.others or (event.who,) if one}
        elif event.kind in (Kind.LANDED, Kind.SPARED) and event.who:
            used = aimed_at.pop(event.who.key, None)
            if used and _could_cause(events[used], event):
                yield used, line


def _links(events: dict[Line, Event]) -> Iterator[tuple[Line, Line]]:
    """Each line that needs another, with that other. One may be needed by a line before it."""
    landings: dict[Hashable, Line] = {}
    for line, event in events.items():
        on_whom = event.who and event.who.key, event.condition and event.condition.id
        if event.kind is Kind.LANDED:
            landings[on_whom] = line
        elif event.kind in AFTER_LANDING and on_whom in landings:
            yield line, landings[on_whom]
    for used, effect in _effects(events):
        if events[effect].kind is Kind.LANDED:
            yield effect, used
        if events[effect].kind is Kind.LANDED or len(events[used].others) == 1:
            yield used, effect


def powers_that_worked(events: dict[Line, Event]) -> set[Line]:
    return {used for used, effect in _effects(events) if events[effect].kind is Kind.LANDED}


def around(chosen: Collection[Line], events: dict[Line, Event]) -> list[Line]:
    """What brought the chosen lines about, and what came of each power. In their order."""
    wanted = set(chosen)
    for line, other in _links(events):
        if line in wanted and not line.is_left_out:
            wanted.add(other)
    return [line for line in events if line in wanted and line not in chosen]


def in_their_places(lines: Sequence[Line]) -> list[Line]:
    """That it didn't work is only told straight after the try."""
    kinds = [line.event.kind if line.event else None for line in lines]
    return [
        line
        for line, kind, before in zip(lines, kinds, (None, *kinds), strict=False)
        if kind is not Kind.SPARED or before in (Kind.USED, Kind.SPRUNG) or line.retold
    ]
