import random
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, TypeVar

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import QueryDict

from encounters import play
from encounters.access import seats
from encounters.access.seats import Viewer, Visitor
from encounters.play.store import Game
from encounters.rules.dice import Outcome, Throw
from encounters.rules.state import Combatant, Refusal, Table
from talesandtails.web.fields import Key, Keys, Number, OneOf, Switch

from . import refused

MOVES: dict[str, type["Tap"]] = {}
dice = random.Random()


class BadInput(Refusal):
    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


class Made(NamedTuple):
    game: Game
    viewer: Viewer
    outcome: Outcome | None = None
    repeated: bool = False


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

    def given(self, field: str) -> Any:
        return self.cleaned_data[field]

    def require_own(self, hero: str) -> None:
        if self.viewer.role != "narrator" and hero not in self.viewer.heroes:
            raise PermissionDenied

    def run(self, session: play.Session) -> Outcome | None:
        raise NotImplementedError


Kind = TypeVar("Kind", bound=type[Tap])


def named(*names: str) -> Callable[[Kind], Kind]:
    """Register a tap under the values of `do` that it answers to."""

    def register(kind: Kind) -> Kind:
        MOVES.update(dict.fromkeys(names, kind))
        return kind

    return register


class Move(Tap):
    """A tap that calls the rules, and is one step of undo."""

    def one(self, table: Table, field: str = "who") -> Combatant:
        who = table.get(self.given(field))
        if who.hidden and self.viewer.role != "narrator":
            raise Refusal("They are not at this table any more.")
        return who

    def optional(self, table: Table, field: str) -> Combatant | None:
        return self.one(table, field) if self.given(field) else None

    def actor(self) -> str:
        return str(self.given("who"))

    def run(self, session: play.Session) -> Outcome | None:
        player = ""
        if self.viewer.role != "narrator":
            self.require_own(self.actor())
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
        for key in dict.fromkeys(self.given("who")):
            self.make_for(table, table.get(key))

    def make_for(self, table: Table, who: Combatant) -> None:
        raise NotImplementedError


class WithRoll(Move):
    die = Number(1, 20, what="A die", required=False)
    passed = OneOf(["yes", "no"], required=False)
    auto = Switch()
    inspired = Switch()

    def throw(self) -> Throw:
        word = self.given("passed")
        if word and self.viewer.role != "narrator":
            raise PermissionDenied
        return Throw(
            self.given("die"),
            word == "yes" if word else None,
            roll_die if self.given("auto") else None,
            self.given("inspired"),
        )


class Envelope(forms.Form):
    do = Key()
    key = Key()


def _check(form: forms.Form) -> None:
    for field, messages in form.errors.items():
        raise BadInput(str(messages[0]), field)


def submit(party_id: str, visitor: Visitor, data: QueryDict) -> Made:
    """Make a posted tap, once. Raises Refusal, PermissionDenied or Party.DoesNotExist."""
    envelope = Envelope(data)
    with play.playing(party_id, envelope.cleaned_data["key"] if envelope.is_valid() else "") as s:
        viewer = seats.admit(s.game, visitor)
        kind = MOVES.get(data.get("do", ""))
        if viewer.role == "table" or (viewer.role == "hero" and not (kind and kind.for_players)):
            raise PermissionDenied
        if kind is None or envelope.errors:
            raise Refusal("That tap got muddled. Please try again.")
        if s.already_counted():
            return Made(s.game, viewer, repeated=True)
        form = kind(data)
        _check(form)
        form.game, form.viewer = s.game, viewer
        with refused.for_good(party_id, data):
            outcome = form.run(s)
        s.keep_receipt()
    # The tap may have changed which heroes are theirs.
    return Made(s.game, seats.admit(s.game, visitor), outcome)
