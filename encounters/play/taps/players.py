"""A player's moves (7.4). The narrator can make them for anyone."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.play import Session
from encounters.rules import actions, book, conditions, friends, rolls, specks
from encounters.rules.dice import Outcome
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.table import Table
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
        if target.is_hero and not self.by_narrator:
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


class GiveAid(OnOne):
    for_players = True
    target = Key()

    def give(self, table: Table, aid: friends.Aid, how: book.Encouragement | None = None) -> None:
        friends.give_aid(table, aid, self.one(table), self.one(table, "target"), how=how)


@named("help")
class Help(GiveAid):
    def make(self, table: Table) -> None:
        self.give(table, friends.HELP)


@named("encourage")
class Encourage(GiveAid):
    how = OneOf(book.ENCOURAGEMENTS, required=False)

    def make(self, table: Table) -> None:
        self.give(table, friends.ENCOURAGE, self.given("how") or None)


@named("remind")
class Remind(GiveAid):
    by = Key(required=False)

    def make(self, table: Table) -> None:
        charmer = self.optional(table, "by")
        self.give(table, friends.Aid("remind", charmer=charmer.key if charmer else ""))


@named("cure")
class Cure(GiveAid):
    condition = Key()

    def make(self, table: Table) -> None:
        self.give(table, friends.Aid("cure", table.rule(self.given("condition"))))


@named("describe")
class Describe(OnOne):
    for_players = True
    condition = Key()
    look = Words(limits.LOOK_LENGTH, missing=_("Pick a picture, or type a few words."))

    def make(self, table: Table) -> None:
        conditions.describe(table, self.one(table), self.given("condition"), self.given("look"))


@named("undo")
class Undo(Tap):
    for_players = True
    entry = Number(0, 2**62)

    def run(self, session: Session) -> None:
        step = self.game.undo
        if not self.by_narrator and not (step and step.player in self.viewer.heroes):
            raise Refusal(Reason.NOT_THEIR_MOVE)
        self.require_play()
        session.undo(self.given("entry"))
