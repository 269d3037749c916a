"""Scene and rests: all that each way of ending the scene would change."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from encounters.play import store
from encounters.rules.book import Edge
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Refusal, Why
from encounters.rules.rulebook import ConditionRule
from encounters.rules.story import scenes
from encounters.rules.table import Character, Table
from encounters.screens.parts import Part, panel
from encounters.wording import terms


class Shift(NamedTuple):
    number: str
    old: int
    new: int


class Change(NamedTuple):
    """To a hero or a companion."""

    name: str
    numbers: tuple[Shift, ...]
    ending: tuple[ConditionRule, ...]
    edges: tuple[Edge, ...]
    refilled: tuple[Power, ...]
    rolls: int  # that go unanswered
    idea: bool
    question: bool
    fresh_turn: bool

    @property
    def words(self) -> str:
        said = [f"{terms.term(one.number)} {one.old} → {one.new}" for one in self.numbers]
        ends = [*map(terms.condition_name, self.ending), *map(terms.term, self.edges)]
        said += [_("{condition} ends").format(condition=name) for name in ends]
        refills = _("{power} is refilled")
        said += [refills.format(power=terms.power_name(power)) for power in self.refilled]
        rolls = ngettext("{count} waiting roll goes", "{count} waiting rolls go", self.rolls)
        others = (
            (self.rolls, rolls.format(count=self.rolls)),
            (self.idea, _("a waiting idea goes")),
            (self.question, _("a waiting question goes")),
            (self.fresh_turn, _("a fresh turn")),
        )
        return ", ".join(said + [words for on, words in others if on]) or _("no change")


class Clearing(NamedTuple):
    """What goes from the table."""

    encounter: bool = False
    track: bool = False
    shown: bool = False
    notes: bool = False
    creatures: int = 0

    @property
    def words(self) -> str:
        leaving = ngettext(
            "{count} creature leaves, unless you keep it.",
            "{count} creatures leave, unless you keep them.",
            self.creatures,
        )
        sentences = (
            (self.encounter, _("The encounter ends.")),
            (self.creatures, leaving.format(count=self.creatures)),
            (self.track, _("The challenge is cleared.")),
            (self.shown, _("What is on show is put away.")),
            (self.notes, _("This scene's notes are put away.")),
        )
        return " ".join([words for on, words in sentences if on])


class Ending(NamedTuple):
    name: str
    refusal: Why | None
    changes: tuple[Change, ...] = ()
    clearing: Clearing = Clearing()


class Keepable(NamedTuple):
    key: str
    name: str
    companion: bool


def _edges(who: Character) -> set[Edge]:
    return {edge for edge in (who.edge, "advantage" if who.helped else None) if edge}


def _spent(who: Character) -> tuple[bool, ...]:
    return who.spent_action, who.spent_quick, who.tried_escape


def _change(before: Table, after: Table, was: Character) -> Change:
    now = after.get(was.key)
    shifts = [Shift(n, getattr(was, n), getattr(now, n)) for n in ("hp", "specks", "hope")]
    # A question about a condition goes with it, which needs no saying.
    ended = {held.key for held in was.conditions} - {held.key for held in now.conditions}
    asked = [one for one in before.questions if one.who == was.key and one.condition not in ended]
    lapsed = {one.kind for one in asked if one not in after.questions}
    return Change(
        was.name,
        tuple([shift for shift in shifts if shift.old != shift.new]),
        tuple([rule for rule in before.rules_on(was) if rule.id not in now.kinds]),
        tuple(sorted(_edges(was) - _edges(now))),
        tuple([held.power for held in was.holdings if held.left != now.holding(held.key).left]),
        rolls=len(before.waiting(was)) - len(after.waiting(now)),
        idea="idea" in lapsed,
        question=bool(lapsed - {"idea"}),
        fresh_turn=_spent(was) != _spent(now),
    )


def preview(table: Table, name: str) -> Ending:
    """It is the rule itself, run on a copy."""
    after = store.copy(table)
    try:
        scenes.close(after, name, end_first=True)
    except Refusal as refusal:
        return Ending(name, refusal.why)
    staying = [one for one in table.present if not after.get(one.key).away]
    clearing = Clearing(
        encounter=table.in_encounter != after.in_encounter,
        track=table.steps != after.steps,
        shown=table.shown != after.shown,
        notes=(table.title, table.notes) != (after.title, after.notes),
        creatures=len(table.present) - len(staying),
    )
    return Ending(name, None, tuple([_change(table, after, one) for one in staying]), clearing)


def rest(table: Table) -> Part:
    keepable = tuple([Keepable(one.key, one.name, one.companion) for one in table.creatures])
    endings = tuple([preview(table, name) for name in scenes.ENDINGS])
    return panel("rest", "narrator/rest", creatures=keepable, endings=endings)
