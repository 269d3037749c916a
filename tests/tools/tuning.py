"""What each shipped power is worth, by seeded simulation. docs/developers/tuning.md has the method.

python -m tests.tools.tuning [FIGHTS]
"""

import random
import sys
from statistics import fmean

from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.kindness import befriending, winning
from encounters.rules.powers import holdings, using
from encounters.rules.powers.book_powers import POWERS, SPELLS, THINGS
from encounters.rules.powers.gift_powers import GIFT_POWERS
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import actions, turns
from encounters.rules.who import eligibility

SPECK_COSTS = 3  # in HP
BEST_STAT = 3
FIGHTS = 1000
STEADIER = 4  # every figure is divided by an attack's worth, so that gets more fights
BIG, SMALL = (24, 10, 8), (7, 12, 4)  # HP, Dodge and damage die
# The foes, the heroes' HP out of 10, and whether they Befriend. The last hero is the power's user.
SCENES = {
    "One big foe": ([BIG], (7, 7, 7), False),
    "Three small foes": ([SMALL] * 3, (7, 7, 7), False),
    "One big foe, befriended": ([BIG], (7, 7, 7), True),
}
# Nobody in these fights has a condition to cure, so a power that does nothing else has no figure.
TUNED = [
    one for one in (*SPELLS, *GIFT_POWERS, *THINGS) if one.change or one.condition or one.speck
]


class Fight:
    """Each character has their own dice for each round, so two ways of playing share their luck."""

    def __init__(self, seed, scene, power):
        self.seed, self.power, (foes, health, self.kind) = seed, power, scene
        stats = dict.fromkeys(book.STATS, 1) | {"might": BEST_STAT}
        self.heroes = [Character(f"h{n}", "", True, hp, 10, **stats) for n, hp in enumerate(health)]
        self.heroes[0].specks = 1
        self.foes = [
            Character(f"f{n}", "", False, hp, hp, dodge, might=2, damage_die=die)
            for n, (hp, dodge, die) in enumerate(foes)
        ]
        self.user = self.heroes[-1]
        self.user.holdings = holdings.learnt([power] if power else [])
        self.table = Table([*self.heroes, *self.foes])
        turns.start(self.table, self.table.present)

    def dice(self, who, purpose):
        return random.Random(f"{self.seed} {self.table.round} {who.key} {purpose}")

    def throw(self, who, purpose, *, d20=True):
        dice = self.dice(who, purpose)
        glow = d20 and bool(who.has(book.INSPIRED))
        return Throw(roller=lambda sides: int(dice.random() * sides) + 1, inspired=glow)

    def settle(self):
        while waiting := rolls.answerable(self.table):
            roll = waiting[0]
            throw = self.throw(self.table.get(roll.who), roll.kind, d20=rolls.sides(roll) == 20)
            rolls.answer(self.table, roll, throw)

    def may_attack(self, who, target):
        return not (
            eligibility.same_side(who, target) or actions.why_not_attack(self.table, who, target)
        )

    def attack(self, who):
        table = self.table
        others = self.foes if who.is_hero else self.heroes
        if not actions.why_not_courage(table, who):
            actions.courage(table, who, self.throw(who, "attack"))
        if who.is_hero and self.kind and not befriending.why_not_befriend(table, who, others[0]):
            befriending.befriend(table, who, others[0], self.throw(who, "attack"))
        if who.is_hero:
            others = sorted(others, key=lambda foe: (bool(eligibility.sleep(table, foe)), foe.hp))
        else:
            others = self.dice(who, "target").sample(others, len(others))
        for target in [one for one in others if self.may_attack(who, one)][:1]:
            actions.attack(table, who, target, None, self.throw(who, "attack"))
        self.settle()

    def use(self, who):
        power, (held,) = self.power, who.holdings
        standing = sorted(winning.foes_in_view(self.table), key=lambda foe: foe.hp)
        is_kind = power.change == "healing" or power.condition in (book.INSPIRED, "invisible")
        is_kind |= power.speck == "lift"
        friends = sorted(self.heroes, key=lambda hero: -hero.specks if power.speck else hero.hp)
        targets = friends if is_kind else standing if power.harms else standing[::-1]
        targets = [who] if power.reach == "self" else targets
        if standing and not using.why_not_use(self.table, who, held):
            several = using.reaches_several(power)
            aimed = targets if several else targets[:1]
            stat = power.attack or "might"
            usual = who.stat(stat)
            setattr(who, stat, BEST_STAT)  # for this roll alone, or Warm would also help Befriend
            using.use(self.table, who, held.key, aimed, self.throw(who, "attack"))
            setattr(who, stat, usual)
            self.settle()

    def cost(self, *, first_attack):
        """The user's first turn is the power, if any, and an attack if asked. All others attack."""
        table = self.table
        while winning.foes_in_view(table) and table.round < 20:
            up = table.get(table.current)
            is_the_turn = up is self.user and table.round == 1
            if is_the_turn and self.power:
                self.use(up)
            if first_attack or not is_the_turn:
                self.attack(up)
            turns.next_turn(table)
            self.settle()
        signs = {Kind.DAMAGE: 1, Kind.HEALED: -1}
        mine = [event for event in table.events if event.who and event.who.key.startswith("h")]
        hp = sum(signs[event.kind] * event.amount for event in mine if event.kind in signs)
        return hp + SPECK_COSTS * sum(hero.specks for hero in self.heroes)


def cost(scene, power, fights, *, first_attack):
    return fmean(Fight(n, scene, power).cost(first_attack=first_attack) for n in range(fights))


def worths(tuned, scene, fights):
    """In attacks: 1 spares the party as much as an attack would. A Quick Action comes on top."""
    idle, attacking = (
        [Fight(n, scene, None).cost(first_attack=choice) for n in range(STEADIER * fights)]
        for choice in (False, True)
    )
    an_attack = fmean(idle) - fmean(attacking)
    for power in tuned:
        is_quick = power.takes == "quick"
        with_it = cost(scene, power, fights, first_attack=is_quick)
        yield (fmean((attacking if is_quick else idle)[:fights]) - with_it) / an_attack


def turns_slept(power, fights, rounds=10):
    """The share of a lone foe's turns that it loses to a hero who does nothing but this."""
    lost = 0
    for seed in range(fights):
        fight = Fight(seed, ([(book.MAX_HP, 10, 4)], (10, 10, 10), False), power)
        for _ in range(rounds * len(fight.table.characters)):
            up = fight.table.get(fight.table.current)
            if up is fight.user:
                fight.use(up)
            lost += not up.is_hero and bool(eligibility.sleep(fight.table, up))
            turns.next_turn(fight.table)
    return lost / fights / rounds


def sleep_powers():
    return [power for power in POWERS.values() if power.condition == "sleepy"]


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else FIGHTS
    print(f"| Power | {' | '.join(SCENES)} |")
    columns = [worths(TUNED, scene, count) for scene in SCENES.values()]
    for power, *found in zip(TUNED, *columns, strict=True):
        print(f"| {power.name} | {' | '.join(f'{worth:z.1f}' for worth in found)} |", flush=True)
    for power in sleep_powers():
        print(f"{power.name}: {turns_slept(power, count // 10):.0%} of turns slept")
