"""Loading a party. A loaded `Game` is reused for as long as the database has the same stamp."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from encounters import models
from encounters.recent import Recent
from encounters.rules import book, state
from encounters.rules.rewind import SHEET
from heroes.models import Hero, Party

from .game import RECENT_ENTRIES, Entry, Game, Plan, Recipe, SeatInfo, Step

COMBATANT = [f.name for f in fields(state.Combatant) if f.name != "conditions"]
CONDITION = [f.name for f in fields(state.Condition)]
ROLL = [f.name for f in fields(state.Roll) if f.name != "who"]
RECAP_ENTRIES = 500

_games: Recent[Game] = Recent(settings.PARTIES_IN_MEMORY)


def remember(game: Game) -> Game:
    return _games.put(game.party.pk, game)


def stamps(party_ids: Iterable[str]) -> dict[str, str]:
    return dict(models.Encounter.objects.filter(pk__in=party_ids).values_list("pk", "stamp"))


def lock(party_id: str) -> str:
    """Hold the party until the transaction ends, and return its stamp."""
    rows = models.Encounter.objects.select_for_update().filter(pk=party_id)
    for stamp in rows.values_list("stamp", flat=True):
        return stamp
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


def entries(rows: QuerySet[models.LogEntry]) -> tuple[Entry, ...]:
    return tuple(
        Entry(number, at, night, tuple(state.Event(**event) for event in events), undone)
        for number, at, night, events, undone in rows.values_list(*Entry._fields)
    )


def last_nights(party_id: str, up_to: int) -> tuple[Entry, ...]:
    """The newest entries that stand, oldest first."""
    rows = models.LogEntry.objects.filter(party=party_id, night__lte=up_to, undone=False)
    return entries(rows.order_by("-number")[:RECAP_ENTRIES])[::-1]


def _table(party: Party, encounter: models.Encounter, sheets: list[Any]) -> state.Table:
    by_key = {
        row["key"]: state.Combatant(**row)
        for row in models.Combatant.objects.filter(party=party).values(*COMBATANT)
    }
    for sheet in sheets:
        if hero := by_key.get(sheet["key"]):
            for name in SHEET:
                setattr(hero, name, sheet[name])
    held = models.ActiveCondition.objects.filter(party=party).order_by("place")
    for combatant, *values in held.values_list("combatant", *CONDITION):
        by_key[combatant.removeprefix(party.pk)].conditions.append(state.Condition(*values))
    waiting = models.WaitingRoll.objects.filter(party=party).order_by("place")
    return state.Table(
        combatants=[by_key[key] for key in encounter.order],
        rolls=[
            state.Roll(who=row.pop("combatant").removeprefix(party.pk), **row)
            for row in waiting.values("combatant", *ROLL)
        ],
        round=encounter.round,
        current=encounter.current,
        gone=encounter.gone,
        turn=encounter.turn,
        title=encounter.title,
        notes=encounter.notes,
        house=state.HouseRules(
            party.speck_dc or book.DC, party.short_rest_heals_all, party.help_inspires
        ),
    )


def _creature(sheet: dict[str, Any]) -> state.Combatant:
    return state.Combatant(key="", is_hero=False, hp=sheet["max_hp"], **sheet)


def _library(party: Party) -> tuple[Recipe, ...]:
    rows = models.Creature.objects.filter(narrator=party.narrator_id)
    sheets: Any = rows.values("id", *models.CreatureSheet.FIELDS)
    return tuple(Recipe(sheet.pop("id"), _creature(sheet)) for sheet in sheets)


def _plans(party: Party) -> tuple[Plan, ...]:
    plans = list(party.prepared.values_list("id", "name", "notes"))
    casts: dict[int, list[state.Combatant]] = {plan[0]: [] for plan in plans}
    sheets: Any = models.PreparedCreature.objects.filter(encounter__in=casts).values(
        "encounter", "copies", "corrupted", "hidden", *models.CreatureSheet.FIELDS
    )
    for sheet in sheets:
        plan, copies = sheet.pop("encounter"), sheet.pop("copies")
        casts[plan] += [_creature(sheet)] * copies
    return tuple(Plan(*plan, tuple(casts[plan[0]])) for plan in plans)


def _step(party: Party, *, undone: bool) -> Step | None:
    rows = models.UndoStep.objects.filter(party=party, undone=undone)
    row = rows.order_by("depth" if undone else "-depth").values_list(*Step._fields).first()
    return Step(*row) if row else None


def load(party_id: str) -> Game:
    """Read everything afresh. The caller holds the lock."""
    encounter = models.Encounter.objects.select_related("party").get(pk=party_id)
    party = encounter.party
    sheets = list(Hero.objects.filter(party=party).values("id", "key", *SHEET))
    log = models.LogEntry.objects.filter(party=party)
    # An entry with no events is only the receipt for a tap such as Eyes up.
    recent = entries(log.exclude(events=[]).order_by("-number")[:RECENT_ENTRIES])
    seats = models.Seat.objects.filter(party=party).order_by("pk")
    return Game(
        party=party,
        version=encounter.version,
        stamp=encounter.stamp,
        table=_table(party, encounter, sheets),
        hero_ids={sheet["key"]: sheet["id"] for sheet in sheets},
        eyes_up=encounter.eyes_up,
        night=encounter.night,
        paused=encounter.paused,
        played_at=encounter.played_at,
        log=recent,
        last_nights=last_nights(party.pk, encounter.night) if encounter.paused else (),
        undo=_step(party, undone=False),
        redo=_step(party, undone=True),
        seats=tuple(
            SeatInfo(seat_id, tuple(heroes), wants, told_no, until is not None)
            for seat_id, heroes, wants, told_no, until in seats.values_list(
                "id", "heroes", "wants", "told_no", "here_until"
            )
        ),
        library=_library(party),
        plans=_plans(party),
    )
