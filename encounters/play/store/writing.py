"""Saving the difference between two tables, in a number of queries that does not grow with them."""

from operator import attrgetter
from typing import Any

from django.db.models import Model

from encounters import models
from encounters.rules.rewind import sheet_changes
from encounters.rules.state import Table
from heroes.models import Hero

from .game import Game
from .reading import COMBATANT, CONDITION, ROLL

Rows = dict[str, tuple[Any, ...]]

COLUMNS: dict[type[Model], list[str]] = {
    models.Combatant: ["hero_id", *COMBATANT],
    models.ActiveCondition: ["combatant_id", "place", *CONDITION],
    models.WaitingRoll: ["combatant_id", "place", *ROLL],
}
_combatant, _condition, _roll = attrgetter(*COMBATANT), attrgetter(*CONDITION), attrgetter(*ROLL)


def _rows(game: Game, table: Table) -> list[Rows]:
    party = game.party.pk
    return [
        {one.key: (game.hero_ids.get(one.key), *_combatant(one)) for one in table.combatants},
        {
            held.key: (party + one.key, place, *_condition(held))
            for one in table.combatants
            for place, held in enumerate(one.conditions)
        },
        {
            roll.key: (party + roll.who, place, *_roll(roll))
            for place, roll in enumerate(table.rolls)
        },
    ]


def _save_rows(model: type[Model], party: str, before: Rows, after: Rows) -> None:
    rows, columns = model._default_manager, COLUMNS[model]
    if gone := before.keys() - after.keys():
        rows.filter(pk__in=[party + key for key in gone]).delete()
    if changed := [key for key, row in after.items() if before.get(key) != row]:
        rows.bulk_create(
            [
                model(pk=party + key, party_id=party, **dict(zip(columns, after[key], strict=True)))
                for key in changed
            ],
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=columns,
        )


def save_table(before: Game, after: Game) -> None:
    """Write `after`'s table and version over `before`'s."""
    party, table = after.party.pk, after.table
    for model, old, new in zip(
        COLUMNS, _rows(after, before.table), _rows(after, table), strict=True
    ):
        _save_rows(model, party, old, new)
    for key, numbers in sheet_changes(before.table, table).items():
        Hero.objects.filter(pk=after.hero_ids[key]).update(**numbers)

    def head(game: Game) -> dict[str, Any]:
        return {
            "order": [one.key for one in game.table.combatants],
            **{
                n: getattr(game.table, n)
                for n in ("round", "current", "turn", "gone", "title", "notes")
            },
            **{
                n: getattr(game, n)
                for n in ("version", "stamp", "eyes_up", "night", "paused", "played_at")
            },
        }

    old_head = head(before)
    changes = {name: value for name, value in head(after).items() if value != old_head[name]}
    models.Encounter.objects.filter(pk=party).update(**changes)
