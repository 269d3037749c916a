import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Literal, TypeVar

from django.db import OperationalError, transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from encounters import limits
from encounters.models import Encounter, LogEntry, Night, UndoStep
from encounters.rules.events import Event, Kind, headline, timing
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.story import tips
from encounters.rules.table import Table, new_key
from encounters.rules.who import sheets
from heroes.models import Hero, Party

from . import edits, store
from .store import Bookmark, Entry, Game, Step, Stop, formats

changed = Signal()  # sent with `game` once a new version is committed
Result = TypeVar("Result")
Fate = Literal["counted", "lost"]


def _new_stamp() -> str:
    return secrets.token_hex(8)


def _take_events(table: Table) -> tuple[Event, ...]:
    events, table.events = tuple(table.events), []
    return events


def _described(events: tuple[Event, ...]) -> str:
    topics = [event.condition for event in events if event.kind is Kind.DESCRIBED]
    return topics[0].key if topics and topics[0] else ""


class Session:
    """A party, locked. Each verb makes one new version, or raises and makes none."""

    def __init__(self, game: Game, key: str = "") -> None:
        self._game = game
        self.key = key or secrets.token_hex(16)
        self.logged = False

    @property
    def game(self) -> Game:
        """With any rows that have been written directly: sheets, seats, settings."""
        if edits.take(self._game.party.pk):
            self.reload()
        return self._game

    def fate(self) -> Fate | None:
        """What became of an earlier tap with this key, if there was one."""
        earlier = LogEntry.objects.filter(party=self.game.party.pk, key=self.key)
        void = next(iter(earlier.values_list("void", flat=True)), None)
        if void is None:
            return None
        return "lost" if void else "counted"

    def keep_receipt(self, *, void: bool = False) -> None:
        """Use up the key of a tap that told no story, so that it counts once or, if void, never."""
        if not self.logged:
            self._change(void=void)

    def move(self, rule: Callable[[Table], Result], *, player: str = "") -> Result:
        """Make one step of undo. `player` is the hero whose device may take it back."""
        before = self.game
        snapshot = store.freeze(before.table)
        table = store.thaw(snapshot, before.table.rulebook)
        result = rule(table)
        events = _take_events(table)

        depth = before.undo.depth + 1 if before.undo else 1
        step = Step(depth, before.version + 1, player, headline(events))
        changes = sheets.sheet_changes(before.table, table)
        self._keep(step, snapshot=snapshot, sheets=changes)
        self._record(events, table=table, undo=step, redo=None, **self._coaching(table, events))
        return result

    def set_up(self, arrange: Callable[[Table], None]) -> None:
        """Lay the table for a new party. This is no move, so there is nothing to undo."""
        table = store.copy(self.game.table)
        arrange(table)
        if events := _take_events(table):
            self._record(events, table=table)
        else:
            self._save(table=table)

    def restore(self, table: Table, **progress: Any) -> None:
        """Put an imported table in place, at the version that it was exported at."""
        self._game = store.load(self.game.party.pk)
        self._save(fresh=True, table=table, **progress)

    def undo(self, number: int) -> None:
        game = self.game
        # A screen that has not seen the stop yet names the move before it.
        if game.stop_to_undo and number in (game.stop_to_undo, game.newest_move):
            self._change(fresh=True, played_at=timezone.now(), **self._same_night())
        elif game.stop_to_undo:
            raise Refusal(Reason.NOT_THE_NEWEST)
        elif game.undo:
            self._swap(game.undo, number, undone=True)
        else:
            raise Refusal(Reason.NOTHING_TO_UNDO)

    def redo(self, number: int) -> None:
        if not self.game.redo:
            raise Refusal(Reason.NOTHING_TO_REDO)
        self._swap(self.game.redo, number, undone=False)

    def set_eyes_up(self, *, on: bool) -> None:
        self._change(eyes_up=on)

    def dismiss_tip(self) -> None:
        self._change(tip="")

    def pause(self) -> None:
        """Stop for tonight. Every screen shows the recap until play goes on."""
        if self.game.is_between_nights:
            self.end_night()
            return
        stop = Stop(self.game.version + 1, timezone.now())
        self._log(Entry(*stop, self.game.night, ()), about=store.STOP)
        self._save(fresh=True, paused=True)

    def end_night(self) -> None:
        """Make it final, if the clock says so."""
        if self.game.night_has_run_out:
            self._forget_stop()
            self._change(fresh=True, paused=True)

    def resume(self) -> None:
        if self.game.is_between_nights:
            self._change(fresh=True, played_at=timezone.now(), **self._play_on())

    def reload(self) -> None:
        """Make a new version from the rows as they are."""
        edits.take(self._game.party.pk)
        self._game = store.load(self._game.party.pk)
        table = store.copy(self.game.table)
        rows = Hero.objects.filter(party=self.game.party).values("key", *sheets.SHEET)
        sheets.follow(table, {row.pop("key"): row for row in rows})
        self._save(table=table)

    def _keep(self, step: Step, **way_back: Any) -> None:
        """What could be redone goes. In a full history, the oldest step's row takes the new one."""
        party = self.game.party.pk
        steps = UndoStep.unversioned.filter(party=party)
        if self.game.redo:
            steps.filter(depth__gte=step.depth).delete()
        row = {"depth": step.depth, "number": step.number, "player": step.player, **way_back}
        oldest = step.depth - limits.UNDO_STEPS
        if oldest < 0 or not steps.filter(depth=oldest).update(**row):
            steps.bulk_create([UndoStep(party_id=party, **row)])

    def _swap(self, step: Step, number: int, *, undone: bool) -> None:
        """Undo and redo are the same: the table and the step's snapshot change places."""
        if step.number != number:
            raise Refusal(Reason.NOT_THE_NEWEST)
        party, now = self.game.party.pk, self.game.table
        found = UndoStep.unversioned.filter(party=party, depth=step.depth)
        row = found.get()
        table = sheets.rewind(now, store.thaw(bytes(row.snapshot), now.rulebook), row.sheets)
        changes = sheets.sheet_changes(now, table)
        found.update(snapshot=store.freeze(now), sheets=changes, undone=undone)
        since = LogEntry.unversioned.filter(party=party, number__gte=number)
        since.filter(Q(number=number) | Q(follows=number)).update(undone=undone)
        its_night = since.filter(number=number).values("night")
        Night.unversioned.filter(party=party, night__gte=its_night).delete()
        paused = self.game.is_between_nights
        self._change(fresh=True, table=table, paused=paused, played_at=timezone.now())

    def _coaching(self, table: Table, events: tuple[Event, ...]) -> dict[str, Any]:
        """Only our own adventure coaches. A tip stays until dismissed, or the next scene."""
        game = self.game
        if tip := tips.due(events, game.tips_given):
            adventure = game.adventure_of(table.scene)
            if adventure and adventure.origin:
                return {"tip": tip, "tips_given": [*game.tips_given, tip]}
        return {"tip": ""} if table.scene != game.table.scene else {}

    def _forget_stop(self) -> None:
        if stop := self.game.stop:
            LogEntry.unversioned.filter(party=self.game.party, number=stop.number).update(about="")

    def _same_night(self) -> dict[str, Any]:
        """What was got ready for the next night belongs to this one after all."""
        self._forget_stop()
        night = self.game.night
        LogEntry.unversioned.filter(party=self.game.party, night__gt=night).update(night=night)
        return {"night": night, "paused": False}

    def _play_on(self) -> dict[str, Any]:
        if self.game.is_same_night:
            return self._same_night()
        self._forget_stop()
        night, bookmark = self.game.night + 1, Bookmark.of(self.game.table)
        return {"night": night, "bookmark": bookmark, "paused": False}

    def _record(self, events: tuple[Event, ...], **changes: Any) -> None:
        """Log what a tap did under its one-use key, and save."""
        game, now, night = self.game, timezone.now(), self.game.night
        if game.is_between_nights and timing(events) == "play":
            changes |= self._play_on()
            night = changes["night"]
        elif game.is_between_nights:
            changes["paused"] = True
            night += timing(events) != "tidying"
        entry = Entry(game.version + 1, now, night, events, place=changes["table"].place)
        self._log(entry)
        self._game = game.with_entry(entry)
        self._save(fresh="paused" in changes, played_at=now, **changes)

    def _change(self, *, void: bool = False, **changes: Any) -> None:
        """Save what tells no story, with its receipt in the same version."""
        self._save(**changes)
        self._log(Entry(self.game.version, timezone.now(), self.game.night, ()), void=void)

    def _log(self, entry: Entry, *, void: bool = False, about: str = "") -> None:
        row = LogEntry(
            party_id=self.game.party.pk,
            key=self.key,
            about=about or _described(entry.events),
            readers=store.readers(entry.events),
            void=void,
            **{**entry._asdict(), "events": formats.store_events(entry.events)},
        )
        LogEntry.unversioned.bulk_create([row])
        self.logged = True

    def _save(self, *, fresh: bool = False, **changes: Any) -> None:
        before = self.game
        after = replace(before, **{"version": before.version + 1, "stamp": _new_stamp(), **changes})
        store.save_table(before, after)
        after = replace(after, gallery=store.note_shown(after))
        self._game = store.remember(store.load(after.party.pk) if fresh else after)


