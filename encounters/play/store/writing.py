"""Saving the difference between two tables, in a number of queries that does not grow with them."""

from operator import attrgetter
from typing import Any

from encounters import models
from encounters.rules.table import Table
from encounters.rules.who.sheets import sheet_changes
from heroes.models import Hero
from heroes.rows import PartyRow

from . import formats
from .game import Game
from .reading import CHARACTER, CONDITION, HOLDING, QUESTION, ROLL, TABLE

Rows = dict[str, tuple[Any, ...]]

COLUMNS: dict[type[PartyRow], list[str]] = {
    models.Combatant: ["hero_id", *CHARACTER],
    models.ActiveCondition: ["combatant_id", "place", *CONDITION],
    models.HeldPower: ["combatant_id", "place", *HOLDING],
    models.WaitingRoll: ["combatant_id", "place", *ROLL],
    models.OpenQuestion: ["combatant_id", "place", *QUESTION],
}
_character, _condition = attrgetter(*CHARACTER), attrgetter(*CONDITION)
_holding, _roll, _question = attrgetter(*HOLDING), attrgetter(*ROLL), attrgetter(*QUESTION)


def _rows(game: Game, table: Table) -> list[Rows]:
    party = game.party.pk
    return [
        {one.key: (game.hero_ids.get(one.key), *_character(one)) for one in table.characters},
        {
            held.key: (party + one.key, place, *_condition(held))
            for one in table.characters
            for place, held in enumerate(one.conditions)
        },
        {
            held.key: (party + one.key, place, *_holding(held))
            for one in table.characters
            for place, held in enumerate(one.holdings)
        },
        {r.key: (party + r.who, place, *_roll(r)) for place, r in enumerate(table.rolls)},
        {q.key: (party + q.who, place, *_question(q)) for place, q in enumerate(table.questions)},
    ]


def _head(game: Game) -> dict[str, Any]:
    """The party's own row."""
    of_game = ("version", "stamp", "eyes_up", "night", "paused", "played_at", "tip", "tips_given")
    stopped_round, stopped_on = game.bookmark or (None, "")
    return {
        "order": [one.key for one in game.table.characters],
        "stopped_round": stopped_round,
        "stopped_on": stopped_on,
        **{name: formats.store_value(name, getattr(game.table, name)) for name in TABLE},
        **{name: getattr(game, name) for name in of_game},
    }


def _named(columns: list[str], row: tuple[Any, ...]) -> dict[str, Any]:
    return dict(zip(columns, map(formats.store_value, columns, row), strict=True))


def _save_rows(model: Any, party: str, before: Rows, after: Rows) -> None:
    if gone := before.keys() - after.keys():
        model.unversioned.filter(pk__in=[party + key for key in gone]).delete()
    changed = [
        model(id=party + key, party_id=party, **_named(COLUMNS[model], row))
        for key, row in after.items()
        if before.get(key) != row
    ]
    model.unversioned.bulk_create(
        changed, update_conflicts=True, unique_fields=["id"], update_fields=COLUMNS[model]
    )


def save_table(before: Game, after: Game) -> None:
    """Write `after`'s table and version over `before`'s."""
    party, table = after.party.pk, after.table
    for model, old, new in zip(
        COLUMNS, _rows(after, before.table), _rows(after, table), strict=True
    ):
        _save_rows(model, party, old, new)
    for key, numbers in sheet_changes(before.table, table).items():
        Hero.unversioned.filter(pk=after.hero_ids[key]).update(**numbers)

    old_head = _head(before)
    changes = {name: value for name, value in _head(after).items() if value != old_head[name]}
    models.Encounter.unversioned.filter(pk=party).update(**changes)
