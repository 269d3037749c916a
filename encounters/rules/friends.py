"""The ways to help someone (2.4, 4, 5.6)."""

from dataclasses import dataclass

from . import conditions, specks
from .able import spend, why_not_in_play, why_not_spend
from .state import Combatant, Condition, Roll, Table, new_key, refuse_if


@dataclass(frozen=True)
class Aid:
    label: str
    words: str
    cures: str = ""
    part: str = "action"


AIDS = {
    "encourage": Aid("Encourage", "{by} encourages {who}."),
    "pull_free": Aid("Pull free", "{by} pulls {who} free.", "stuck"),
    "wake": Aid("Shake awake", "{by} shakes {who} awake.", "sleepy", "quick"),
    "break_ice": Aid("Break the ice", "{by} breaks the ice around {who}.", "frozen"),
    "remind": Aid("Remind", "{by} reminds {who} who their friends are."),
    "wash_eyes": Aid("Wash eyes", "{by} washes {who}'s eyes.", "blinded"),
    "help": Aid("Help", "{by} lends {who} a paw."),
}

ENCOURAGEMENTS = {
    "hug": Aid("A hug", "{by} gives {who} a big hug."),
    "joke": Aid("A joke", "{by} tells {who} a joke."),
    "cheer": Aid("A cheer", "{by} cheers for {who}."),
    "memory": Aid("A memory", "{by} reminds {who} of a happy day together."),
    "tale": Aid("A tale", "{by} tells {who} a tale."),
}


def _charm_to_doubt(table: Table, who: Combatant, charmer: Combatant | None) -> Condition | None:
    """The charm that a reminder would work on: each has one roll at a time (4.4)."""
    doubted = {roll.condition for roll in table.rolls}
    charms = conditions.matching(who, "charmed", charmer) if charmer else who.conditions
    open_charms = [c for c in charms if c.kind == "charmed" and c.key not in doubted]
    return min(open_charms, key=lambda charm: bool(charm.charmer), default=None)


def why_not_needed(
    table: Table, aid: str, target: Combatant, charmer: Combatant | None = None
) -> str | None:
    if reason := why_not_in_play(target):
        return reason
    if aid == "encourage":
        return specks.why_not_lift_speck(target)
    if aid == "remind":
        needed = _charm_to_doubt(table, target, charmer) is not None
    elif aid == "help":
        needed = not (target.has("inspired") if table.house.help_inspires else target.helped)
    else:
        needed = target.has(AIDS[aid].cures) is not None
    return None if needed else f"{target.name} doesn't need that right now."


def why_not_aid(
    table: Table, aid: str, who: Combatant, target: Combatant, charmer: Combatant | None = None
) -> str | None:
    if who is target and aid != "wash_eyes":
        return "That takes a friend."
    return why_not_spend(table, who, AIDS[aid].part) or why_not_needed(table, aid, target, charmer)


def give_aid(
    table: Table,
    aid: str,
    who: Combatant,
    target: Combatant,
    *,
    charmer: Combatant | None = None,
    how: str = "",
) -> None:
    refuse_if(why_not_aid(table, aid, who, target, charmer))
    rule = AIDS[aid]
    spend(who, rule.part)
    if who is target:
        table.tell("cured", "{who} washes their own eyes.", who, detail=rule.cures)
    elif aid == "encourage" and how:
        table.tell("aid", ENCOURAGEMENTS[how].words, target, who, detail=how)
    else:
        table.tell("aid", rule.words, target, who, detail=aid)

    if rule.cures and (condition := target.has(rule.cures)):
        conditions.remove(table, target, condition)
    elif aid == "encourage":
        specks.lift(table, target)
    elif aid == "remind" and (charm := _charm_to_doubt(table, target, charmer)):
        table.rolls.append(Roll(new_key(), target.key, "snap_out", charm.key))
    elif table.house.help_inspires:
        conditions.apply(table, target, "inspired")
    else:
        target.helped = True
        table.tell("helped", "{who}'s next d20 has Advantage.", target)
