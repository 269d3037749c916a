"""A player's idea, and the narrator's answer to it."""

from dataclasses import replace
from typing import get_args

from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.rules import book
from encounters.rules.powers import using
from encounters.rules.powers.definition import IDEA, Power
from encounters.rules.table import Table
from encounters.rules.taking_turns import ideas
from encounters.rules.troubles import conditions
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Key, Keys, Number, OneOf, Switch, Words

from .base import Move, OnOne, named


@named("idea")
class Have(OnOne):
    for_players = True
    part = OneOf(["action", "quick"], required=False)

    def make(self, table: Table) -> None:
        who = self.one(table)
        ideas.have(table, who, self.given("part") or ideas.part_to_spend(table, who))


@named("try_again")
class TrySomethingElse(Move):
    question = Key()

    def make(self, table: Table) -> None:
        ideas.try_something_else(table, self.given("question"))


@named("great_idea")
class GreatIdea(OnOne):
    reward = OneOf(get_args(ideas.Reward))
    target = Key(required=False)

    def make(self, table: Table) -> None:
        ideas.reward(table, self.one(table), self.given("reward"), self.optional(table, "target"))


@named("yes_and")
class YesAnd(Move):
    question = Key()
    called = Words(limits.PURPOSE_LENGTH)
    stat = OneOf(book.STATS, required=False)
    dc = Number(1, book.MAX_DC, what=TERMS["dc"], required=False)
    edge = OneOf(book.EDGES, required=False)

    target = Keys(required=False)
    damage = Number(1, book.MAX_HP, what=TERMS["damage"], required=False)
    healing = Number(1, book.MAX_HP, what=TERMS["healing"], required=False)
    condition = Key(required=False)
    cures = Key(required=False)
    lift = Switch()
    heart = Switch()
    for_track = Switch()

    def clean(self) -> None:
        if self.cleaned_data.get("damage") and self.cleaned_data.get("healing"):
            self.add_error("healing", _("Give damage or healing, but not both."))

    def does(self, table: Table) -> Power:
        power = replace(IDEA, speck="lift" if self.given("lift") else None)
        if self.given("damage"):
            power = replace(power, change="damage", amount=self.given("damage"))
        if self.given("healing"):
            power = replace(power, change="healing", amount=self.given("healing"))
        if self.given("condition"):
            rule = conditions.applicable(table, self.given("condition"))
            power = using.with_condition(power, rule)
        return using.with_cure(table, power, self.given("cures")) if self.given("cures") else power

    def make(self, table: Table) -> None:
        stat, dc, edge = self.given("stat"), self.given("dc") or book.DC, self.given("edge") or None
        ideas.yes_and(
            table,
            self.given("question"),
            self.given("called"),
            roll=ideas.Try(stat, dc, edge) if stat else None,
            does=self.does(table),
            heart=self.given("heart"),
            targets=tuple(self.several(table, "target")),
            for_track=self.given("for_track"),
        )
