"""A player's moves (7.4). The narrator can make them for anyone."""

from django.core.exceptions import PermissionDenied

from encounters import limits
from encounters.access import seats
from encounters.play import Session
from encounters.rules import actions, book, friends, rolls, specks
from encounters.rules.dice import Outcome
from encounters.rules.state import Refusal, Table
from heroes import looks
from heroes.models import Hero
from talesandtails.web.fields import Key, Number, OneOf, Words

from .base import OnOne, Tap, WithRoll, named


@named("roll")
class Answer(WithRoll):
    for_players = True
    roll = Key()

    def actor(self) -> str:
        return self.game.table.roll(self.given("roll")).who

    def make(self, table: Table) -> Outcome | None:
        return rolls.answer(table, table.roll(self.given("roll")), self.throw())


@named("escape")
class Escape(OnOne, WithRoll):
    for_players = True
    stat = OneOf(book.STATS)

    def make(self, table: Table) -> Outcome:
        return actions.escape(table, self.one(table), self.given("stat"), self.throw())


@named("courage")
class Courage(OnOne, WithRoll):
    for_players = True

    def make(self, table: Table) -> Outcome:
        return actions.courage(table, self.one(table), self.throw())


@named("attack")
class Attack(OnOne, WithRoll):
    for_players = True
    target = Key()
    stat = OneOf(book.STATS)

    def make(self, table: Table) -> Outcome:
        target = self.one(table, "target")
        if target.is_hero and self.viewer.role != "narrator":
            raise PermissionDenied
        return actions.attack(table, self.one(table), target, self.given("stat"), self.throw())


@named("something_else")
class SomethingElse(OnOne):
    for_players = True
    part = OneOf(["action", "quick"])

    def make(self, table: Table) -> None:
        actions.something_else(table, self.one(table), self.given("part"))


@named("spend_hope")
class SpendHope(OnOne):
    for_players = True

    def make(self, table: Table) -> None:
        specks.spend_hope(table, self.one(table))


@named(*friends.AIDS)
class GiveAid(OnOne):
    for_players = True
    target = Key()
    by = Key(required=False)
    how = OneOf(friends.ENCOURAGEMENTS, required=False)

    def make(self, table: Table) -> None:
        who, target, charmer = (
            self.one(table),
            self.one(table, "target"),
            self.optional(table, "by"),
        )
        friends.give_aid(table, self.name, who, target, charmer=charmer, how=self.given("how"))


@named("undo")
class Undo(Tap):
    for_players = True
    entry = Number(0, 2**62)

    def run(self, session: Session) -> None:
        step = self.game.undo
        if self.viewer.role != "narrator" and not (step and step.player in self.viewer.heroes):
            raise Refusal("The story has moved on. Ask your narrator to take it back.")
        session.undo(self.given("entry"))


@named("describe")
class Describe(Tap):
    for_players = True
    who = Key()
    condition = Key()
    look = Words(limits.LOOK_LENGTH, missing="Pick a picture, or type a few words.")

    def run(self, session: Session) -> None:
        self.require_own(self.given("who"))
        session.describe(self.given("who"), self.given("condition"), self.given("look"))


@named("choose_look")
class ChooseLook(Tap):
    for_players = True
    who = Key()
    picture = OneOf(looks.ANIMALS, required=False)
    colour = OneOf(looks.COLOURS, required=False)

    def run(self, session: Session) -> None:
        self.require_own(self.given("who"))
        chosen = {name: self.given(name) for name in ("picture", "colour") if self.given(name)}
        Hero.objects.filter(party=self.game.party, key=self.given("who")).update(**chosen)
        session.reload()


@named("accept_no")
class AcceptNo(Tap):
    for_players = True

    def run(self, session: Session) -> None:
        seats.accept_no(session, self.viewer.seat)


@named("free_seat")
class FreeSeat(Tap):
    for_players = True
    who = Key()

    def run(self, session: Session) -> None:
        self.require_own(self.given("who"))
        seats.free(session, self.given("who"))
