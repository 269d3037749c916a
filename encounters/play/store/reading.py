"""Loading a party. A loaded `Game` is reused for as long as the database has the same stamp."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Model

from encounters import models
from encounters.recent import Recent
from encounters.rules import book
from encounters.rules.events import headline
from encounters.rules.rulebook import HouseRules, Rulebook
from encounters.rules.table import Character, Condition, Holding, Question, Roll, Table
from heroes.models import Hero, Party

from . import adventures, drawings, formats, log, shelves
from .game import Bookmark, Game, Newcomer, Recipe, SeatInfo, Step

NOT_COLUMNS = ("characters", "rolls", "questions", "rulebook", "events")
TABLE = [f.name for f in fields(Table) if f.name not in NOT_COLUMNS]
CHARACTER = [f.name for f in fields(Character) if f.name not in ("conditions", "holdings")]
CONDITION = [f.name for f in fields(Condition)]
HOLDING = [f.name for f in fields(Holding)]
ROLL = [f.name for f in fields(Roll) if f.name != "who"]
QUESTION = [f.name for f in fields(Question) if f.name != "who"]

_games: Recent[Game] = Recent(settings.PARTIES_IN_MEMORY)


def remember(game: Game) -> Game:
    return _games.put(game.party.pk, game)


def stamps(party_ids: Iterable[str]) -> dict[str, str]:
    return dict(models.Encounter.objects.filter(pk__in=party_ids).values_list("pk", "stamp"))


def lock(party_id: str) -> str:
    """Hold the party until the transaction ends, and return its stamp."""
    row = models.Encounter.objects.select_for_update().filter(pk=party_id)
    for stamp in row.values_list("stamp", flat=True):
        return str(stamp)
    raise Party.DoesNotExist


def current(party_id: str, stamp: str | None = None) -> Game:
    """The party as it stands. Pass `stamp` if it has just been read."""
    game = _games.get(party_id)
    if game and game.stamp == (stamp or stamps([party_id]).get(party_id)):
        return game
    # Loading takes several queries, and no move may fall between them.
    with transaction.atomic():
        stamp = lock(party_id)
        game = _games.get(party_id)
        return game if game and game.stamp == stamp else remember(load(party_id))


def played_last(narrator: User) -> Party | None:
    return Party.objects.filter(narrator=narrator).order_by("-encounter__played_at").first()


def _rulebook(party: Party) -> Rulebook:
    house = {name: getattr(party, name) for name in HouseRules._fields}
    house["speck_dc"] = party.speck_dc or book.DC
    return replace(shelves.rulebook(party.narrator_id), house=HouseRules(**house))


def _in_order(model: type[Model], party: Party, columns: list[str]) -> list[dict[str, Any]]:
    rows = model._default_manager.filter(party=party).order_by("place")
    return [
        {"who": row["combatant"].removeprefix(party.pk)}
        | {column: formats.read_value(column, row[column]) for column in columns}
        for row in rows.values("combatant", *columns)
    ]


def _table(party: Party, encounter: models.Encounter) -> Table:
    by_key = {
        row["key"]: Character(**row)
        for row in models.Combatant.objects.filter(party=party).values(*CHARACTER)
    }
    for row in _in_order(models.ActiveCondition, party, CONDITION):
        by_key[row.pop("who")].conditions.append(Condition(**row))
    for row in _in_order(models.HeldPower, party, HOLDING):
        by_key[row.pop("who")].holdings.append(Holding(**row))
    return Table(
        characters=[by_key[key] for key in encounter.order],
        rolls=[Roll(**row) for row in _in_order(models.WaitingRoll, party, ROLL)],
        questions=[Question(**row) for row in _in_order(models.OpenQuestion, party, QUESTION)],
        rulebook=_rulebook(party),
        **{name: formats.read_value(name, getattr(encounter, name)) for name in TABLE},
    )


def _library(party: Party, rulebook: Rulebook) -> tuple[Recipe, ...]:
    rows = models.Creature.objects.filter(narrator=party.narrator_id)
    sheets: Any = rows.values("id", *models.CreatureSheet.FIELDS)
    return tuple(Recipe(sheet.pop("id"), shelves.creature(sheet, rulebook)) for sheet in sheets)


def _step(party: Party, *, undone: bool) -> Step | None:
    rows = models.UndoStep.objects.filter(party=party, undone=undone)
    row = rows.order_by("depth" if undone else "-depth").only("depth", "number", "player").first()
    if row is None:
        return None
    (entry,) = log.entries(models.LogEntry.objects.filter(party=party, number=row.number))
    return Step(row.depth, row.number, row.player, headline(entry.events))


def _seats(party: Party) -> tuple[SeatInfo, ...]:
    return tuple(
        SeatInfo(
            seat.pk,
            tuple(seat.heroes),
            tuple(seat.wants),
            seat.told_no,
            bool(seat.here_until),
            tuple(Newcomer(**one) for one in seat.newcomers),
        )
        for seat in models.Seat.objects.filter(party=party).order_by("pk")
    )


def load(party_id: str) -> Game:
    """Read everything afresh. The caller holds the lock."""
    encounter = models.Encounter.objects.select_related("party").get(pk=party_id)
    party, stopped_round = encounter.party, encounter.stopped_round
    everyone, narrator = models.LogEntry.Readers.EVERYONE, models.LogEntry.Readers.NARRATOR
    table = _table(party, encounter)
    return Game(
        party=party,
        version=encounter.version,
        stamp=encounter.stamp,
        table=table,
        hero_ids=dict(Hero.objects.filter(party=party).values_list("key", "id")),
        eyes_up=encounter.eyes_up,
        night=encounter.night,
        paused=encounter.paused,
        stop=log.stop(party_id) if encounter.paused else None,
        played_at=encounter.played_at,
        bookmark=None if stopped_round is None else Bookmark(stopped_round, encounter.stopped_on),
        log=log.latest(party_id, everyone, narrator),
        heard=tuple(entry.for_children() for entry in log.latest(party_id, everyone)),
        last_nights=log.last_nights(party_id, encounter.night) if encounter.paused else (),
        retold=log.retold(party_id) if encounter.paused else (),
        undo=_step(party, undone=False),
        redo=_step(party, undone=True),
        seats=_seats(party),
        library=_library(party, table.rulebook),
        adventures=adventures.of(party_id),
        tip=encounter.tip,  # type: ignore[arg-type]
        tips_given=encounter.tips_given,
        gallery=drawings.gallery(party_id),
    )
