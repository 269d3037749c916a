"""What just happened, as the narrator can read it out: no sums, and no bookkeeping."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from encounters.rules.events import Event, Kind

from . import events, stored
from .grammar import names_together
from .names import mentioned

# The screen shows these in its own way.
UNSAID = (
    *(Kind.ROLLED, Kind.PAID, Kind.ASKED, Kind.ASKED_EVERYONE, Kind.WITHDRAWN, Kind.THREATENED),
    *(Kind.SCENE, Kind.CHAPTER, Kind.PREPARED, Kind.LURKS, Kind.STARTED, Kind.CHALLENGE),
    *(Kind.ROUND, Kind.TURN, Kind.STEP, Kind.SLIPPED, Kind.WON, Kind.PUT_AWAY),
    *(Kind.POSED, Kind.ANSWERED, Kind.CHOSE, Kind.SPOTLIT, Kind.PLAYED, Kind.DEALT, Kind.PICKED),
)
SCRIPTED = (Kind.TRIUMPH, Kind.MISHAP)
# For a roll that has no words of its own. The die picks one.
PASSES = (
    _("{who} did it, and made it look easy!"),
    _("{who} took a deep breath… and it worked!"),
    _("It worked! {who} pretended not to be surprised."),
)
MISSES = (
    _("So nearly! But just then a beetle needed to get past, and {who} was too polite to push."),
    _("{who} had it all worked out, until somebody sneezed."),
    _("It would have worked beautifully, {who}, if the ground had only kept still."),
    _("A passing duck chose that very moment to ask {who} the way."),
)
BLOWS = {
    Kind.HIT: (
        _("{by} takes a run-up, and bumps right into {who}!"),
        _("Look out, {who}! Too late: {by} was quicker."),
    ),
    Kind.MISS: (
        _("{by} goes for {who}, and gets nothing but air."),
        _("{who} ducks, and {by} goes sailing past."),
        _("{by} misses {who} by a whisker, and pretends that was the plan."),
    ),
}


def _plain_roll(event: Event, following: Sequence[Event]) -> Iterator[str]:
    roll = event.roll
    has_words = any(one.kind in SCRIPTED for one in following)
    if roll and roll.purpose == "check" and not has_words:
        ways = PASSES if roll.success else MISSES
        yield events.filled(str(ways[(roll.die or 0) % len(ways)]), event)


def _again(event: Event) -> str:
    if event.kind is Kind.TRIUMPH:
        return events.filled(str(_("And {who} did just the same!")), event)
    return events.filled(str(_("And the very same thing happened to {who}!")), event)


def _presents(given: Sequence[Event]) -> str:
    names = names_together([mentioned(event.who) for event in given])
    words = ngettext("{names} gets {power}!", "{names} each get {power}!", len(given))
    return words.format(names=names, power=events.places(given[0])["power"])


def _sentences(move: Sequence[Event], heard: set[str]) -> Iterator[str]:
    die = next((event.roll.die or 0 for event in move if event.roll), 0)
    by_power = any(event.kind is Kind.USED for event in move)
    for kind, alike in groupby(move, lambda event: event.kind):
        if kind is Kind.GIVEN:
            yield _presents(list(alike))
            continue
        for event in alike:
            if kind is Kind.ROLLED:
                yield from _plain_roll(event, move)
            elif kind in SCRIPTED:
                yield _again(event) if event.typed in heard else events.sentence(event)
                heard.add(event.typed)
            elif kind in (Kind.READ, Kind.RIDDLE):
                yield stored.read_aloud(event.typed, event.fillings)
            elif kind in BLOWS and not by_power:
                yield events.filled(str(BLOWS[kind][die % len(BLOWS[kind])]), event)
            elif kind is Kind.HIT:
                continue  # what the power did says it better
            elif kind in (Kind.DAMAGE, Kind.FIRE_DAMAGE):
                yield events.sentence(event._replace(by=None))
            elif kind not in UNSAID or (kind is Kind.PLAYED and event.term):
                yield events.sentence(event)


def paragraphs(moves: Sequence[Sequence[Event]]) -> list[str]:
    """One for each move that has anything to say. Words that come twice are read once."""
    heard: set[str] = set()
    return list(filter(None, [" ".join(_sentences(move, heard)) for move in moves]))
