"""Who acts in an event, and how those whom it lands on take it."""

from enum import Enum
from typing import NamedTuple

from encounters.art.portraits import Expression
from encounters.rules.events import Event, Kind

EVERY_HERO = "heroes"  # in place of a key


class Reaction(Enum):
    """static/js/acting.js has a motion for each, by its name."""

    HIT = ("sore", "damage")
    MISSED = ("glad", "dodge")
    HEALED = ("glad", "heal")
    BEFRIENDED = ("glad", "kind-heart")
    FRIGHTENED = ("scared", "speck-hover")
    CHEERING = ("glad", "party")
    PUZZLED = ("wondering", "miss")
    BEWITCHED = ("wondering", "condition")
    ARRIVING = ("", "")

    def __init__(self, expression: Expression, picture: str) -> None:
        self.expression, self.picture = expression, picture


KINDS = {
    Reaction.HIT: (Kind.HIT, Kind.DAMAGE, Kind.FIRE_DAMAGE, Kind.STUMBLED),
    Reaction.MISSED: (Kind.MISS, Kind.SPARED),
    Reaction.HEALED: (Kind.HEALED, Kind.BOUNCED_BACK, Kind.LIFTED, Kind.CURED, Kind.CURED_ONESELF),
    Reaction.BEFRIENDED: (
        *(Kind.HEART, Kind.WON_OVER, Kind.ADOPTED, Kind.COMPANION, Kind.NAMED, Kind.FREED),
        *(Kind.CALMED, Kind.RESCUED, Kind.ENCOURAGED, Kind.REMINDED, Kind.HELPED),
    ),
    Reaction.FRIGHTENED: (
        *(Kind.HOVERS, Kind.HOVERS_AFTER_FRIGHT, Kind.HOVERS_AFTER_HIT),
        *(Kind.SETTLED, Kind.OVERWHELMED, Kind.THREATENED),
    ),
    Reaction.CHEERING: (
        *(Kind.TRIUMPH, Kind.CAME_BACK, Kind.COURAGE, Kind.HELD_FAST, Kind.BROKE_FREE),
        *(Kind.YES_AND, Kind.HOPE_GIVEN, Kind.GIVEN, Kind.LEARNT, Kind.HANDED, Kind.GREW),
    ),
    Reaction.PUZZLED: (Kind.MISHAP, Kind.NOT_YET),
    Reaction.BEWITCHED: (Kind.LANDED,),
    Reaction.ARRIVING: (Kind.APPEARS,),
}
REACTIONS = {kind: reaction for reaction, kinds in KINDS.items() for kind in kinds}
WINS = (Kind.WON, Kind.TRACK_FULL, Kind.SCRAPED)


class Response(NamedTuple):
    who: str
    reaction: Reaction


def actor(event: Event) -> str:
    """The key of whoever steps forward. A hidden creature has none."""
    is_their_own = event.meaning.doer == "who" or event.kind in (Kind.ASKED, Kind.PAID)
    one = event.who if is_their_own else event.by
    return one.key if one else ""


def response(event: Event) -> Response | None:
    if event.kind in WINS:
        return Response(EVERY_HERO, Reaction.CHEERING)
    if not (event.who and event.who.key):
        return None
    if event.roll and event.kind is Kind.ROLLED and event.roll.purpose == "check":
        return Response(
            event.who.key, Reaction.CHEERING if event.roll.success else Reaction.PUZZLED
        )
    return Response(event.who.key, REACTIONS[event.kind]) if event.kind in REACTIONS else None
