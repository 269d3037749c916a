"""How long our adventure's encounters last, by seeded simulation. See docs/adventures.md.

python -m tests.tools.adventure [PARTIES]
"""

import os
import random
import sys
from statistics import fmean

import django

from encounters.rules import book
from encounters.rules.kindness import befriending, winning
from encounters.rules.powers import holdings, using
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import script, storytelling
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import actions, turns
from encounters.rules.troubles.book_conditions import BOOK
from encounters.rules.who import eligibility
from encounters.rules.who.styles import STYLES

SIZES = (2, 3, 4, 5)
WAYS = ("kind", "fierce")


def scripts():
    from encounters.models import Adventure
    from encounters.play.store.scripts import as_shipped

    return as_shipped(Adventure(tale="smudge"))


def encounters():
    from encounters.play.store.adventures import role

    return {
        str(one.scene): [role(member, BOOK) for member in one.cast]
        for one in scripts()
        if one.scene.kind == "encounter"
    }


def hero(number, style):
    one = Character(f"h{number}", f"Hero {number}", True, book.SUGGESTED_HP, book.SUGGESTED_HP)
    if style:
        one.holdings = holdings.learnt(style.known)
        for stat, bonus in style.stats.items():
            setattr(one, stat, bonus)
    return one


class Encounter:
    """Kind heroes only Befriend. Fierce ones, and creatures, try a power half the time."""

    def __init__(self, roles, size, way, *, styled, seed):
        self.dice, self.way = random.Random(seed), way
        styles = self.dice.sample(list(STYLES.values()), size) if styled else [None] * size
        self.table = Table([hero(number, style) for number, style in enumerate(styles)])
        storytelling.begin(
            self.table, script.Scene("", "", "encounter"), script.muster(roles, size)
        )
        self.throw = Throw(roller=lambda sides: self.dice.randint(1, sides))

    def use_a_power(self, who, targets):
        for held in self.dice.sample(who.holdings, len(who.holdings)):
            power = held.power
            reached = [one for one in targets if not using.why_not_aim(who, power, one)]
            is_wanted = power.harms or not who.is_hero
            if is_wanted and reached and not using.why_not_use(self.table, who, held):
                aimed = reached if using.reaches_several(power) else reached[:1]
                return using.use(self.table, who, held.key, aimed, self.throw)
        return None

    def take_turn(self, who):
        table = self.table
        foes = sorted(winning.foes_in_view(table), key=lambda foe: (-foe.hearts, foe.hp))
        targets = foes if who.is_hero else self.dice.sample(table.heroes, len(table.heroes))
        if not actions.why_not_courage(table, who):
            actions.courage(table, who, self.throw)
        elif who.is_hero and self.way == "kind":
            if not eligibility.why_not_spend(table, who, "action"):
                befriending.befriend(table, who, foes[0], self.throw)
        else:
            if self.dice.random() < 0.5:
                self.use_a_power(who, targets)
            for target in [t for t in targets if not actions.why_not_attack(table, who, t)][:1]:
                actions.attack(table, who, target, None, self.throw)

    def rounds(self):
        """The round in which it was won."""
        table = self.table
        while True:
            self.take_turn(table.get(table.current))
            while waiting := rolls.answerable(table):
                rolls.answer(table, waiting[0], self.throw)
            if winning.has_won(table):
                return table.round
            turns.next_turn(table)
            while waiting := rolls.answerable(table):
                rolls.answer(table, waiting[0], self.throw)


def average(roles, size, way, *, styled, parties):
    return fmean(
        Encounter(roles, size, way, styled=styled, seed=n).rounds() for n in range(parties)
    )


def main(parties=1000):
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    print("| Encounter | Party |", " | ".join(f"{size} heroes" for size in SIZES), "|")
    print("|---" * (len(SIZES) + 2) + "|")
    for name, roles in encounters().items():
        for way in WAYS:
            cells = [
                " / ".join(
                    f"{average(roles, size, way, styled=styled, parties=parties):.1f}"
                    for styled in (True, False)
                )
                for size in SIZES
            ]
            print(f"| {name if way == WAYS[0] else ''} | {way.title()} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
