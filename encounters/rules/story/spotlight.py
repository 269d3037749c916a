"""Whose moment it is (12.1). It only ever suggests."""

from encounters.rules.events import Audience, Kind
from encounters.rules.kindness import winning
from encounters.rules.refusals import refuse_if
from encounters.rules.table import Character, Table
from encounters.rules.who.eligibility import why_not_playing


def queue(table: Table) -> list[Character]:
    """Whoever has gone longest without a moment is first. Ties go round with each scene."""
    waiting = [hero for hero in table.playing if hero.key not in table.moments]
    first = max(0, len(table.played) - 1) % (len(waiting) or 1)
    had_one = [hero for key in table.moments for hero in table.playing if hero.key == key]
    return waiting[first:] + waiting[:first] + had_one


def on(table: Table) -> Character | None:
    """In an encounter, a hero's turn is their moment until it ends."""
    current = "" if winning.has_won(table) else table.current
    up = [hero for hero in table.playing if hero.key == current]
    return next(iter(up + queue(table)), None)


def moment(table: Table, who: Character) -> None:
    if who.is_hero:
        others = [key for key in table.moments if key != who.key and table.find(key)]
        table.moments = [*others, who.key]


def move_to(table: Table, who: Character) -> None:
    refuse_if(why_not_playing(who))
    table.moments = [who.key, *(hero.key for hero in queue(table) if hero is not who)]
    table.tell(Kind.SPOTLIT, who, audience=Audience.NARRATOR)
