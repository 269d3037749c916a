"""What taps have in common."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar, TypeVar

from django import forms
from django.core.exceptions import PermissionDenied

from encounters.access.seats import Viewer
from encounters.play import Session
from encounters.play.store import Game
from encounters.rules import book
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Outcome, Throw
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import players, turns
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Key, Keys, Number, OneOf, Switch

TAPS: dict[str, type["Tap"]] = {}
dice = random.Random()


class BadInputError(Exception):
    """Worded by the form, to stand beside its field."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


def roll_die(sides: int) -> int:
    return dice.randint(1, sides)


class Tap(forms.Form):
    """Anything posted from a live screen. It is the narrator's unless `for_players` says so."""

    for_players: ClassVar[bool] = False
    game: Game
    viewer: Viewer

    @property
    def name(self) -> str:
        return str(self.data["do"])

    @property
    def by_narrator(self) -> bool:
        return self.viewer.role == "narrator"

    def given(self, field: str) -> Any:
        return self.cleaned_data[field]

    def plays(self, key: str) -> bool:
        """Whether this is the device's own hero or companion."""
        return any(one.key == key for one in players.played(self.game.table, self.viewer.heroes))

    def require_own(self, key: str) -> None:
        if not (self.by_narrator or self.plays(key)):
            raise PermissionDenied

    def require_play(self) -> None:
        if not self.by_narrator and self.game.is_between_nights:
            raise Refusal(Reason.RESTING)

    def run(self, session: Session) -> Outcome | None:
        raise NotImplementedError


Form = TypeVar("Form", bound=type[Tap])


def named(*names: str) -> Callable[[Form], Form]:
    """Register a tap under the values of `do` that it answers to."""

    def register(form: Form) -> Form:
        TAPS.update(dict.fromkeys(names, form))
        return form

    return register


class Move(Tap):
    """A tap that calls the rules, and is one step of undo."""

    def _seen(self, table: Table, key: str) -> Character:
        who = table.get(key)
        if who.hidden and not self.by_narrator:
            raise Refusal(Reason.GONE)
        return who

    def one(self, table: Table, field: str = "who") -> Character:
        return self._seen(table, self.given(field))

    def several(self, table: Table, field: str) -> list[Character]:
        return [self._seen(table, key) for key in self.given(field)]

    def optional(self, table: Table, field: str) -> Character | None:
        return self.one(table, field) if self.given(field) else None

    def actor(self) -> str:
        return str(self.given("who"))

    def run(self, session: Session) -> Outcome | None:
        player = ""
        if not self.by_narrator:
            self.require_own(self.actor())
            self.require_play()
            player = "" if self.cleaned_data.get("auto") else self.actor()
        return session.move(self.make, player=player)

    def make(self, table: Table) -> Outcome | None:
        raise NotImplementedError


class OnOne(Move):
    who = Key()


class OnSeveral(Move):
    """One move on one or more targets. If it is refused for any, it happens to none."""

    who = Keys()

    def make(self, table: Table) -> None:
        for key in self.given("who"):
            self.make_for(table, table.get(key))

    def make_for(self, table: Table, who: Character) -> None:
        raise NotImplementedError


class WithRoll(Move):
    die = Number(1, 20, what=TERMS["die"], required=False)
    first = Number(1, 20, what=TERMS["die"], required=False)
    passed = OneOf(["yes", "no"], required=False)
    auto = Switch()
    inspired = Switch()
    edge = OneOf(book.EDGES, required=False)

    def throw(self) -> Throw:
        word = self.given("passed")
        if (word or self.given("edge")) and not self.by_narrator:
            raise PermissionDenied
        return Throw(
            self.given("die"),
            word == "yes" if word else None,
            roll_die if self.given("auto") else None,
            self.given("inspired"),
            self.given("edge") or None,
            self.given("first"),
        )

    def roll_what_is_owed(self, table: Table) -> None:
        """When the narrator lets the app roll an attack, it rolls the damage too."""
        known = {roll.key for roll in self.game.table.rolls}
        for roll in [one for one in table.rolls if one.key not in known and one.kind == "amount"]:
            if self.by_narrator and self.given("auto"):
                with suppress(Refusal):  # it stays owed while a d6 for new HP waits
                    rolls.answer(table, roll, Throw(roller=roll_die))


class OnThisTurn(Move):
    """Names the turn on its screen, so that two taps can't both move the story on."""

    turn = Key()

    def run(self, session: Session) -> None:
        turns.require_turn(self.game.table, self.given("turn"))
        super().run(session)
