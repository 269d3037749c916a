"""The narrator's moves on the whole table: turns, scenes, the cast and the devices."""

from dataclasses import replace
from typing import Any

from encounters.access import seats
from encounters.play import Session
from encounters.rules import book, cast, scenes, turns
from encounters.rules.state import Combatant, Refusal, Table
from talesandtails.web import network
from talesandtails.web.fields import Key, Keys, Number, OneOf, Switch, Words

from .base import Move, Tap, dice, named, roll_die


class OnThisTurn(Move):
    """Names the turn on its screen, so that two narrators' taps can't both move the story on."""

    turn = Key()

    def run(self, session: Session) -> None:
        turns.require_turn(self.game.table, self.given("turn"))
        super().run(session)


@named("next_turn")
class NextTurn(OnThisTurn):
    to = Key(required=False)

    def make(self, table: Table) -> None:
        turns.next_turn(table, to=self.optional(table, "to"))


@named("start", "reorder")
class Arrange(Move):
    order = Keys(required=False)
    how = OneOf(["shuffle", "roll"], required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for key in data.getlist("order"):
            self.fields[f"face-{key}"] = Number(1, 20, what="A d20", required=False)

    def make(self, table: Table) -> None:
        order = [table.get(key) for key in self.given("order")] or table.present
        if self.given("how") == "shuffle":
            dice.shuffle(order)
        elif self.given("how") == "roll":
            faces = {one.key: self.cleaned_data.get(f"face-{one.key}") or 0 for one in order}
            order = turns.rolled_order(order, faces, roll_die)
        (turns.start if self.name == "start" else turns.reorder)(table, order)


@named(*scenes.ENDINGS)
class CloseScene(OnThisTurn):
    keep = Keys(required=False)
    chose_companions = Switch()
    end_first = Switch()

    def make(self, table: Table) -> None:
        keep = self.given("keep") if self.given("chose_companions") else None
        scenes.close(table, self.name, keep=keep, end_first=self.given("end_first"))


class AddCreatures(Move):
    copies = Number(1, book.MAX_CREATURES, what="How many", required=False)
    corrupted = Switch()
    hidden = Switch()

    def pattern(self) -> Combatant:
        raise NotImplementedError

    def make(self, table: Table) -> None:
        marks = {name: self.given(name) for name in ("corrupted", "hidden")}
        cast.add_creatures(table, [replace(self.pattern(), **marks)] * (self.given("copies") or 1))


@named("add_creature")
class AddFromLibrary(AddCreatures):
    creature = Key()

    def pattern(self) -> Combatant:
        for recipe in self.game.library:
            if str(recipe.id) == self.given("creature"):
                return recipe.creature
        raise Refusal("That creature is no longer in your library.")


@named("new_creature")
class AddNew(AddCreatures):
    called = Words(book.NAME_LENGTH, missing="Give the creature a name.")
    hp = Number(1, book.MAX_HP, what="HP")

    def pattern(self) -> Combatant:
        return Combatant("", self.given("called"), False, self.given("hp"), self.given("hp"))


@named("start_prepared")
class StartPrepared(OnThisTurn):
    plan = Key()

    def make(self, table: Table) -> None:
        plan = next((p for p in self.game.plans if str(p.id) == self.given("plan")), None)
        if plan is None:
            raise Refusal("That prepared encounter has been removed.")
        cast.start_prepared(table, plan.name, plan.notes, list(plan.creatures))


@named("redo")
class Redo(Tap):
    entry = Number(0, 2**62)

    def run(self, session: Session) -> None:
        session.redo(self.given("entry"))


@named("eyes_up")
class EyesUp(Tap):
    on = Switch()

    def run(self, session: Session) -> None:
        session.set_eyes_up(on=self.given("on"))


@named("pause", "resume")
class GameNight(Tap):
    def run(self, session: Session) -> None:
        (session.pause if self.name == "pause" else session.resume)()


@named("answer_seat")
class AnswerSeat(Tap):
    seat = Key()
    who = Key()
    allow = Switch()

    def run(self, session: Session) -> None:
        seats.answer_request(
            session, self.given("seat"), self.given("who"), allow=self.given("allow")
        )


@named("change_code")
class ChangeCode(Tap):
    old = Key()

    def run(self, session: Session) -> None:
        if self.given("old") == self.game.party.code:
            seats.change_code(session)


@named("pick_address")
class PickAddress(Tap):
    host = Key()

    def run(self, session: Session) -> None:
        if all(self.given("host") != address.host for address in network.addresses()):
            raise Refusal("This computer doesn't have that address any more.")
        network.pick(self.given("host"))
        session.reload()
