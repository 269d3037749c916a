"""Going back to a snapshot when sheets have changed since it was taken (7.2)."""

from dataclasses import replace

from . import book, cast, corrections
from .state import Combatant, Table

# The part of a hero that lives on their sheet, and can be edited outside play.
SHEET = ("name", "picture", "colour", "max_hp", "dodge", *book.STATS)

SheetChanges = dict[str, dict[str, int]]  # hero to field to the value that a move left there


def sheet_changes(before: Table, after: Table) -> SheetChanges:
    changes = {}
    for new in after.combatants:
        if new.is_hero and (old := before.find(new.key)):
            changed = {n: getattr(new, n) for n in SHEET if getattr(new, n) != getattr(old, n)}
            if changed:
                changes[new.key] = changed
    return changes


def _follow_sheet(then: Combatant, now: Combatant, moved: dict[str, int]) -> None:
    for name in SHEET:
        # A number goes back only if this move set it and nobody has edited it since.
        if moved.get(name) != getattr(now, name):
            setattr(then, name, getattr(now, name))
    corrections.set_max_hp(then, then.max_hp)


def rewind(now: Table, snapshot: Table, moved: SheetChanges) -> Table:
    """Bring `snapshot` up to date with everything that is not a move, and return it."""
    snapshot.house = now.house
    looks = {held.key: held.look for one in now.combatants for held in one.conditions}
    for one in now.combatants:
        if one.is_hero and not snapshot.find(one.key):
            snapshot.combatants.append(replace(one, hp=one.hp or one.max_hp, conditions=[]))
    for then in list(snapshot.combatants):
        for held in then.conditions:
            held.look = looks.get(held.key, held.look)
        if then.is_hero and (current := now.find(then.key)):
            _follow_sheet(then, current, moved.get(then.key, {}))
        elif then.is_hero:
            cast.remove_hero(snapshot, then)
    snapshot.events = []
    return snapshot
