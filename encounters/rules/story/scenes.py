"""Ending a scene, and resting (6)."""

from collections.abc import Collection

from encounters.rules.events import Kind
from encounters.rules.growing import album
from encounters.rules.kindness import companions
from encounters.rules.powers import holdings
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from encounters.rules.table import Table, new_key
from encounters.rules.troubles import conditions, specks

from . import challenges

Keep = Collection[str] | None  # the creatures that stay; None means today's companions


def clear(table: Table, keep: Keep) -> None:
    for who in table.present:
        conditions.end_scene_for(table, who)
    for creature in table.creatures:
        album.note(table, creature)
        stays = creature.companion if keep is None else creature.key in keep
        if stays and not creature.companion:
            companions.keep(table, creature)
        (companions.get_up if stays else companions.part)(creature)
        creature.away = not stays
    for who in table.characters:
        who.retired = who.away and not who.is_hero
    table.round, table.current, table.gone, table.turn = 0, "", [], new_key()
    table.title, table.notes, table.won, table.shown = "", "", False, None
    challenges.clear(table)


def end_scene(table: Table, *, keep: Keep = None) -> None:
    table.tell(Kind.SCENE_ENDED)
    clear(table, keep)


def why_not_long_rest(table: Table) -> Why | None:
    return Why(Reason.REST_IN_ENCOUNTER) if table.in_encounter else None


def _require_fears_faced(table: Table) -> None:
    for hero in table.heroes:
        if waiting := table.waiting(hero, "surge", "hold_fast"):
            raise Refusal(Why(Reason.ROLL_FIRST, hero.name, roll=waiting[0].key))


def short_rest(table: Table, *, keep: Keep = None) -> None:
    refuse_if(why_not_long_rest(table))
    _require_fears_faced(table)
    table.tell(Kind.SHORT_REST)
    clear(table, keep)
    for who in table.present:
        gain = who.max_hp if table.rulebook.house.short_rest_heals_all else (who.max_hp + 1) // 2
        who.hp = min(who.max_hp, who.hp + gain)
        holdings.refill(who, "short")
        if who.specks:
            specks.lift(table, who)


def long_rest(table: Table, *, keep: Keep = None) -> None:
    refuse_if(why_not_long_rest(table))
    table.tell(Kind.LONG_REST)
    sleep_soundly(table, keep)


def leave_nobody_behind(table: Table) -> None:
    """The friends see to whatever someone would have had to escape from (6.4)."""
    for who in table.present:
        for held in [one for one in who.conditions if table.rule_of(one).escape]:
            conditions.remove(table, who, held)


def sleep_soundly(table: Table, keep: Keep = None) -> None:
    """What a Long Rest does."""
    clear(table, keep)
    leave_nobody_behind(table)
    for who in table.present:
        table.drop_rolls(who)
        who.hp, who.specks = who.max_hp, 0
        holdings.refill(who, "long")
        if who.is_hero and not who.hope:
            specks.give_hope(table, who)


ENDINGS = {"end_scene": end_scene, "short_rest": short_rest, "long_rest": long_rest}


def close(table: Table, ending: str, *, keep: Keep = None, end_first: bool = False) -> None:
    """End the scene in one of the three ways. `end_first` goes from an encounter to a rest."""
    if end_first and table.in_encounter and ending != "end_scene":
        if ending == "short_rest":
            _require_fears_faced(table)
        end_scene(table, keep=keep)
    ENDINGS[ending](table, keep=keep)
