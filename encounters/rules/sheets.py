"""A hero's sheet can be edited outside play, so the table and its undo history follow it (7.2)."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from . import book, cast, corrections
from .table import Character, Table

SHEET = ("name", "picture", "colour", "max_hp", "dodge", *book.STATS)

Sheets = Mapping[str, Mapping[str, Any]]  # by hero
SheetChanges = dict[str, dict[str, int]]  # hero to field to the value that a move left there


def sheet_changes(before: Table, after: Table) -> SheetChanges:
    changes = {}
    for new in after.characters:
        if new.is_hero and (old := before.find(new.key)):
            changed = {n: getattr(new, n) for n in SHEET if getattr(new, n) != getattr(old, n)}
            if changed:
                changes[new.key] = changed
    return changes


def _follow(hero: Character, sheet: Mapping[str, Any]) -> None:
    unhurt = hero.hp == hero.max_hp
    for name, value in sheet.items():
        setattr(hero, name, value)
    corrections.set_max_hp(hero, hero.max_hp)
    if unhurt:
        hero.hp = hero.max_hp


def follow(table: Table, sheets: Sheets) -> None:
    """Make the table's heroes those of `sheets`."""
    for hero in [one for one in table.characters if one.is_hero]:
        if hero.key in sheets:
            _follow(hero, sheets[hero.key])
        else:
            cast.remove_hero(table, hero)
    for key, sheet in sheets.items():
        if not table.find(key):
            newcomer = Character(
                key, is_hero=True, hp=sheet["max_hp"], hope=book.STARTING_HOPE, **sheet
            )
            table.characters.append(newcomer)
    table.events = []


def rewind(now: Table, snapshot: Table, moved: SheetChanges) -> Table:
    """Bring `snapshot` up to date with the sheets as they are now, and return it."""
    sheets = {}
    for hero in [one for one in now.characters if one.is_hero]:
        if not snapshot.find(hero.key):
            snapshot.characters.append(replace(hero, hp=hero.hp or hero.max_hp, conditions=[]))
        # A number goes back only if this move set it and nobody has edited it since.
        own = moved.get(hero.key, {})
        sheets[hero.key] = {n: getattr(hero, n) for n in SHEET if own.get(n) != getattr(hero, n)}
    follow(snapshot, sheets)
    return snapshot
