"""What comes of a power: its die, its rolls to resist, and its effects landing (8.4, 8.5)."""

from dataclasses import replace

from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.kindness import befriending
from encounters.rules.refusals import refuse_if
from encounters.rules.table import Character, Effect, Roll, Table, new_key
from encounters.rules.troubles import conditions, health, specks
from encounters.rules.who.eligibility import why_not_foe

from . import pending
from .definition import Power


def require_room(table: Table, effect: Effect) -> None:
    """Refuse before anything is spent, if the rolls that would wait are too many."""
    if effect.power.die and effect.user:
        refuse_if(pending.why_too_much_waits(table, table.get(effect.user), "amount"))
    for key in effect.targets if effect.power.resist else ():
        refuse_if(pending.why_too_much_waits(table, table.get(key), "resist"))


def require_landing(table: Table, effect: Effect) -> None:
    """The step that would land damage or healing is refused whole while a d6 waits (5.5)."""
    for key in effect.targets if effect.power.change else ():
        health.require_hp_known(table, table.get(key))


def _owes_die(effect: Effect) -> bool:
    return bool(effect.power.die and not effect.amount)


def require_next_step(table: Table, effect: Effect) -> None:
    if not (_owes_die(effect) or effect.power.resist):
        require_landing(table, effect)


def next_step(table: Table, effect: Effect) -> None:
    """Go on from the attack roll, or from the die."""
    power = effect.power
    if _owes_die(effect):
        pending.owe(table, effect)
    elif power.resist:
        for key in effect.targets:
            own = replace(effect, targets=(key,))
            roll = Roll(new_key(), key, "resist", stat=power.resist, dc=power.dc, effect=own)
            table.rolls.append(roll)
    else:
        land(table, effect)


def with_switches(power: Power, *, fire: bool, speck: bool) -> Power:
    """The narrator's two choices for any damage (5.3)."""
    if power.change != "damage":
        return power
    return replace(power, fire=power.fire or fire, speck="leave" if speck else power.speck)


def _give_condition(table: Table, power: Power, user: Character | None, who: Character) -> None:
    charmer = user if power.condition == book.CHARMED else None
    if not (charmer and (charmer is who or charmer.out)):
        rule = table.rule_in(power, power.condition)
        conditions.inflict(table, who, rule, turns=power.duration, by=charmer, cause=power.cause)


def _land_on(table: Table, effect: Effect, who: Character) -> None:
    power, user, was_friend = effect.power, table.find(effect.user), who.friend
    for held in [held for held in who.conditions if held.kind in power.cures]:
        conditions.end_with(table, who, held, Kind.ENDED, table.find(held.charmer))

    amount = effect.amount or power.amount
    if power.change == "healing":
        health.heal(table, who, amount)
    elif power.change == "damage":
        health.hurt(table, who, amount, by=user, fire=power.fire)
    if who.out or who.friend != was_friend:
        return

    if power.condition:
        _give_condition(table, power, user, who)
    if power.speck == "lift" and who.specks:
        specks.lift(table, who, thanks_to=user)
    elif power.speck == "leave":
        specks.hover(table, who, Kind.HOVERS_AFTER_HIT if power.change == "damage" else Kind.HOVERS)
    if effect.heart and user and not why_not_foe(who):
        befriending.fill_heart(table, who, user)


def land(table: Table, effect: Effect) -> None:
    for key in effect.targets:
        _land_on(table, effect, table.get(key))
