"""The narrator's moves on heroes and creatures."""

from typing import Any

from encounters import limits
from encounters.rules import book
from encounters.rules.kindness import companions, winning
from encounters.rules.rolling import dice, questions, rolls
from encounters.rules.rolling.dice import Outcome
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import corrections
from encounters.rules.troubles import health, specks
from encounters.rules.who import cast
from encounters.wording.terms import TERMS
from talesandtails.web.fields import DASHES, Key, Keys, Number, OneOf, Switch, Words

from .base import Move, OnOne, OnSeveral, WithRoll, named


@named("damage")
class Damage(OnSeveral):
    amount = Number(1, book.MAX_HP, what=TERMS["damage"])
    by = Key(required=False)
    fire = Switch()
    speck = Switch()

    def make_for(self, table: Table, who: Character) -> None:
        by, fire, speck = self.optional(table, "by"), self.given("fire"), self.given("speck")
        health.damage(table, who, self.given("amount"), by=by, fire=fire, speck=speck)


@named("heal")
class Heal(OnSeveral):
    amount = Number(1, book.MAX_HP, what=TERMS["healing"])

    def make_for(self, table: Table, who: Character) -> None:
        health.heal(table, who, self.given("amount"))


@named("speck")
class Speck(OnSeveral):
    hold_fast = Switch()

    def make_for(self, table: Table, who: Character) -> None:
        specks.give_speck(table, who, hold_fast=self.given("hold_fast"))


SIMPLE = {
    "lift_speck": specks.lift_speck,
    "give_hope": specks.give_hope,
    "win_over": winning.win_over,
    "leave": cast.leave,
    "join": cast.join,
}


@named(*SIMPLE)
class Simple(OnSeveral):
    def make_for(self, table: Table, who: Character) -> None:
        SIMPLE[self.name](table, who)


@named("mark")
class Mark(OnOne):
    mark = OneOf(book.MARKS)
    on = Switch()

    def make(self, table: Table) -> None:
        cast.set_mark(table, self.one(table), self.given("mark"), on=self.given("on"))


@named("adopt")
class Adopt(OnOne):
    target = Key()

    def make(self, table: Table) -> None:
        companions.give_to(table, self.one(table), self.one(table, "target"))


@named("give_edge")
class GiveEdge(OnOne):
    edge = OneOf(book.EDGES, required=False)

    def make(self, table: Table) -> None:
        dice.give_edge(table, self.one(table), self.given("edge") or None)


@named("correct")
class Correct(OnOne):
    """+2 adds and -2 takes away, except for a stat, which is itself written with a sign."""

    number = OneOf(book.NUMBERS)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        number = data.get("number") if data.get("number") in book.NUMBERS else "hp"
        typed = data.get("value", "").strip().translate(DASHES)
        self.is_change = number not in book.STATS and typed.startswith(("+", "-"))
        low, high = book.NUMBERS[number]
        self.fields["value"] = Number(-high if self.is_change else low, high, what=TERMS[number])

    def make(self, table: Table) -> None:
        who, number = self.one(table), self.given("number")
        start = getattr(who, number) if self.is_change else 0
        corrections.correct(table, who, number, start + self.given("value"))


class WithCheck(Move):
    stat = OneOf(book.STATS)
    dc = Number(1, book.MAX_DC, what=TERMS["dc"])
    skill = OneOf(book.SKILLS, required=False)
    against = Key(required=False)

    def terms(self, table: Table) -> dict[str, Any]:
        terms = {name: self.given(name) or None for name in ("stat", "dc", "skill")}
        return {**terms, "against": self.optional(table, "against")}


@named("check")
class Check(OnOne, WithCheck, WithRoll):
    def make(self, table: Table) -> Outcome:
        return rolls.check(table, self.one(table), throw=self.throw(), **self.terms(table))


@named("ask")
class Ask(WithCheck):
    who = Keys()
    edge = OneOf(book.EDGES, required=False)
    purpose = Words(limits.PURPOSE_LENGTH)
    for_track = Switch()

    def make(self, table: Table) -> None:
        more = {name: self.given(name) for name in ("purpose", "for_track")}
        more["edge"] = self.given("edge") or None
        rolls.ask(table, self.several(table, "who"), **more, **self.terms(table))


@named("withdraw")
class Withdraw(Move):
    roll = Keys()

    def make(self, table: Table) -> None:
        for key in self.given("roll"):
            rolls.withdraw(table, table.roll(key))


@named("waive")
class Waive(Move):
    question = Key()

    def make(self, table: Table) -> None:
        questions.waive(table, self.given("question"))
