"""How long our encounters last, and how often a challenge is a scrape. See docs/tales.md.

python -m tests.tools.adventure [--parties N] [TALE or CARD ...]
"""

import argparse
import os
import random
from statistics import fmean

import django

from encounters.rules import book
from encounters.rules.kindness import befriending, winning
from encounters.rules.powers import using
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import beats, challenges, cues, script, tales
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import actions, autoplay, turns
from encounters.rules.who import eligibility, sheets
from encounters.rules.who.styles import STYLES
from encounters.tales import dealing, deck, shelf

SIZES = (2, 3, 4, 5)
WAYS = ("kind", "fierce")
ROUNDS, SCRAPES = (2, 4), (0.2, 0.5)
PARTIES = 200


def scenes():
    """Each encounter and each challenge with slips: its tale or card, its scene and its cast."""
    from encounters.models import Adventure
    from encounters.play.store import adventures, scripts
    from encounters.rules.troubles.book_conditions import BOOK

    def of(owner, row, only=None):
        written = scripts.as_shipped(row)
        for scene, one in zip(adventures.tale(row, written).scenes, written, strict=True):
            is_measured = scene.kind == "encounter" or scene.slips
            if is_measured and (only is None or scene.key in map(row.key_of, only)):
                yield owner, scene, [adventures.role(member, BOOK) for member in one.cast]

    for id in shelf.tales():
        yield from of(id, Adventure(tale=id))
    places, friends, troubles = deck.cards().piles
    for place in places if troubles and friends else ():
        hand = dealing.Hand(place, friends[0], troubles[0])
        yield from of(place, Adventure(deal=hand._asdict()), ["way"])
    for trouble in troubles if places and friends else ():
        hand = dealing.Hand(places[0], friends[0], trouble)
        yield from of(trouble, Adventure(deal=hand._asdict()), ["clue", "showdown"])


class Party:
    """Heroes of different styles, at the start of a scene."""

    def __init__(self, scene, roles, size, seed):
        self.dice, self.scene, self.table = random.Random(seed), scene, Table()
        self.throw, self.tale = Throw(roller=self.roll), script.Tale(scenes=(scene,))
        for number, style in enumerate(self.dice.sample(list(STYLES), size)):
            hero = Character(f"h{number}", f"Hero {number}", True, book.SUGGESTED_HP, 10)
            self.table.characters.append(hero)
            sheets.give_style(hero, style)
        tales.begin(self.table, self.tale, scene, script.muster(roles, size))

    def roll(self, sides):
        return self.dice.randint(1, sides)

    def answer_all(self):
        while waiting := rolls.answerable(self.table):
            rolls.answer(self.table, waiting[0], self.throw)

    def play(self, cue):
        cues.play(self.table, self.tale, self.scene, cue, self.roll)
        self.answer_all()

    def use_a_power(self, who, foes):
        for held in self.dice.sample(who.holdings, len(who.holdings)):
            reached = [one for one in foes if not using.why_not_aim(who, held.power, one)]
            if held.power.harms and reached and not using.why_not_use(self.table, who, held):
                aimed = reached if using.reaches_several(held.power) else reached[:1]
                return using.use(self.table, who, held.key, aimed, self.throw)
        return None

    def take_turn(self, who, way):
        """Kind heroes only Befriend. Fierce ones attack, and try a power half the time."""
        table = self.table
        foes = sorted(winning.foes_in_view(table), key=lambda foe: (-foe.hearts, foe.hp))
        if not actions.why_not_courage(table, who):
            actions.courage(table, who, self.throw)
        elif way == "kind":
            if not eligibility.why_not_spend(table, who, "action"):
                befriending.befriend(table, who, foes[0], self.throw)
        else:
            if self.dice.random() < 0.5:
                self.use_a_power(who, foes)
            for foe in [one for one in foes if not actions.why_not_attack(table, who, one)][:1]:
                actions.attack(table, who, foe, None, self.throw)

    def rounds(self, way):
        """The round in which it was won, after any second wind."""
        table = self.table
        while True:
            if not winning.foes_in_view(table):
                if not any(one.hidden and not one.friend for one in table.creatures):
                    return table.round
                self.play(next(cue for cue in self.scene.cues if cue.does == "reveal"))
            who = table.get(table.current)
            if who.is_hero:
                self.take_turn(who, way)
                self.answer_all()
                if winning.foes_in_view(table):
                    turns.next_turn(table)
            else:
                autoplay.play_its_turn(table, self.roll)
            self.answer_all()

    def ends_in_a_scrape(self):
        """Half the time they try what the screen suggests, and otherwise whatever they like."""
        table = self.table
        tries = [cue for cue in beats.offered(table, self.scene) if beats.is_a_try(self.scene, cue)]
        while challenges.is_under_way(table):
            cue, hero = beats.next_cue(table, self.scene), cues.hero_for(table, tries[0])
            if cue in tries and self.dice.random() < 0.5:
                cue = self.dice.choice(
                    [one for one in tries if not cues.why_not_try(table, one, hero)]
                )
            self.play(cue)
        return challenges.is_a_scrape(table)


def measured(scene, roles, parties):
    """Its target, and its means: for each size of party, and in an encounter for each way."""

    def mean(size, play):
        return fmean(play(Party(scene, roles, size, seed)) for seed in range(parties))

    if scene.kind == "challenge":
        return SCRAPES, [mean(size, Party.ends_in_a_scrape) for size in SIZES]
    plays = [lambda party, way=way: party.rounds(way) for way in WAYS]
    return ROUNDS, [mean(size, play) for play in plays for size in SIZES]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--parties", type=int, default=PARTIES)
    parser.add_argument("only", nargs="*")
    given = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from encounters.tales.passages import in_english

    for owner, scene, roles in scenes():
        if owner in (given.only or [owner]):
            (low, high), means = measured(scene, roles, given.parties)
            verdict = "" if low <= min(means) and max(means) <= high else "OFF TARGET"
            figures = " ".join(f"{mean:.2f}" for mean in means)
            print(f"{owner:12} {in_english(scene.name):40} {figures} {verdict}")


if __name__ == "__main__":
    main()
