"""Who is at the table: arriving, leaving, hiding and staying on (1.4, 3.2)."""

import re
from dataclasses import replace

from . import book, conditions, scenes, turns
from .able import why_not_here, why_not_in_play
from .state import Combatant, Refusal, Table, new_key, refuse_if

STEM_LENGTH = book.NAME_LENGTH - 4  # leaves room for a number
NOTES_LENGTH = 6000  # three prepared encounters' worth


def _why_no_room(table: Table, creatures: int) -> str | None:
    if len(table.creatures) + creatures > book.MAX_CREATURES:
        return f"There is room for {book.MAX_CREATURES} creatures in play. Let some leave first."
    return None


def _label(table: Table, name: str, *, numbered: bool) -> str:
    """A name that nobody at the table has: one past the highest number in use."""
    stem = name[:STEM_LENGTH].rstrip()
    pattern = re.compile(rf"{re.escape(stem)} ([0-9]{{1,3}})", re.IGNORECASE)
    taken = [int(found[1]) for one in table.combatants if (found := pattern.fullmatch(one.name))]
    if any(one.name.casefold() == name.casefold() for one in table.combatants):
        taken.append(1)
    if not taken and not numbered:
        return name
    number = max(taken, default=0) + 1
    if number > 999:
        number = min(set(range(1, 1000)) - set(taken))
    return f"{stem} {number}"


def _stem_and_number(name: str) -> tuple[str, int]:
    stem, _, number = name.rpartition(" ")
    numbered = bool(stem) and number.isascii() and number.isdigit()
    return (stem if numbered else name)[:STEM_LENGTH].rstrip(), int(number) if numbered else 0


def _appear(table: Table, creature: Combatant) -> None:
    """Come into view with the lowest label of its unmet twins: a gap would give them away."""
    if creature.unmet:
        stem, _ = _stem_and_number(creature.name)
        twins = [w for w in table.combatants if w.unmet and _stem_and_number(w.name)[0] == stem]
        lowest = min(twins, key=lambda twin: _stem_and_number(twin.name)[1])
        creature.name, lowest.name = lowest.name, creature.name
    creature.hidden = creature.unmet = False
    table.tell("appears", "{who} appears!", creature, detail=creature.picture)


def add_creatures(table: Table, creatures: list[Combatant]) -> None:
    refuse_if(_why_no_room(table, len(creatures)))
    # A new cast replaces that of past scenes, so that names start afresh and the table stays small.
    crowded = len(table.combatants) > 2 * book.MAX_CREATURES
    table.combatants = [
        one
        for one in table.combatants
        if not (one.retired or (crowded and one.away and not one.is_hero))
    ]
    table.gone = [key for key in table.gone if table.find(key)]
    for pattern in sorted(creatures, key=lambda one: one.hidden):
        twins = sum((one.name, one.hidden) == (pattern.name, pattern.hidden) for one in creatures)
        name = _label(table, pattern.name, numbered=twins > 1 and not pattern.hidden)
        creature = replace(pattern, key=new_key(), name=name, unmet=True, conditions=[])
        table.combatants.append(creature)
        if creature.hidden:
            table.tell("hidden", "{who} waits in hiding.", creature)
        else:
            _appear(table, creature)


def start_prepared(table: Table, title: str, notes: str, creatures: list[Combatant]) -> None:
    """Bring on a prepared cast. In an encounter, they join the one under way."""
    if not table.in_encounter:
        refuse_if(turns.why_not_start(table))
    table.tell("prepared", "You bring on “{title}”.", public="", title=title)
    add_creatures(table, creatures)
    table.title = table.title or title
    if notes not in table.notes:
        table.notes = f"{notes}\n\n{table.notes}".strip()[:NOTES_LENGTH]
    if not table.in_encounter:
        turns.start(table, table.present)


def why_not_leave(table: Table, who: Combatant) -> str | None:
    if who.is_hero and not who.away and len(table.heroes) == 1:
        return f"{who.name} is the last hero here, and the story needs one."
    return why_not_here(who)


def _depart(table: Table, who: Combatant) -> None:
    conditions.end_scene_for(table, who)
    conditions.end_charms_cast_by(table, who)
    who.away = True


def leave(table: Table, who: Combatant) -> None:
    refuse_if(why_not_leave(table, who))
    table.tell("left", "{who} leaves for now.", who)
    _depart(table, who)
    if table.current == who.key:
        turns.begin_next_turn(table)


def why_not_join(table: Table, who: Combatant) -> str | None:
    if not who.away:
        return f"{who.name} is already here."
    if who.out:
        return f"{who.name} has gone home. Add a new one instead."
    return None if who.is_hero else _why_no_room(table, 1)


def join(table: Table, who: Combatant) -> None:
    refuse_if(why_not_join(table, who))
    who.away = who.retired = False
    if table.in_encounter:
        table.combatants.remove(who)
        table.combatants.append(who)
    table.tell("joined", "{who} joins in.", who)


def remove_hero(table: Table, who: Combatant) -> None:
    """Take out a hero whose sheet is gone, leaving a table that can be played on."""
    _depart(table, who)
    table.drop_rolls(who)
    table.combatants.remove(who)
    table.gone = [key for key in table.gone if key != who.key]
    if not table.heroes and (others := [one for one in table.combatants if one.is_hero]):
        join(table, others[0])
    if table.in_encounter and not table.heroes:
        scenes.end_scene(table)
    elif table.current == who.key:
        turns.begin_next_turn(table)


def why_not_creature(who: Combatant) -> str | None:
    return "That is for creatures, not heroes." if who.is_hero else why_not_in_play(who)


def set_mark(table: Table, who: Combatant, mark: str, *, on: bool) -> None:
    """Make a creature hidden, corrupted or a companion, or no longer so."""
    refuse_if(why_not_creature(who))
    match mark, on:
        case "hidden", True:
            who.hidden = True
            table.tell("hidden", "{who} slips into hiding.", who)
        case "hidden", False:
            _appear(table, who)
        case "corrupted", True:
            who.corrupted = True
            table.tell("corrupted", "A shadow falls over {who}.", who)
        case "corrupted", False:
            who.corrupted = False
            table.tell("freed", "The shadow lifts: {who} is free!", who, detail=who.picture)
        case "companion", True:
            scenes.befriend(table, who)
        case "companion", False:
            who.companion = False
            table.tell("parted", "{who} is no longer a companion.", who)
        case _:
            raise Refusal("A creature can be hidden, corrupted or a companion.")
