"""The narrator's moves on heroes and creatures."""

from typing import Any

from encounters import limits
from encounters.rules import book, cast, conditions, corrections, health, rolls, specks
from encounters.rules.dice import Outcome
from encounters.rules.state import Combatant, Table
from talesandtails.web.fields import Key, Keys, Number, OneOf, Switch, Words

from .base import Move, OnOne, OnSeveral, WithRoll, named


@named("damage")
class Damage(OnSeveral):
    amount = Number(1, book.MAX_HP, what="Damage")
    by = Key(required=False)
    fire = Switch()
    speck = Switch()

    def make_for(self, table: Table, who: Combatant) -> None:
        by, fire, speck = self.optional(table, "by"), self.given("fire"), self.given("speck")
        health.damage(table, who, self.given("amount"), by=by, fire=fire, speck=speck)


@named("heal")
class Heal(OnSeveral):
    amount = Number(1, book.MAX_HP, what="Healing")

    def make_for(self, table: Table, who: Combatant) -> None:
        health.heal(table, who, self.given("amount"))


@named("apply")
class Apply(OnSeveral):
    condition = OneOf(book.CONDITIONS)
    turns = Number(1, book.MAX_TURNS, what="A duration", required=False)
    until_cured = Switch()
    by = Key(required=False)
    cause = Words(limits.CAUSE_LENGTH)

    def make_for(self, table: Table, who: Combatant) -> None:
        conditions.apply(
            table,
            who,
            self.given("condition"),
            turns="open" if self.given("until_cured") else self.given("turns"),
            by=self.optional(table, "by"),
            cause=self.given("cause"),
        )


@named("trick")
class Trick(OnSeveral):
    user = Key()

    def make_for(self, table: Table, who: Combatant) -> None:
        conditions.use_trick(table, self.one(table, "user"), who)


@named("end")
class End(OnOne):
    condition = OneOf(book.CONDITIONS)
    by = Key(required=False)

    def make(self, table: Table) -> None:
        by = self.optional(table, "by")
        conditions.end(table, self.one(table), self.given("condition"), by=by)


@named("speck")
class Speck(OnSeveral):
    hold_fast = Switch()

    def make_for(self, table: Table, who: Combatant) -> None:
        specks.give_speck(table, who, hold_fast=self.given("hold_fast"))


SIMPLE = {
    "lift_speck": specks.lift_speck,
    "give_hope": specks.give_hope,
    "leave": cast.leave,
    "join": cast.join,
}


@named(*SIMPLE)
class Simple(OnSeveral):
    def make_for(self, table: Table, who: Combatant) -> None:
        SIMPLE[self.name](table, who)


@named("mark")
class Mark(OnOne):
    mark = OneOf(["hidden", "corrupted", "companion"])
    on = Switch()

    def make(self, table: Table) -> None:
        cast.set_mark(table, self.one(table), self.given("mark"), on=self.given("on"))


@named("correct")
class Correct(OnOne):
    number = OneOf(book.NUMBERS)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        label, low, high = book.NUMBERS.get(data.get("number"), book.NUMBERS["hp"])
        self.fields["value"] = Number(low, high, what=label)

    def make(self, table: Table) -> None:
        corrections.correct(table, self.one(table), self.given("number"), self.given("value"))


class WithCheck(Move):
    stat = OneOf(book.STATS)
    dc = Number(1, book.MAX_DC, what="A DC")
    skill = OneOf(book.SKILLS, required=False)
    against = Key(required=False)

    def terms(self, table: Table) -> dict[str, Any]:
        terms = {name: self.given(name) for name in ("stat", "dc", "skill")}
        return {**terms, "against": self.optional(table, "against")}


@named("check")
class Check(OnOne, WithCheck, WithRoll):
    def make(self, table: Table) -> Outcome:
        return rolls.check(table, self.one(table), throw=self.throw(), **self.terms(table))


@named("ask")
class Ask(WithCheck):
    who = Keys()

    def make(self, table: Table) -> None:
        heroes = [table.get(key) for key in dict.fromkeys(self.given("who"))]
        rolls.ask(table, heroes, **self.terms(table))


@named("withdraw")
class Withdraw(Move):
    roll = Keys()

    def make(self, table: Table) -> None:
        for key in dict.fromkeys(self.given("roll")):
            rolls.withdraw(table, table.roll(key))