@contextmanager
def playing(party_id: str, key: str = "") -> Iterator[Session]:
    """Lock a party for one transaction. Raises Party.DoesNotExist."""
    with transaction.atomic(), edits.gathered(at_the_table=True) as other_parties:
        opened = store.current(party_id, store.lock(party_id))
        session = Session(opened, key)
        yield session
        game = session.game
        # Robust, because a saved move must never be answered with an error.
        if game is not opened:
            transaction.on_commit(lambda: changed.send(Session, game=game), robust=True)
        if other_parties:
            transaction.on_commit(lambda: catch_up(other_parties), robust=True)


def open_table(party: Party) -> None:
    table = Encounter(party=party, stamp=_new_stamp(), turn=new_key(), played_at=timezone.now())
    Encounter.unversioned.bulk_create([table])


def catch_up(party_ids: Iterable[str]) -> None:
    """Give each party a version with its rows as they are."""
    for party_id in sorted(party_ids):
        with suppress(Party.DoesNotExist), playing(party_id) as session:
            session.reload()


def pause_after_a_break(game: Game) -> Game:
    """A long gap ends the game night, and so does the hour after Stop for tonight."""
    if game.night_has_run_out:
        # A full disk must not keep a screen from showing.
        with suppress(OperationalError, Party.DoesNotExist):
            with playing(game.party.pk) as session:
                session.end_night()
            return session.game
    return game
