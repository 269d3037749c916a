"""A hero's sheet can be edited outside play, so the table and its undo history follow it (7.2)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.growing import gifts
from encounters.rules.powers import holdings
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.refusals import Reason, Why
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import corrections

from . import cast
from .styles import STYLES

SHEET = (
    *("name", "picture", "colour", "style", "pronoun", "in_pictures", "wearing"),
    *("max_hp", "dodge", *book.STATS, "damage_die"),
)

Sheets = Mapping[str, Mapping[str, Any]]  # by hero
SheetChanges = dict[str, dict[str, int | str]]  # hero to field to the value that a move left there


def suggested(style: str = "") -> dict[str, int]:
    """A new hero's numbers."""
    stats = {str(stat): bonus for stat, bonus in STYLES[style].stats.items()} if style else {}
    return {"max_hp": book.SUGGESTED_HP, "dodge": book.DEFAULT_DODGE, **stats}


def why_not_add(table: Table, name: str, *, met_only: bool = False) -> Why | None:
    """`met_only` answers as the children may know it."""
    if sum(one.is_hero for one in table.characters) >= book.MAX_HEROES:
        return Why(Reason.PARTY_FULL, most=book.MAX_HEROES)
    return why_not_name(table, name, met_only=met_only)


def why_not_name(
    table: Table, name: str, *, met_only: bool, but: Character | None = None
) -> Why | None:
    known = [one for one in table.characters if not (one.retired or (met_only and one.unmet))]
    taken = name.casefold() in [one.name.casefold() for one in known if one is not but]
    return Why(Reason.NAME_TAKEN, name) if taken else None


def sheet_changes(before: Table, after: Table) -> SheetChanges:
    changes = {}
    for new in after.characters:
        if new.is_hero and (old := before.find(new.key)):
            changed = {n: getattr(new, n) for n in SHEET if getattr(new, n) != getattr(old, n)}
            if changed:
                changes[new.key] = changed
    return changes


def _restyle(hero: Character, style: str) -> None:
    """The old style's powers make way for the new one's."""
    old, new = (STYLES[name].powers if name else () for name in (hero.style, style))
    going = {*new, *(id for id in old if gifts.Gift("power", id).id not in hero.gifts)}
    kept = [held for held in hero.holdings if held.is_item or held.kind not in going]
    room = holdings.room(replace(hero, holdings=kept))
    hero.holdings = holdings.learnt(POWERS[power] for power in new[:room]) + kept


def _follow(hero: Character, sheet: Mapping[str, Any]) -> None:
    unhurt = hero.hp == hero.max_hp
    if sheet.get("style", hero.style) != hero.style:
        _restyle(hero, sheet["style"])
    for name, value in sheet.items():
        setattr(hero, name, value)
    corrections.set_max_hp(hero, hero.max_hp)
    if unhurt:
        hero.hp = hero.max_hp


def _has_only_a_name(one: Character) -> bool:
    plain = {str(stat): 0 for stat in book.STATS} | suggested() | {"damage_die": book.DEFAULT_DIE}
    is_untouched = all(getattr(one, name) == value for name, value in plain.items())
    return one.is_hero and not one.style and is_untouched


def give_style(hero: Character, style: str) -> None:
    _follow(hero, {"style": style, **suggested(style)})


def deal_styles(table: Table) -> None:
    """A tale's rolls are more fun for heroes who differ. With all taken, they go round again."""
    for hero in filter(_has_only_a_name, table.characters):
        taken = Counter(one.style for one in table.characters)
        style = min(STYLES, key=taken.__getitem__)
        give_style(hero, style)
        table.tell(Kind.STYLED, hero, term=style, picture=STYLES[style].picture)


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
            _restyle(newcomer, newcomer.style)
            newcomer.owed = gifts.owed_to_a_newcomer(table)
            table.characters.append(newcomer)
    holdings.follow_the_library(table)
    table.events = []


def rewind(now: Table, snapshot: Table, moved: SheetChanges) -> Table:
    """Bring `snapshot` up to date with the sheets as they are now, and return it."""
    sheets = {}
    for hero in [one for one in now.characters if one.is_hero]:
        if not snapshot.find(hero.key):
            later = replace(hero, hp=hero.hp or hero.max_hp, conditions=[])
            later.holdings = [replace(held) for held in hero.holdings]
            snapshot.characters.append(later)
        # A number goes back only if this move set it and nobody has edited it since.
        own = moved.get(hero.key, {})
        sheets[hero.key] = {n: getattr(hero, n) for n in SHEET if own.get(n) != getattr(hero, n)}
    follow(snapshot, sheets)
    return snapshot
