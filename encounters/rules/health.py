"""Damage, healing and what happens at 0 HP (1.3, 5.2, 5.5)."""

from . import book, conditions, specks
from .able import why_not_here, why_not_in_play
from .state import Combatant, Refusal, Roll, Table, new_key, refuse_if, require_range

HEALTH_WORDS = ("full of beans", "a bit ruffled", "getting tired", "nearly worn out")


def in_words(who: Combatant) -> str:
    """A creature's HP as children see it. Each word covers a wide band, so none gives a number."""
    if who.out:
        return "free at last" if who.corrupted else "calm now"
    return HEALTH_WORDS[(who.max_hp - who.hp) * len(HEALTH_WORDS) // who.max_hp]


def _require_hp_known(table: Table, who: Combatant) -> None:
    if surges := table.waiting(who, "surge"):
        raise Refusal(f"{who.name} needs to roll the d6 for new HP first.", roll=surges[0].key)


def go_out(table: Table, who: Combatant) -> None:
    who.conditions.clear()
    table.drop_rolls(who)
    if who.corrupted:
        table.tell("freed", "The shadow lifts: {who} is free!", who, detail=who.picture)
    else:
        table.tell("calmed", "{who} calms down.", who, detail=who.picture)
    conditions.end_charms_cast_by(table, who)


def damage(
    table: Table,
    who: Combatant,
    amount: int,
    *,
    by: Combatant | None = None,
    fire: bool = False,
    speck: bool = False,
) -> None:
    refuse_if(why_not_in_play(who) or (why_not_here(by) if by else None))
    require_range("Damage", amount, 1, book.MAX_HP)
    _require_hp_known(table, who)

    who.hp = max(0, who.hp - amount)
    source = " from {by}." if by else "."
    words = "{who} takes {amount} " + ("fire damage" if fire else "damage") + source
    # Adding up the hits would give a creature's HP away.
    public = None if who.is_hero else "{who} takes a hit" + source
    table.tell("damage", words, who, by, public=public, amount=amount)
    if who.out:
        go_out(table, who)
        return

    conditions.end_if_held(table, who, "sleepy", "The bump wakes {who} up.")
    conditions.break_charm(table, who, by, "The charm breaks: {by} hurt {who}.")
    if fire:
        conditions.end_if_held(table, who, "frozen", "The ice melts: {who} took fire damage.")
        if who.has("stuck"):
            table.tell("singed", "The fire may free {who}: that is up to you.", who, public="")
    if who.hp == 0:
        table.rolls.append(Roll(new_key(), who.key, "surge"))
        table.tell("waits", "{who} stumbles, and rolls a d6 to bounce back.", who)
        specks.hover(table, who, "That was scary: a Shadow Speck hovers over {who}.")
    if speck:
        specks.hover(table, who, "The hit leaves a Shadow Speck hovering over {who}.")


def heal(table: Table, who: Combatant, amount: int) -> None:
    refuse_if(why_not_here(who))
    require_range("Healing", amount, 1, book.MAX_HP)
    _require_hp_known(table, who)

    gained = min(amount, who.max_hp - who.hp)
    who.hp += gained
    words = "{who} gets {gained} HP back." if gained else "{who} is healed, already at full HP."
    public = None if who.is_hero else "{who} feels better."
    table.tell("heal", words, who, public=public, gained=gained)
    conditions.end_if_held(table, who, "blinded", "The healing clears {who}'s eyes.")
