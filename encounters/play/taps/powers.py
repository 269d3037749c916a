"""Taps on powers, things and traps."""

from dataclasses import replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.drawings import keeping
from encounters.drawings.fields import Picture, name_for
from encounters.models import inventions
from encounters.play import Session, inventing
from encounters.rules import book
from encounters.rules.powers import holdings, using
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Reason, Refusal, refuse_if
from encounters.rules.rolling.dice import Outcome
from encounters.rules.table import Character, Table, new_key
from encounters.rules.taking_turns import players
from encounters.wording import terms
from talesandtails.web.fields import Key, Keys, Number, Words

from .base import Move, OnOne, OnSeveral, WithRoll, named


def in_library(table: Table, id: str) -> Power:
    if id not in table.rulebook.powers:
        raise Refusal(Reason.NO_SUCH_POWER)
    return table.rulebook.powers[id]


@named("use")
class Use(OnOne, WithRoll):
    for_players = True
    held = Key()
    target = Keys(required=False)

    def make(self, table: Table) -> Outcome | None:
        who, targets = self.one(table), self.several(table, "target")
        if not self.by_narrator:
            power = who.holding(self.given("held")).power
            for target in using.aimed_at(who, power, targets):
                refuse_if(players.why_not_aim(table, who, power, target))
        outcome = using.use(table, who, self.given("held"), targets, self.throw())
        self.roll_what_is_owed(table)
        return outcome


@named("hand_over")
class HandOver(OnOne):
    for_players = True
    held = Key()
    target = Key()

    def make(self, table: Table) -> None:
        holdings.hand_over(table, self.one(table), self.given("held"), self.one(table, "target"))


@named("spring")
class Spring(WithRoll, Move):
    power = Key()
    who = Keys()

    def make(self, table: Table) -> None:
        power = in_library(table, self.given("power"))
        using.spring(table, power, self.several(table, "who"), self.throw())


@named("give")
class Give(OnSeveral):
    power = Key()
    count = Number(1, book.MAX_COUNT, what=terms.TERMS["count"], required=False)

    def make_for(self, table: Table, who: Character) -> None:
        power = in_library(table, self.given("power"))
        holdings.give(table, who, power, count=self.given("count") or 1)


@named("new_treasure")
class NewTreasure(OnSeveral):
    picture = Picture(inventions.PICTURES, required=False)
    called = Words(limits.POWER_NAME_LENGTH)

    def clean_called(self) -> str:
        if called := name_for(self.cleaned_data, limits.POWER_NAME_LENGTH):
            return called
        raise ValidationError(_("Give the treasure a name."))

    def run(self, session: Session) -> None:
        picture = self.given("picture") or inventions.TREASURES[0]
        keeping.name_if_unnamed(self.game.party, picture, self.given("called"))
        self.treasure = Power(new_key(), self.given("called"), picture, "item")
        for known in self.game.table.rulebook.powers.values():
            if known == replace(self.treasure, id=known.id):
                self.treasure = known
                break
        else:
            inventing.keep_power(session, self.treasure)
        super().run(session)

    def make_for(self, table: Table, who: Character) -> None:
        holdings.give(table, who, self.treasure)


@named("take")
class Take(OnOne):
    held = Key()

    def make(self, table: Table) -> None:
        holdings.take(table, self.one(table), self.given("held"))
