"""A player's moves (7.4). The narrator can make them for anyone."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.play import Session
from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.kindness import befriending, companions
from encounters.rules.refusals import Reason, Refusal, refuse_if
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Outcome
from encounters.rules.table import Table
from encounters.rules.taking_turns import actions, players, turns
from encounters.rules.troubles import conditions, helping, specks
from encounters.wording import terms
from talesandtails.web.fields import Key, Number, OneOf, Switch, Words

from .base import OnOne, OnThisTurn, Tap, WithRoll, named


@named("roll")
class Answer(WithRoll):
    for_players = True
    roll = Key()
    fire = Switch()
    speck = Switch()

    def actor(self) -> str:
        table = self.game.table
        return players.roller(table, table.roll(self.given("roll")))

    def make(self, table: Table) -> Outcome | None:
        switches = {name: self.given(name) for name in ("fire", "speck")}
        if any(switches.values()) and not self.by_narrator:
            raise PermissionDenied
        return rolls.answer(table, table.roll(self.given("roll")), self.throw(), **switches)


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
    stat = OneOf(book.STATS, required=False)

    def make(self, table: Table) -> Outcome:
        who, target = self.one(table), self.one(table, "target")
        if not self.by_narrator:
            refuse_if(players.why_not_harm(target))
        outcome = actions.attack(table, who, target, self.given("stat") or None, self.throw())
        self.roll_what_is_owed(table)
        return outcome


@named("befriend")
class Befriend(OnOne, WithRoll):
    for_players = True
    target = Key()

    def make(self, table: Table) -> Outcome:
        return befriending.befriend(table, self.one(table), self.one(table, "target"), self.throw())


@named("end_turn")
class EndTurn(OnOne, OnThisTurn):
    for_players = True

    def make(self, table: Table) -> None:
        refuse_if(players.why_not_end_turn(table, self.one(table)))
        turns.next_turn(table)


@named("name")
class NameCompanion(OnOne):
    for_players = True
    called = Words(book.NAME_LENGTH, missing=_("Type a name for your friend."))

    def make(self, table: Table) -> None:
        companions.rename(table, self.one(table), self.given("called"))


@named("spend_hope")
class SpendHope(OnOne):
    for_players = True

    def make(self, table: Table) -> None:
        specks.spend_hope(table, self.one(table))


class GiveAid(OnOne):
    for_players = True
    target = Key()

    def give(self, table: Table, aid: helping.Aid, **manner: Any) -> None:
        target = self.one(table, "target")
        if not self.by_narrator:
            refuse_if(players.why_not_help(target))
        helping.give_aid(table, aid, self.one(table), target, **manner)


@named("help")
class Help(GiveAid):
    def make(self, table: Table) -> None:
        self.give(table, helping.HELP)


@named("encourage")
class Encourage(GiveAid):
    how = OneOf(book.ENCOURAGEMENTS, required=False)
    words = Words(limits.SENTENCE_LENGTH)

    def make(self, table: Table) -> None:
        how = self.given("how") or None
        self.give(table, helping.ENCOURAGE, how=how, words=self.given("words"))


@named("remind")
class Remind(GiveAid):
    by = Key(required=False)

    def make(self, table: Table) -> None:
        charmer = self.optional(table, "by")
        self.give(table, helping.Aid("remind", charmer=charmer.key if charmer else ""))


@named("cure")
class Cure(GiveAid):
    condition = Key()

    def make(self, table: Table) -> None:
        rule = table.rule_on(self.one(table, "target"), self.given("condition"))
        self.give(table, helping.Aid("cure", rule))


@named("describe")
class Describe(OnOne):
    for_players = True
    condition = Key()
    look = Words(limits.SENTENCE_LENGTH)
    picture = OneOf(terms.LOOKS, required=False)

    def clean(self) -> None:
        if not (self.errors or self.given("look") or self.given("picture")):
            self.add_error("look", _("Pick a picture, or type a few words."))

    def make(self, table: Table) -> None:
        look, picture = self.given("look"), self.given("picture")
        conditions.describe(table, self.one(table), self.given("condition"), look, picture)


@named("undo")
class Undo(Tap):
    for_players = True
    entry = Number(0, 2**62)

    def run(self, session: Session) -> None:
        step = self.game.undo
        if not self.by_narrator and not (step and self.plays(step.player)):
            raise Refusal(Reason.NOT_THEIR_MOVE)
        # A gift can be picked between nights, and so taken back. Stop for tonight can't.
        if self.game.stop_to_undo or not (step and step.headline[0].kind is Kind.GREW):
            self.require_play()
        session.undo(self.given("entry"))
