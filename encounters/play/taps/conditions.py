"""The narrator gives a condition, makes one up, or ends one."""

from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.play import Session, inventing
from encounters.rules import book
from encounters.rules.powers import using
from encounters.rules.rulebook import Rulebook
from encounters.rules.table import Character, Table, new_key
from encounters.rules.troubles import conditions
from encounters.rules.troubles.made_up import MadeUp
from encounters.wording import terms
from talesandtails.web.fields import Key, Number, OneOf, Switch, Words

from .base import OnOne, OnSeveral, named


class ForAWhile(OnSeveral):
    turns = Number(1, book.MAX_TURNS, what=terms.TERMS["turns"], required=False)
    until_cured = Switch()
    cause = Words(limits.CAUSE_LENGTH)
    resist = OneOf(book.STATS, required=False)
    dc = Number(1, book.MAX_DC, what=terms.TERMS["dc"], required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("turns") and self.given("until_cured"):
            self.add_error("turns", _("Give a number of turns or Until cured, but not both."))

    def duration(self) -> book.Duration:
        return "open" if self.given("until_cured") else self.cleaned_data["turns"]

    def roll_to_resist(self) -> using.Resist | None:
        stat = self.given("resist")
        return using.Resist(stat, self.given("dc") or book.DC) if stat else None


class GiveCondition(ForAWhile):
    by = Key(required=False)

    def give(self, table: Table, who: Character, kind: str, turns: book.Duration) -> None:
        by, cause = self.optional(table, "by"), self.given("cause")
        if resist := self.roll_to_resist():
            rule = conditions.applicable(table, kind)
            using.threaten(table, who, rule, resist, turns=turns, by=by, cause=cause)
        else:
            conditions.apply(table, who, kind, turns=turns, by=by, cause=cause)


@named("apply")
class Apply(GiveCondition):
    condition = Key()

    def make_for(self, table: Table, who: Character) -> None:
        self.give(table, who, self.given("condition"), self.duration())


def _called(rulebook: Rulebook, name: str) -> str:
    """The id of the condition that already has this name, if one does."""
    for rule in rulebook.conditions.values():
        if terms.condition_name(rule).casefold() == name.casefold():
            return rule.id
    return ""


@named("make_up")
class MakeUp(GiveCondition):
    called = Words(limits.POWER_NAME_LENGTH, missing=_("Give the condition a name."))

    def made_up(self) -> MadeUp:
        """From just a name: the next picture, and a friend can always help."""
        made = len(self.game.table.rulebook.made_up)
        look, turns = list(terms.LOOKS)[made % len(terms.LOOKS)], self.given("turns")
        return MadeUp(
            new_key(),
            self.given("called"),
            f"look-{look}",
            lasts="turns" if turns else "cured" if self.given("until_cured") else "scene",
            turns=turns,
            friend_ends=True,
        )

    def run(self, session: Session) -> None:
        self.kind = _called(self.game.table.rulebook, self.given("called"))
        self.lasts = self.duration()
        if not self.kind:
            inventing.keep_condition(session, made_up := self.made_up())
            self.kind, self.lasts = made_up.id, None
        super().run(session)

    def make_for(self, table: Table, who: Character) -> None:
        self.give(table, who, self.kind, self.lasts)


@named("trick")
class Trick(ForAWhile):
    user = Key()
    held = Key()

    def make_for(self, table: Table, who: Character) -> None:
        user, held, cause = self.one(table, "user"), self.given("held"), self.given("cause")
        turns, resist = self.duration(), self.roll_to_resist()
        using.play_trick(table, user, held, who, turns=turns, cause=cause, resist=resist)


@named("end")
class End(OnOne):
    condition = Key()
    by = Key(required=False)

    def make(self, table: Table) -> None:
        by = self.optional(table, "by")
        conditions.end(table, self.one(table), self.given("condition"), by=by)
