"""Which of a scene's events are worth a line. Every hero who did anything gets one."""

from collections import Counter
from collections.abc import Hashable, Sequence

from encounters.rules.events import Event, Kind
from encounters.wording import presents, story

from . import causes, repeats
from .lines import Line, doer

SPLENDID = 6  # what a 20 is worth
ALWAYS = 5  # a line worth this much is never crowded out
FEAT = 3  # a check with no script, if it was a 20 or the narrator said what it was for
MOST_SMALL = 8  # lines in a scene that are worth less
# What a hero is remembered for, when nothing of theirs is worth a line. The best comes first.
AT_LEAST = (Kind.TRIUMPH, Kind.HEART, Kind.USED, Kind.HIT, Kind.NOT_YET, Kind.MISS, Kind.ROLLED)


def worth(event: Event) -> int:
    if story.is_splendid(event) and _doer(event):
        return SPLENDID
    if event.kind is Kind.ROLLED and event.roll and _doer(event):
        is_a_feat = event.roll.purpose == "check" and (event.typed or event.roll.is_splendid)
        return FEAT if is_a_feat else 0
    if event.kind is Kind.LANDED and not (event.who and event.who.is_hero):
        return 0  # unless `causes` tells it with the power behind it
    if event.kind is Kind.BROKE_FREE and not _doer(event):
        return 0
    if event.kind is Kind.USED and not _doer(event):
        return int(bool(event.who and event.who.name))
    return event.meaning.keepsake


def _doer(event: Event) -> str:
    return one.key if (one := doer(event)) else ""


def is_worth_telling(event: Event) -> bool:
    is_empty = event.kind is Kind.SCENE and not event.typed
    return not is_empty and bool(worth(event) or _doer(event))


def _is_kept_whole(event: Event) -> bool:
    """A family's own words, and what was read to them, are never thinned out."""
    own = event.meaning.wash == "own-words" or event.kind in story.READ_OUT
    return bool(event.sentence and worth(event)) or (own and bool(event.typed or event.term))


def _gist(event: Event) -> Hashable:
    """Two events with the same are told once."""
    if event.kind in story.SCRIPTED:
        return event.typed, _doer(event)
    if event.kind is Kind.LANDED:
        return event.kind, event.who and event.who.name, event.condition and event.condition.id
    if event.kind is Kind.USED:
        return event.kind, _doer(event), event.power
    if event.kind is Kind.ROLLED:
        return event.kind, _doer(event), event.typed
    # By name, because a scene that is begun again has new creatures.
    about = event.who.name if event.who and event.kind is not Kind.HEART else ""
    return event.kind, _doer(event), about, event.power, event.title, story.is_splendid(event)


def _best_of(events: dict[Line, Event], hero: str) -> Line:
    def rank(line: Line) -> tuple[int, bool, int]:
        event = events[line]
        usual = AT_LEAST.index(event.kind) if event.kind in AT_LEAST else len(AT_LEAST)
        went_well = event.kind is Kind.HIT or bool(event.roll and event.roll.success)
        return -worth(event), not went_well, usual

    return min((line for line, event in events.items() if _doer(event) == hero), key=rank)


def choose(everything: Sequence[Line]) -> list[Line]:
    """One that the narrator has retold stays, whatever happens after it."""
    joined = repeats.covered(repeats.joined(causes.with_their_rolls(everything)))
    events = repeats.last_words({line: line.event for line in joined if line.event})
    chosen = {line for line, event in events.items() if _is_kept_whole(event)}
    firsts: dict[Hashable, Line] = {}
    worked = causes.powers_that_worked(events)
    for line, event in sorted(events.items(), key=lambda pair: pair[0] not in worked):
        if line not in chosen and worth(event) and event.kind not in story.READ_OUT:
            firsts.setdefault(_gist(event), line)
    ranked = sorted(firsts.values(), key=lambda line: (-worth(events[line]), line[:2]))
    small = [line for line in ranked if worth(events[line]) < ALWAYS]
    chosen |= set(ranked) - set(small[MOST_SMALL:])

    remembered_already = {_doer(events[line]) for line in chosen}
    for hero in {_doer(event) for event in events.values()} - remembered_already - {""}:
        chosen.add(_best_of(events, hero))
    for line in causes.around(chosen, events):
        is_spared = events[line].kind is Kind.SPARED  # which is news each time
        chosen.add(line if is_spared else firsts.setdefault(_gist(events[line]), line))
    told = [line for line in joined if line in chosen or line.retold or line.is_left_out]
    return causes.in_their_places(told)


def _sort(event: Event) -> Hashable:
    """Each power has tellings of its own, and so has each sort of gift."""
    if event.kind is Kind.GREW:
        return presents.tellings(event)
    return event.power if event.kind is Kind.USED else None


def varied(lines: Sequence[Line], told: Counter[Hashable]) -> list[Line]:
    """`told` counts each kind through a chapter, so that its tellings take turns."""
    turned = []
    for line in lines:
        assert line.event
        kind = line.event.kind, story.is_splendid(line.event), _sort(line.event)
        turned.append(line._replace(turn=told[kind]))
        told[kind] += not line.is_an_echo
    return turned
