"""What someone can aim on their turn: Befriend, Attack, and each power and item."""

from collections.abc import Callable
from typing import NamedTuple

from encounters.art.portraits import Portrait, portrait
from encounters.rules import book
from encounters.rules.kindness import befriending
from encounters.rules.powers import using
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Reason, Why
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Holding, Table
from encounters.rules.taking_turns import actions, players
from encounters.rules.who import eligibility

from . import prompts
from .offers import Does, Offer
from .parts import query
from .prompts import Prompt


class Target(NamedTuple):
    key: str
    name: str
    face: Portrait | None  # a child picks by it


class Aim(NamedTuple):
    """A play's panel."""

    tap: str
    usual: tuple[Target, ...]
    others: tuple[Target, ...]  # allowed, and tucked away
    power: Power | None
    prompt: Prompt | None

    @property
    def several(self) -> bool:
        return bool(self.power and using.reaches_several(self.power))

    @property
    def targets(self) -> tuple[Target, ...]:
        return self.usual + self.others

    @property
    def any_target(self) -> str:
        return query(target=[one.key for one in self.targets])


class Play(NamedTuple):
    offer: Offer
    aim: Aim | None = None  # none where it can't be played, and the offer says why


class Aiming(NamedTuple):
    table: Table
    who: Character
    as_player: bool

    def choose(
        self, why_not: Callable[[Character], Why | None], *, harms: bool
    ) -> tuple[list[Character], Why | None]:
        """Those whom it may be aimed at, or else why there are none."""
        among = [one for one in self.table.present if not one.out]
        if self.as_player:
            among = [w for w in among if not (w.hidden or (harms and players.why_not_harm(w)))]
        reasons = [why_not(one) for one in among]
        if found := [one for one, why in zip(among, reasons, strict=True) if not why]:
            return found, None
        charmed = [why for why in reasons if why and why.reason is Reason.ATTACKS_CHARMER]
        return [], charmed[0] if charmed else Why(Reason.NO_TARGET)

    def aim(
        self, tap: str, targets: list[Character], *, for_friends: bool | None, power: Power | None
    ) -> Aim:
        usual: list[Target] = []
        others: list[Target] = []
        for one in targets:
            is_usual = for_friends in (None, eligibility.same_side(self.who, one))
            face = portrait(self.table, one).plain if self.as_player else None
            (usual if is_usual else others).append(Target(one.key, one.name, face))
        return Aim(tap, tuple(usual), tuple(others), power, None)

    def attack_roll(self, aim: Aim, picture: str, stat: book.Stat | None) -> Prompt:
        table, who = self.table, self.who
        tests = {
            one.key: actions.attack_challenge(table, who, table.get(one.key), stat or who.best_stat)
            for one in aim.targets
        }
        return prompts.d20(who, aim.tap, picture, tests, () if stat else book.STATS)


def _is_welcome(rule: ConditionRule) -> bool | None:
    """None for a condition that cuts both ways, or does nothing."""
    good = "advantage" in (rule.attacks, rule.checks) or rule.attacked == "disadvantage"
    bad = "disadvantage" in (rule.attacks, rule.checks) or rule.attacked == "advantage"
    good = good or rule.id == book.INSPIRED
    bad = bad or bool(rule.blocks) or rule.id == book.CHARMED
    return None if good == bad else good


def _is_for_friends(table: Table, power: Power) -> bool | None:
    if power.reach == "self":
        return True
    if power.harms or power.resist or power.speck == "leave":
        return False
    if power.change or power.speck or power.cures:
        return True
    return _is_welcome(table.rule_in(power, power.condition)) if power.condition else None


def _named(prompt: Prompt, aim: Aim) -> Aim:
    lone = aim.targets[0].name if len(aim.targets) == 1 else ""
    return aim._replace(prompt=prompt._replace(whom=lone))


def _befriend(at: Aiming) -> Play:
    table, who = at.table, at.who
    offer = Offer(Does.BEFRIEND, panel=f"befriend-{who.key}", takes="action")
    targets, why = at.choose(eligibility.why_not_foe, harms=False)
    if why := eligibility.why_not_spend(table, who, "action") or why:
        return Play(offer._replace(why=why))
    aim = at.aim(query(do="befriend", who=who.key), targets, for_friends=False, power=None)
    prompt = prompts.d20(who, aim.tap, "befriend", {"": befriending.challenge(table, who)})
    return Play(offer, _named(prompt, aim))


def _attack(at: Aiming) -> Play:
    table, who = at.table, at.who
    offer = Offer(Does.ATTACK, panel=f"attack-{who.key}", takes="action")
    if why := eligibility.why_not_spend(table, who, "action"):
        return Play(offer._replace(why=why))
    targets, why = at.choose(lambda one: actions.why_not_attack(table, who, one), harms=True)
    if why:
        return Play(offer._replace(why=why))
    aim = at.aim(query(do="attack", who=who.key), targets, for_friends=False, power=None)
    return Play(offer, _named(at.attack_roll(aim, "attack", None), aim))


def _use(at: Aiming, held: Holding) -> Play:
    table, who, power = at.table, at.who, held.power
    offer = Offer(Does.USE, panel=f"use-{held.key}", takes=power.takes, power=power, left=held.left)
    if why := using.why_not_use(table, who, held):
        return Play(offer._replace(why=why))
    targets, why = at.choose(lambda one: using.why_not_aim(who, power, one), harms=power.harms)
    if why:
        return Play(offer._replace(why=why))
    tap = query(do="use", who=who.key, held=held.key)
    aim = at.aim(tap, targets, for_friends=_is_for_friends(table, power), power=power)
    if power.attack:
        prompt = at.attack_roll(aim, power.picture, power.attack)
        aim = _named(prompt._replace(purpose="aim", subject=power), aim)
    return Play(offer, aim)


def plays(table: Table, who: Character, *, as_player: bool) -> list[Play]:
    """Kindness comes first. A treasure is for keeping, so it is no play."""
    at = Aiming(table, who, as_player)
    usable = [held for held in who.holdings if held.power.has_effect or not held.is_item]
    usable.sort(key=lambda held: held.is_item)
    kind = [_befriend(at)] if who.is_hero else []
    return [*kind, _attack(at), *[_use(at, held) for held in usable]]
