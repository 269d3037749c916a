"""A hero who only tags along for a while, as when a small child wanders off (12.2)."""

from encounters.rules.events import Kind
from encounters.rules.refusals import Reason, Why, refuse_if
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import turns

from .eligibility import why_not_hero, why_not_playing


def why_not_tag_along(table: Table, who: Character) -> Why | None:
    if table.playing == [who]:
        return Why(Reason.LAST_PLAYER, who.name)
    return why_not_playing(who)


def mark(table: Table, who: Character, *, on: bool) -> None:
    for one in table.characters:
        if who.key in (one.key, one.player):
            one.tagging = on


def tag_along(table: Table, who: Character) -> None:
    refuse_if(why_not_tag_along(table, who))
    mark(table, who, on=True)
    table.drop_rolls(who, "check")
    table.tell(Kind.TAGS_ALONG, who)
    if table.in_encounter and table.get(table.current).tagging:
        turns.next_turn(table)


def come_back(table: Table, who: Character) -> None:
    refuse_if(why_not_hero(who))
    mark(table, who, on=False)
    table.tell(Kind.PLAYS_AGAIN, who)


def keep_someone_playing(table: Table) -> None:
    if not table.playing:
        for hero in table.heroes:
            come_back(table, hero)
