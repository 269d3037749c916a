"""Who is at the table: arriving, leaving, hiding and staying on (1.4, 3.2)."""

from dataclasses import replace

from encounters.rules import book
from encounters.rules.events import Audience, Kind
from encounters.rules.growing import album
from encounters.rules.kindness import companions, winning
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from encounters.rules.story import scenes
from encounters.rules.table import Character, Table, new_key
from encounters.rules.taking_turns import turns
from encounters.rules.troubles import conditions

from . import labels, tagging
from .eligibility import why_not_creature, why_not_here

NOTES_LENGTH = 6000  # three prepared encounters' worth


def _why_no_room(table: Table, creatures: int) -> Why | None:
    if len(table.creatures) + creatures > book.MAX_CREATURES:
        return Why(Reason.TOO_MANY_CREATURES, most=book.MAX_CREATURES)
    return None


def _appear(table: Table, creature: Character) -> None:
    if creature.unmet:
        labels.take_lowest(table, creature)
    creature.hidden = creature.glimpsed = creature.unmet = False
    table.tell(Kind.APPEARS, creature)
    if creature.friend:
        album.note(table, creature)


def _glimpse(table: Table, creature: Character, *, on: bool) -> None:
    creature.glimpsed = on
    if on:
        table.tell(Kind.GLIMPSED)
    else:
        table.tell(Kind.LURKS, creature)


def add_creatures(table: Table, creatures: list[Character]) -> None:
    refuse_if(_why_no_room(table, len(creatures)))
    table.at_home &= all(one.friend for one in creatures)
    # A new cast replaces that of past scenes, so that names start afresh and the table stays small.
    crowded = len(table.characters) > 2 * book.MAX_CREATURES
    table.characters = [
        one
        for one in table.characters
        if not (one.retired or (crowded and one.away and not one.is_hero))
    ]
    table.gone = [key for key in table.gone if table.find(key)]
    for pattern in sorted(creatures, key=lambda one: one.hidden):
        twins = sum((one.name, one.hidden) == (pattern.name, pattern.hidden) for one in creatures)
        name = labels.new_label(table, pattern.name, numbered=twins > 1 and not pattern.hidden)
        creature = replace(
            pattern,
            key=new_key(),
            name=name,
            given_name=pattern.name,
            unmet=True,
            conditions=[],
            holdings=[replace(held, key=new_key()) for held in pattern.holdings],
        )
        table.characters.append(creature)
        if creature.hidden:
            _glimpse(table, creature, on=creature.glimpsed)
        else:
            _appear(table, creature)


def start_prepared(table: Table, title: str, notes: str, creatures: list[Character]) -> None:
    """Bring on a prepared cast. In an encounter, they join the one under way."""
    if not table.in_encounter:
        refuse_if(turns.why_not_start(table))
    table.tell(Kind.PREPARED, audience=Audience.NARRATOR, typed=title)
    add_creatures(table, creatures)
    table.title = table.title or title
    if notes not in table.notes:
        table.notes = f"{notes}\n\n{table.notes}".strip()[:NOTES_LENGTH]
    if not table.in_encounter:
        turns.start(table, table.present)


def why_not_leave(table: Table, who: Character) -> Why | None:
    if who.is_hero and not who.away and len(table.heroes) == 1:
        return Why(Reason.LAST_HERO, who.name)
    return why_not_here(who)


def _depart(table: Table, who: Character) -> None:
    table.won &= not winning.foes_in_view(table)  # a foe that goes away is no win
    conditions.end_scene_for(table, who)
    conditions.end_charms_cast_by(table, who)
    album.note(table, who)
    tagging.mark(table, who, on=False)
    who.away = True
    tagging.keep_someone_playing(table)


def leave(table: Table, who: Character) -> None:
    refuse_if(why_not_leave(table, who))
    table.tell(Kind.LEFT, who)
    _depart(table, who)
    if table.current == who.key:
        turns.begin_next_turn(table)


def say_goodbye(table: Table, who: Character) -> None:
    """A new friend who is not coming along."""
    refuse_if(why_not_creature(who))
    table.tell(Kind.GOODBYE, who)
    _depart(table, who)
    if table.current == who.key:
        turns.begin_next_turn(table)


def invite(table: Table, key: str) -> None:
    """A friend from the album joins the scene."""
    if key not in [friend.key for friend in album.elsewhere(table)]:
        raise Refusal(Reason.MOVED_ON)
    add_creatures(table, [album.as_a_creature(table, key)])


def why_not_join(table: Table, who: Character) -> Why | None:
    if not who.away:
        return Why(Reason.ALREADY_HERE, who.name)
    if who.out:
        return Why(Reason.WENT_HOME, who.name)
    return None if who.is_hero else _why_no_room(table, 1)


def join(table: Table, who: Character) -> None:
    refuse_if(why_not_join(table, who))
    who.away = who.retired = False
    if table.in_encounter:
        table.characters.remove(who)
        table.characters.append(who)
    table.tell(Kind.JOINED, who)


def remove_hero(table: Table, who: Character) -> None:
    """Take out a hero whose sheet is gone, leaving a table that can be played on."""
    _depart(table, who)
    table.drop_rolls(who)
    table.characters.remove(who)
    for one in table.characters:
        one.player = "" if one.player == who.key else one.player
    table.gone = [key for key in table.gone if key != who.key]
    if not table.heroes and (others := [one for one in table.characters if one.is_hero]):
        join(table, others[0])
    if table.in_encounter and not table.heroes:
        scenes.end_scene(table)
    elif table.current == who.key:
        turns.begin_next_turn(table)


def set_mark(table: Table, who: Character, mark: book.Mark, *, on: bool) -> None:
    """Make a creature hidden, glimpsed, corrupted, a friend or a companion, or no longer so."""
    refuse_if(why_not_creature(who))
    match mark, on:
        case "hidden", True:
            table.tell(Kind.HIDES, who)  # first, because the children see it go
            table.won &= not winning.foes_in_view(table)
            who.hidden = True
        case "hidden", False:
            _appear(table, who)
        case "glimpsed", _:
            refuse_if(None if who.hidden else Why(Reason.IN_PLAIN_SIGHT, who.name))
            _glimpse(table, who, on=on)
        case "corrupted", _:
            who.corrupted = on
            table.tell(Kind.CORRUPTED if on else Kind.FREED, who)
        case "friend", True:
            winning.win_over(table, who)
        case "friend", False:
            companions.part(who)
            who.friend = False
            table.tell(Kind.TURNED, who)
        case "companion", True:
            companions.take_along(table, who)
        case "companion", False:
            companions.part(who)
            table.tell(Kind.PARTED, who)
