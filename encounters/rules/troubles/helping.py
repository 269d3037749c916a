"""The ways to help someone (2.4, 4, 5.6)."""

from typing import Literal, NamedTuple

from encounters.rules import book
from encounters.rules.book import Encouragement, TurnPart
from encounters.rules.events import Kind
from encounters.rules.refusals import Reason, Why, refuse_if
from encounters.rules.rulebook import ConditionRule, Rescue
from encounters.rules.table import Character, Condition, Roll, Table, new_key
from encounters.rules.who.eligibility import spend, why_not_in_play, why_not_spend

from . import conditions, specks


class Aid(NamedTuple):
    kind: Literal["encourage", "cure", "remind", "help"]
    cures: ConditionRule | None = None
    charmer: str = ""  # which charm a reminder is about; none means any

    @property
    def rescue(self) -> Rescue | None:
        return self.cures.rescue if self.cures else None

    @property
    def takes(self) -> TurnPart:
        return self.rescue.takes if self.rescue else "action"


ENCOURAGE, HELP = Aid("encourage"), Aid("help")


def _charms_to_doubt(table: Table, who: Character, charmer: str = "") -> list[Condition]:
    """Each charm has one roll at a time (4.4). The unnamed one comes first."""
    doubted = {roll.condition for roll in table.rolls}
    charms = [
        held
        for held in who.conditions
        if held.kind == book.CHARMED and held.key not in doubted and charmer in ("", held.charmer)
    ]
    return sorted(charms, key=lambda charm: bool(charm.charmer))


def why_not_needed(table: Table, aid: Aid, target: Character) -> Why | None:
    if why := why_not_in_play(target):
        return why
    match aid.kind:
        case "encourage":
            return specks.why_not_lift_speck(target)
        case "cure":
            needed = bool(aid.cures and aid.rescue and target.has(aid.cures.id))
        case "remind":
            needed = bool(_charms_to_doubt(table, target, aid.charmer))
        case "help" if table.rulebook.house.help_inspires:
            needed = not target.has(book.INSPIRED)
        case "help":
            needed = not target.helped
    return None if needed else Why(Reason.NOT_NEEDED, target.name)


def needs(table: Table, target: Character) -> list[Aid]:
    """Every aid that would do something for them, with a reminder for each charm."""
    aids = [ENCOURAGE] if target.specks else []
    if target.conditions:
        aids += [Aid("cure", rule) for rule in table.rules_on(target)]
        aids += [Aid("remind", charmer=held.charmer) for held in _charms_to_doubt(table, target)]
    return [aid for aid in (*aids, HELP) if not why_not_needed(table, aid, target)]


def why_not_aid(table: Table, aid: Aid, who: Character, target: Character) -> Why | None:
    if who is target and not (aid.rescue and aid.rescue.or_oneself):
        return Why(Reason.TAKES_A_FRIEND)
    return why_not_spend(table, who, aid.takes) or why_not_needed(table, aid, target)


def _cure(table: Table, aid: Aid, who: Character, target: Character) -> None:
    assert aid.cures and aid.rescue
    (condition,) = conditions.matching(target, aid.cures.id, None)
    if who is target:
        conditions.end_with(table, who, condition, Kind.CURED_ONESELF)
    else:
        conditions.end_with(table, target, condition, Kind.RESCUED, who, picture=aid.rescue.picture)


def _help(table: Table, who: Character, target: Character) -> None:
    table.tell(Kind.HELPED, target, who, picture="help")
    if table.rulebook.house.help_inspires:
        conditions.apply(table, target, book.INSPIRED)
    else:
        target.helped = True
        table.tell(Kind.HAS_ADVANTAGE, target)


def give_aid(
    table: Table,
    aid: Aid,
    who: Character,
    target: Character,
    *,
    how: Encouragement | None = None,
    words: str = "",
) -> None:
    refuse_if(why_not_aid(table, aid, who, target))
    spend(who, aid.takes)
    match aid.kind:
        case "encourage":
            table.tell(Kind.ENCOURAGED, target, who, term=how or "", picture=how or "encourage")
            if words:
                table.tell(Kind.SAID, target, who, typed=words)
            specks.lift(table, target, thanks_to=who)
        case "cure":
            _cure(table, aid, who, target)
        case "remind":
            charm = _charms_to_doubt(table, target, aid.charmer)[0]
            table.rolls.append(Roll(new_key(), target.key, "snap_out", charm.key))
            table.tell(Kind.REMINDED, target, who, picture="remind")
        case "help":
            _help(table, who, target)
