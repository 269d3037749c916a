"""Telling each thing once: a passage that was read twice, or a deed that three heroes did."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import takewhile

from encounters.rules.events import Event, Kind, Mention
from encounters.tales import passages
from encounters.wording import presents, story

from .lines import Line, doer

# In a row, they are told as one.
FOR_SEVERAL = (Kind.APPEARS, Kind.GIVEN, Kind.LEARNT, Kind.HOPE_GIVEN)
# The words that we wrote for a cue tell of these. A family's may not.
IN_OUR_WORDS = (Kind.APPEARS, Kind.GIVEN, Kind.LONG_REST)
ALIKE_BY_CONDITION = (Kind.LANDED, Kind.BROKE_FREE, Kind.HELD_FAST)
# These happen to someone. They are alike only in a row, since a later one had another cause.
BEFALLING = (Kind.LANDED, Kind.CALMED, Kind.FREED)


def joined(lines: Sequence[Line]) -> list[Line]:
    found: list[Line] = []
    for line in lines:
        last, event = found[-1].event if found else None, line.event
        assert event
        alike = last and (last.kind, last.power) == (event.kind, event.power)
        alike = alike and event.kind in FOR_SEVERAL and not line.retold
        if last and alike and last.who and event.who:
            others = tuple(dict.fromkeys((*(last.others or (last.who,)), event.who)))
            found[-1] = found[-1]._replace(event=last._replace(others=others))
        else:
            found.append(line)
    return found


def _is_our_passage(line: Line) -> bool:
    if line.is_left_out or not (line.event and line.event.kind is Kind.READ):
        return False
    return bool(passages.PATTERN.fullmatch(line.event.typed))


def covered(lines: Sequence[Line]) -> list[Line]:
    """Mrs Dabble gave them a cake each, so nobody need add that they were given a cake."""
    read = {line.number: line for line in lines if _is_our_passage(line)}
    found = dict(zip(lines, lines, strict=True))
    for line in lines:
        passage, is_touched = read.get(line.number), line.retold or line.is_left_out
        if passage and line.event and line.event.kind in IN_OUR_WORDS and not is_touched:
            found[passage] = passage._replace(covers=(*found[passage].covers, line.event))
            del found[line]
    return list(found.values())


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


def _one_it_is_about(line: Line) -> Mention | None:
    assert line.event
    return line.event.who if line.event.kind in BEFALLING else doer(line.event)


def _likeness(line: Line) -> Hashable:
    """Lines with the same would differ only by their hero's name."""
    event = line.event
    if not event or event.sentence or not _one_it_is_about(line):
        return None
    if event.kind in ALIKE_BY_CONDITION:
        return event.kind, event.condition and event.condition.id
    if event.kind in BEFALLING:
        return event.kind
    if event.kind is Kind.GREW and event.term in presents.GROWN:
        return event.kind, event.term
    if event.kind in story.SCRIPTED:
        return event.kind, event.typed
    if event.kind is Kind.ANSWERED and not event.typed:
        return event.kind, event.title
    if event.kind is Kind.ROLLED and event.roll:
        return event.kind, event.roll.success, story.attempt(event), event.typed
    return None


def echoed(lines: Sequence[Line]) -> Iterator[Line]:
    """The first of several alike is told in full, and the rest in one line after it."""
    later = list(lines)
    while later:
        yield (line := later.pop(0))
        if line.is_left_out or not (likeness := _likeness(line)):
            continue
        alike = [one for one in later if _likeness(one) == likeness]
        if line.event and line.event.kind in BEFALLING:
            alike = list(takewhile(alike.__contains__, later))
        if alike:
            first, *rest = alike
            folded = [first, *(one for one in rest if not one.retold)]
            later = [one for one in later if one not in folded]
            assert first.event
            others = tuple(filter(None, map(_one_it_is_about, folded)))
            yield first._replace(event=first.event._replace(others=others), is_an_echo=True)
