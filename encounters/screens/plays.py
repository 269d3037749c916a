"""What someone can aim on their turn: Befriend, Attack, and each power and item."""

from typing import NamedTuple

from encounters.rules import book
from encounters.rules.kindness import befriending
from encounters.rules.powers import using
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Why
from encounters.rules.table import Character, Holding, Table
from encounters.rules.taking_turns import actions, players
from encounters.rules.who import eligibility

from . import prompts
from .offers import Does, Offer
from .parts import query
from .prompts import Prompt
from .targets import Aim, Aiming


class Play(NamedTuple):
    offer: Offer
    aim: Aim | None = None  # none where it can't be played, and the offer says why


def _is_for_friends(table: Table, power: Power) -> bool | None:
    """None for one that does nobody good or harm."""
    if power.reach == "self":
        return True
    if players.hurts(power) or players.hinders(table, power) or power.resist:
        return False
    if power.change or power.speck or power.cures:
        return True
    if not power.condition:
        return None
    rule = table.rule_in(power, power.condition)
    return (
        True if rule.id == book.INSPIRED or rule.attacks or rule.checks or rule.attacked else None
    )


def _attack_roll(at: Aiming, aim: Aim, picture: str, stat: book.Stat | None) -> Prompt:
    table, who = at.table, at.who
    tests = {
        one.key: actions.attack_challenge(table, who, table.get(one.key), stat or who.best_stat)
        for one in aim.targets
    }
    return prompts.d20(who, aim.tap, picture, tests, () if stat else book.STATS)


def _named(prompt: Prompt, aim: Aim) -> Aim:
    lone = aim.lone.name if aim.lone and len(aim.targets) == 1 else ""
    return aim._replace(prompt=prompt._replace(whom=lone))


def _befriend(at: Aiming) -> Play:
    table, who = at.table, at.who
    offer = Offer(Does.BEFRIEND, panel=f"befriend-{who.key}", takes="action")
    aim = eligibility.why_not_spend(table, who, "action") or at.aim(
        query(do="befriend", who=who.key),
        eligibility.why_not_foe,
        for_friends=False,
        is_unkind=False,
    )
    if isinstance(aim, Why):
        return Play(offer._replace(why=aim))
    prompt = prompts.d20(who, aim.tap, "befriend", {"": befriending.challenge(table, who)})
    return Play(offer, _named(prompt, aim))


def _attack(at: Aiming) -> Play:
    table, who = at.table, at.who

    def why_not(one: Character) -> Why | None:
        for_a_player = players.why_not_harm(one) if at.as_player else None
        return for_a_player or actions.why_not_attack(table, who, one)

    offer = Offer(Does.ATTACK, panel=f"attack-{who.key}", takes="action")
    aim = eligibility.why_not_spend(table, who, "action") or at.aim(
        query(do="attack", who=who.key), why_not, for_friends=False, is_unkind=True
    )
    if isinstance(aim, Why):
        return Play(offer._replace(why=aim))
    return Play(offer, _named(_attack_roll(at, aim, "attack", None), aim))


def _use(at: Aiming, held: Holding) -> Play:
    table, who, power = at.table, at.who, held.power

    def why_not(one: Character) -> Why | None:
        for_a_player = players.why_not_aim(table, who, power, one) if at.as_player else None
        return for_a_player or using.why_not_aim(who, power, one)

    offer = Offer(Does.USE, panel=f"use-{held.key}", takes=power.takes, power=power, left=held.left)
    tap, for_friends = query(do="use", who=who.key, held=held.key), _is_for_friends(table, power)
    aim = using.why_not_use(table, who, held) or at.aim(
        tap, why_not, for_friends=for_friends, is_unkind=for_friends is False, power=power
    )
    if isinstance(aim, Why):
        return Play(offer._replace(why=aim))
    if power.attack:
        prompt = _attack_roll(at, aim, power.picture, power.attack)
        return Play(offer, _named(prompt._replace(purpose="aim", subject=power), aim))
    is_a_prank = players.hinders(table, power) and not players.hurts(power)
    takes_an_idea = at.as_player and is_a_prank and power.reach != "self"
    return Play(offer, aim._replace(takes_an_idea=takes_an_idea))


def plays(table: Table, who: Character, *, as_player: bool) -> list[Play]:
    """Kindness comes first. A treasure is for keeping, so it is no play."""
    at = Aiming(table, who, as_player)
    usable = [held for held in who.holdings if held.power.has_effect or not held.is_item]
    usable.sort(key=lambda held: held.is_item)
    kind = [_befriend(at)] if who.is_hero else []
    return [*kind, _attack(at), *[_use(at, held) for held in usable]]
