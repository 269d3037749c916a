import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from encounters import limits
from encounters.models import Encounter, LogEntry, UndoStep
from encounters.rules import book, cast, conditions, corrections
from encounters.rules.rewind import SHEET, rewind, sheet_changes
from encounters.rules.state import Combatant, Event, Refusal, Table, new_key
from heroes.models import Hero, Party

from . import store
from .store import Entry, Game, Step

changed = Signal()  # sent with `game` once a new version is committed
Result = TypeVar("Result")


def _new_stamp() -> str:
    return secrets.token_hex(8)


def _take_events(table: Table) -> tuple[Event, ...]:
    events, table.events = tuple(table.events), []
    return events


def _label(events: tuple[Event, ...]) -> str:
    """What Undo says that it would take back."""
    turn = next((event for event in events if event.kind == "turn"), None)
    if turn and events[0].kind in ("cured", "waits", "round"):
        return turn.text
    # One move can have several targets.
    return " ".join([event.text for event in events if event.kind == events[0].kind][:3])


class Session:
    """A party, locked. Each verb makes one new version, or raises and makes none."""

    def __init__(self, game: Game, key: str = "") -> None:
        self.game = game
        self.key = key or secrets.token_hex(16)
        self.logged = False

    def already_counted(self) -> bool:
        return LogEntry.objects.filter(party=self.game.party.pk, key=self.key).exists()

    def keep_receipt(self) -> None:
        """Use up the key of a tap that told no story, so that it too counts once."""
        if not self.logged:
            self._save()
            self._log(Entry(self.game.version, timezone.now(), self.game.night, ()))

    def move(self, rule: Callable[[Table], Result], *, player: str = "") -> Result:
        """Make one step of undo. `player` is the hero whose device may take it back."""
        before = self.game
        snapshot = store.freeze(before.table)
        table = store.thaw(snapshot)
        result = rule(table)
        events = _take_events(table)

        step = Step(
            before.undo.depth + 1 if before.undo else 1, before.version + 1, _label(events), player
        )
        steps = UndoStep.objects.filter(party=before.party.pk)
        steps.filter(
            Q(depth__gte=step.depth) | Q(depth__lte=step.depth - limits.UNDO_STEPS)
        ).delete()
        UndoStep.objects.create(
            party_id=before.party.pk,
            snapshot=snapshot,
            sheets=sheet_changes(before.table, table),
            **step._asdict(),
        )
        self._record(events, table=table, undo=step, redo=None)
        return result

    def set_up(self, arrange: Callable[[Table], None]) -> None:
        """Lay the table for a new party. This is no move, so there is nothing to undo."""
        table = store.copy(self.game.table)
        arrange(table)
        self._record(_take_events(table), table=table)

    def restore(self, table: Table, **progress: Any) -> None:
        """Put an imported table in place, at the version that it was exported at."""
        self.game = store.load(self.game.party.pk)
        self._save(fresh=True, table=table, **progress)

    def undo(self, number: int) -> None:
        if not self.game.undo:
            raise Refusal("There is nothing to take back.")
        self._swap(self.game.undo, number, undone=True)

    def redo(self, number: int) -> None:
        if not self.game.redo:
            raise Refusal("There is nothing to redo.")
        self._swap(self.game.redo, number, undone=False)

    def describe(self, who: str, condition: str, look: str) -> None:
        table = store.copy(self.game.table)
        conditions.describe(table, table.get(who), condition, look)
        self._record(_take_events(table), about=condition, table=table)

    def set_eyes_up(self, *, on: bool) -> None:
        self._record((), eyes_up=on)

    def pause(self) -> None:
        """End the game night. Every screen shows the recap until play goes on."""
        self._save(paused=True)
        self.reload()

    def resume(self) -> None:
        self._record(())

    def reload(self) -> None:
        """Make a new version from rows that were changed directly: sheets, seats, settings."""
        self.game = before = store.load(self.game.party.pk)
        table = store.copy(before.table)
        for one in list(table.combatants):
            if one.is_hero and one.key not in before.hero_ids:
                cast.remove_hero(table, one)
            corrections.set_max_hp(one, one.max_hp)
        if arrived := before.hero_ids.keys() - {one.key for one in table.combatants}:
            for sheet in Hero.objects.filter(party=before.party, key__in=arrived).values(
                "key", *SHEET
            ):
                table.combatants.append(
                    Combatant(is_hero=True, hp=sheet["max_hp"], hope=book.STARTING_HOPE, **sheet)
                )
        table.events = []
        self._save(table=table)

    def _swap(self, step: Step, number: int, *, undone: bool) -> None:
        """Undo and redo are the same: the table and the step's snapshot change places."""
        if step.number != number:
            raise Refusal("Something else has just happened, so nothing was changed. Look again.")
        party, now = self.game.party.pk, self.game.table
        row = UndoStep.objects.get(party=party, depth=step.depth)
        table = rewind(now, store.thaw(row.snapshot), row.sheets)
        row.snapshot, row.sheets, row.undone = store.freeze(now), sheet_changes(now, table), undone
        row.save()

        # Descriptions of a condition that the move brought come and go with it.
        after, before = (now, table) if undone else (table, now)
        landed = _condition_keys(after) - _condition_keys(before)
        since = LogEntry.objects.filter(party=party, number__gte=number)
        since.filter(Q(number=number) | Q(about__in=landed)).update(undone=undone)

        said = "Taken back" if undone else "Done again"
        original = store.entries(since.filter(number=number))[0]
        # The original's words may be secret, and then so is taking them back.
        public = original.public(table) and f"{said}: {original.public(table)}"
        self._record((Event("rewound", f"{said}: {step.label}", public),), table=table, fresh=True)

    def _record(
        self, events: tuple[Event, ...], *, about: str = "", fresh: bool = False, **changes: Any
    ) -> None:
        """Log what a tap did under its one-use key, and save."""
        game, now = self.game, timezone.now()
        # Putting a number right after bedtime does not begin the next game night.
        between_nights = game.paused or game.is_back_from_break
        tidying = bool(events) and events[0].kind in ("corrected", "rewound")
        night = game.night + (between_nights and not tidying)
        entry = Entry(game.version + 1, now, night, events)
        self._log(entry, about)
        if events:
            self.game = game.with_entry(entry)
        paused = between_nights and tidying
        changes |= {"night": night, "paused": paused, "played_at": now, "last_nights": ()}
        self._save(fresh=fresh or paused, **changes)

    def _log(self, entry: Entry, about: str = "") -> None:
        fields = {**entry._asdict(), "events": store.plain(entry.events)}
        LogEntry.objects.create(party_id=self.game.party.pk, key=self.key, about=about, **fields)
        self.logged = True

    def _save(self, *, fresh: bool = False, **changes: Any) -> None:
        before = self.game
        after = replace(before, **{"version": before.version + 1, "stamp": _new_stamp(), **changes})
        store.save_table(before, after)
        self.game = store.remember(store.load(after.party.pk) if fresh else after)


def _condition_keys(table: Table) -> set[str]:
    return {held.key for one in table.combatants for held in one.conditions}


@contextmanager
def playing(party_id: str, key: str = "") -> Iterator[Session]:
    """Lock a party for one transaction. Raises Party.DoesNotExist."""
    with transaction.atomic():
        opened = store.current(party_id, store.lock(party_id))
        session = Session(opened, key)
        yield session
        if session.game is not opened:
            # Robust, because a saved move must never be answered with an error.
            transaction.on_commit(lambda: changed.send(Session, game=session.game), robust=True)


def open_table(party: Party) -> None:
    Encounter.objects.create(
        party=party, stamp=_new_stamp(), turn=new_key(), played_at=timezone.now()
    )


def sheets_changed(*party_ids: str) -> None:
    """Bring edits made outside play to the table, and to every screen."""
    for party_id in sorted(party_ids):
        with suppress(Party.DoesNotExist), playing(party_id) as session:
            session.reload()
