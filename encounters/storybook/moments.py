"""Which of a scene's events are worth a line. Every hero who did anything gets one."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from encounters.art.portraits import Portrait, remembered
from encounters.rules.events import Event, Kind, Mention
from encounters.wording import story

SPLENDID = 6  # what a 20 is worth
ALWAYS = 5  # a line worth this much is never crowded out
MOST_SMALL = 6  # lines on a page that are worth less
FOR_SEVERAL = (Kind.APPEARS, Kind.GIVEN, Kind.LEARNT)  # in a row, they are told as one
# What a hero is remembered for, when nothing of theirs is worth a line. The best comes first.
AT_LEAST = (Kind.TRIUMPH, Kind.HEART, Kind.USED, Kind.HIT, Kind.NOT_YET, Kind.MISS, Kind.ROLLED)


class Line(NamedTuple):
    number: int  # of its entry
    place_in_entry: int
    event: Event | None  # none for one that the narrator added
    turn: int = 0  # picks between the ways to tell it
    retold: str = ""
    is_left_out: bool = False

    @property
    def as_it_happened(self) -> str:
        return story.tell(self.event, self.turn) if self.event else ""

    @property
    def words(self) -> str:
        return self.retold or self.as_it_happened

    @property
    def was_read_out(self) -> bool:
        return self.event is None or self.event.kind in story.READ_OUT

    @property
    def question(self) -> str:
        return self.event.title if self.event and self.event.kind is Kind.ANSWERED else ""

    @property
    def picture(self) -> str:
        return (self.event.picture or self.event.meaning.picture if self.event else "") or "book"

    @property
    def wash(self) -> str:
        return self.event.meaning.wash if self.event else ""

    @property
    def faces(self) -> list[Portrait]:
        if not self.event or (self.event.kind in (Kind.GIVEN, Kind.LEARNT) and self.event.others):
            return []
        seen = [one for one in (self.event.by, self.event.who) if one and one.picture]
        if self.event.meaning.wash == "peace" or self.event.kind is Kind.WON_OVER:
            return [Portrait(one.picture, one.colour, out=self.wash == "peace") for one in seen]
        return [remembered(one) for one in seen]


def worth(event: Event) -> int:
    if event.kind is Kind.ROLLED and event.roll and event.roll.is_splendid and _doer(event):
        return SPLENDID
    if event.kind in (Kind.LANDED, Kind.BROKE_FREE) and not (event.who and event.who.is_hero):
        return 0
    if event.kind is Kind.USED and not _doer(event):
        return 0
    return event.meaning.keepsake


def _doer(event: Event) -> str:
    if event.sentence:
        return ""  # it is told as it was worded then, or not at all
    one: Mention | None = getattr(event, event.meaning.doer, None)
    return one.key if one and one.is_hero else ""


def is_worth_telling(event: Event) -> bool:
    is_empty = event.kind is Kind.SCENE and not event.typed
    return not is_empty and bool(worth(event) or _doer(event))


def _is_kept_whole(event: Event) -> bool:
    """A family's own words, and what was read to them, are never thinned out."""
    own = event.meaning.wash == "own-words" or event.kind in story.READ_OUT
    return bool(event.sentence and worth(event)) or (own and bool(event.typed or event.term))


def _gist(event: Event) -> Hashable:
    """Two events with the same are told once."""
    if event.kind is Kind.TRIUMPH:
        return event.typed
    if event.kind is Kind.LANDED:
        return event.kind, event.condition and event.condition.id
    about = event.who.key if event.who and event.kind is not Kind.HEART else ""
    return event.kind, _doer(event), about, event.power, event.title


def _joined(lines: Sequence[Line]) -> list[Line]:
    joined: list[Line] = []
    for line in lines:
        last, event = joined[-1].event if joined else None, line.event
        assert event
        alike = last and (last.kind, last.power) == (event.kind, event.power)
        if last and alike and event.kind in FOR_SEVERAL and last.who and event.who:
            others = tuple(dict.fromkeys((*(last.others or (last.who,)), event.who)))
            joined[-1] = joined[-1]._replace(event=last._replace(others=others))
        else:
            joined.append(line)
    return joined


def _best_of(events: dict[Line, Event], hero: str) -> Line:
    def rank(line: Line) -> tuple[int, bool, int]:
        event = events[line]
        usual = AT_LEAST.index(event.kind) if event.kind in AT_LEAST else len(AT_LEAST)
        went_well = event.kind is Kind.HIT or bool(event.roll and event.roll.success)
        return -worth(event), not went_well, usual

    return min((line for line, event in events.items() if _doer(event) == hero), key=rank)


def _last_answers(lines: Sequence[Line]) -> list[Line]:
    """An answer that was typed again is told once, as it was typed last."""
    answers = {
        line: (line.event.who and line.event.who.key, line.event.title)
        for line in lines
        if line.event and line.event.kind is Kind.ANSWERED and line.event.typed
    }
    last = {question: line for line, question in answers.items()}
    return [line for line in lines if line not in answers or last[answers[line]] is line]


def choose(everything: Sequence[Line]) -> list[Line]:
    """One that the narrator has retold stays, whatever happens after it."""
    joined = _joined(everything)
    events = {line: line.event for line in _last_answers(joined) if line.event}
    chosen = {line for line, event in events.items() if _is_kept_whole(event)}
    firsts: dict[Hashable, Line] = {}
    for line, event in events.items():
        if line not in chosen and worth(event) and event.kind not in story.READ_OUT:
            firsts.setdefault(_gist(event), line)
    ranked = sorted(firsts.values(), key=lambda line: -worth(events[line]))
    small = [line for line in ranked if worth(events[line]) < ALWAYS]
    chosen |= set(ranked) - set(small[MOST_SMALL:])

    remembered_already = {_doer(events[line]) for line in chosen}
    for hero in {_doer(event) for event in events.values()} - remembered_already - {""}:
        chosen.add(_best_of(events, hero))
    return [line for line in joined if line in chosen or line.retold or line.is_left_out]


def varied(lines: Sequence[Line], told: Counter[Kind]) -> list[Line]:
    """`told` counts each kind through a chapter, so that its tellings take turns."""
    turned = []
    for line in lines:
        assert line.event
        turned.append(line._replace(turn=told[line.event.kind]))
        told[line.event.kind] += 1
    return turned
