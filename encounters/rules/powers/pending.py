"""What a hit or a power has yet to do, and when that lapses (2.9, 8.4)."""

from dataclasses import replace

from encounters.rules import book
from encounters.rules.events import Audience, Kind
from encounters.rules.refusals import Reason, Why
from encounters.rules.table import Character, Effect, Roll, Table, new_key

from .definition import HIT


def why_too_much_waits(table: Table, who: Character, kind: book.RollKind) -> Why | None:
    if len(table.rolls) >= book.MAX_WAITING <= len(table.waiting(who, kind)):
        return Why(Reason.TOO_MANY_ROLLS, who.name, most=book.MAX_WAITING)
    return None


def owe(table: Table, effect: Effect) -> None:
    table.rolls.append(Roll(new_key(), effect.user, "amount", effect=effect))


def owe_hit(table: Table, who: Character, target: Character) -> None:
    owe(table, Effect(replace(HIT, die=who.damage_die), who.key, (target.key,)))


def settle_hit(table: Table, who: Character, target: Character) -> None:
    """The narrator has dealt the oldest such hit by hand."""
    for roll in table.waiting(who, "amount"):
        if roll.effect and (roll.effect.power.id, roll.effect.targets) == (HIT.id, (target.key,)):
            table.rolls.remove(roll)
            return


def waive(table: Table, roll: Roll) -> None:
    assert roll.effect
    table.rolls.remove(roll)
    target, user = table.get(roll.effect.targets[0]), table.get(roll.who)
    term = "damage" if roll.effect.power.id == HIT.id else "die"
    table.tell(Kind.WAIVED, target, user, audience=Audience.NARRATOR, term=term)


def lapse_for(table: Table, who: Character) -> None:
    for roll in list(table.rolls):
        if roll.effect is None:
            continue
        targets = tuple([key for key in roll.effect.targets if key != who.key])
        if targets and roll.effect.user != who.key:
            roll.effect = replace(roll.effect, targets=targets)
        elif roll.kind == "check":
            roll.effect = None  # an idea is still worth its roll
        else:
            table.rolls.remove(roll)
