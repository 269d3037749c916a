"""Telling each thing once: a passage that was read twice, or a deed that three heroes did."""

from collections.abc import Hashable, Iterator, Sequence

from encounters.rules.events import Event, Kind
from encounters.wording import story

from .lines import Line, doer

FOR_SEVERAL = (Kind.APPEARS, Kind.GIVEN, Kind.LEARNT)  # in a row, they are told as one


def joined(lines: Sequence[Line]) -> list[Line]:
    found: list[Line] = []
    for line in lines:
        last, event = found[-1].event if found else None, line.event
        assert event
        alike = last and (last.kind, last.power) == (event.kind, event.power)
        if last and alike and event.kind in FOR_SEVERAL and last.who and event.who:
            others = tuple(dict.fromkeys((*(last.others or (last.who,)), event.who)))
            found[-1] = found[-1]._replace(event=last._replace(others=others))
        else:
            found.append(line)
    return found


def _question(event: Event) -> Hashable:
    """What a later event may answer differently."""
    if event.kind is Kind.ANSWERED:
        return event.who and event.who.key, event.title
    return event.kind is Kind.CHOSE or None


def last_words(events: dict[Line, Event]) -> dict[Line, Event]:
    """An answer that was typed again, or a choice that was made again, is told as it ended up."""
    typed_last = sorted(events, key=lambda line: bool(events[line].typed))
    last = {_question(events[line]): line for line in typed_last}
    return {
        line: event
        for line, event in events.items()
        if _question(event) is None or last[_question(event)] is line
    }


def unheard(lines: Sequence[Line], heard: set[str]) -> Iterator[Line]:
    """`heard` gathers the passages of a tale through a chapter."""
    for line in lines:
        passage = line.as_it_happened if line.was_read_out else ""
        if passage not in heard or line.retold:
            yield line
        heard.update([passage] if passage else [])


def _likeness(line: Line) -> Hashable:
    """Lines with the same would differ only by their hero's name."""
    event = line.event
    if not (event and doer(event)):
        return None
    if event.kind in story.SCRIPTED:
        return event.kind, event.typed
    if event.kind is Kind.ANSWERED and not event.typed:
        return event.kind, event.title
    if event.kind is Kind.ROLLED and event.roll and not event.roll.is_splendid:
        return event.kind, event.roll.success and (event.typed or event.roll.stat or "brave")
    return None


def echoed(lines: Sequence[Line]) -> Iterator[Line]:
    """The first of several alike is told in full, and the rest in one line after it."""
    later = list(lines)
    while later:
        yield (line := later.pop(0))
        if line.is_left_out or not (likeness := _likeness(line)):
            continue
        if alike := [one for one in later if _likeness(one) == likeness]:
            first, *rest = alike
            folded = [first, *(one for one in rest if not one.retold)]
            later = [one for one in later if one not in folded]
            assert first.event
            heroes = tuple([hero for one in folded for hero in one.doers])
            yield first._replace(event=first.event._replace(others=heroes), is_an_echo=True)
