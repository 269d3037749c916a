"""How long encounters last, and how often a challenge is a scrape. See docs/developers/tales.md.

python -m tests.tools.adventure [--parties N] [TALE or CARD ...]
"""

import argparse
import os
import random
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

import django

from encounters.rules import book
from encounters.rules.growing import gifts
from encounters.rules.kindness import befriending, winning
from encounters.rules.powers import holdings, using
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
GIFTS = (0, 6, 12)  # of growth, for each hero
ROUNDS, SCRAPES = (2, 4), (0.2, 0.5)
PARTIES = 300
HEROES_OF_A_STYLE = 40  # who grew in different ways, and from whom parties are drawn


class Setup(NamedTuple):
    scene: script.Scene
    roles: list[script.Role]
    keeps_pace: frozenset[str] = frozenset()

    @property
    def numbers(self):
        """All but its words and pictures. Scenes that agree in these play alike."""
        scene, is_a_fight = self.scene, self.scene.kind == "encounter"
        cast = [
            (
                replace(one, key="", name="", name_id="", picture="", manner="", holdings=[]),
                [held.kind for held in one.holdings],
                scaling,
            )
            for one, *scaling in self.roles
            if not one.friend
        ]
        played = [
            (
                cue._replace(key="", label="", words="", miss="", recalls="", recalled=""),
                cue.key in self.keeps_pace,
            )
            for cue in scene.cues
            if cue.does == "reveal" or not is_a_fight
        ]
        return repr((scene.kind, scene.steps, scene.slips, scene.steps_each, cast, played))


def scenes():
    """Each encounter and each challenge with slips: its tale or card, and how it is set up."""
    from encounters.models import Adventure
    from encounters.play.store import adventures, scripts
    from encounters.rules.troubles.book_conditions import BOOK

    def of(owner, row, only=None):
        written = scripts.as_shipped(row)
        tale = adventures.tale(row, written)
        for scene, one in zip(tale.scenes, written, strict=True):
            is_measured = scene.kind == "encounter" or scene.slips
            if is_measured and (only is None or scene.key in map(row.key_of, only)):
                roles = [adventures.role(member, BOOK) for member in one.cast]
                yield owner, Setup(scene, roles, tale.keeps_pace)

    for id in shelf.tales():
        yield from of(id, Adventure(tale=id))
    places, friends, troubles = deck.cards().piles
    for place in places if troubles and friends else ():
        hand = dealing.Hand(place, friends[0], troubles[0])
        yield from of(place, Adventure(tale=deck.ID, deal=hand._asdict()), ["way"])
    for trouble in troubles if places and friends else ():
        hand = dealing.Hand(places[0], friends[0], trouble)
        yield from of(trouble, Adventure(tale=deck.ID, deal=hand._asdict()), ["clue", "showdown"])


def different_scenes(only=()):
    """One of each set of scenes that play alike, with the tales and cards that have it."""
    found = {}
    for owner, setup in scenes():
        if owner in (only or [owner]):
            found.setdefault(setup.numbers, ([], setup))[0].append(owner)
    return list(found.values())


@cache
def grown(style, number, growth):
    """A hero who has picked at random from the growth that they were offered."""
    hero = Character(f"{style}{number}", style, True, book.SUGGESTED_HP, book.SUGGESTED_HP)
    table, dice = Table([hero]), random.Random(hero.key)
    sheets.give_style(hero, style)
    hero.owed = growth
    while offered := [gift for gift in gifts.offer(hero) if gift.kind != "wear"]:
        gifts.pick(table, hero, dice.choice(offered).id, number=len(hero.gifts))
    assert gifts.growth(hero) == growth
    return hero


def afresh(hero):
    twin = copy(hero)
    twin.conditions, twin.holdings = [], holdings.learnt(held.power for held in hero.holdings)
    return twin


class Party:
    """Heroes of different styles, at the start of a scene."""

    def __init__(self, setup, size, growth, seed):
        self.dice, self.scene = random.Random(f"{size} {seed}"), setup.scene
        self.throw = Throw(roller=self.roll)
        self.tale = script.Tale(scenes=(self.scene,), keeps_pace=setup.keeps_pace)
        styles = self.dice.sample(list(STYLES), size)
        heroes = [grown(one, self.dice.randrange(HEROES_OF_A_STYLE), growth) for one in styles]
        self.table = Table([afresh(hero) for hero in heroes])
        cast = script.muster(setup.roles, size, gifts.party_growth(self.table))
        tales.begin(self.table, self.tale, self.scene, cast)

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


def measured(setup, parties, growth=0):
    """Its target, and a mean for each size of party: by way, in an encounter."""

    def means(play):
        return [
            fmean(play(Party(setup, size, growth, seed)) for seed in range(parties))
            for size in SIZES
        ]

    if setup.scene.kind == "challenge":
        return SCRAPES, {"scrapes": means(Party.ends_in_a_scrape)}
    return ROUNDS, {way: means(lambda party, way=way: party.rounds(way)) for way in WAYS}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--parties", type=int, default=PARTIES)
    parser.add_argument("only", nargs="*")
    given = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from encounters.tales.passages import in_english

    every = {}
    for (owners, setup), growth in product(different_scenes(given.only), GIFTS):
        (low, high), found = measured(setup, given.parties, growth)
        for way, means in found.items():
            every.setdefault((way, growth), []).extend(means)
            verdict = "" if low <= min(means) and max(means) <= high else "OFF TARGET"
            figures = " ".join(f"{mean:.2f}" for mean in means)
            name = f"{in_english(setup.scene.name)} ({', '.join(owners)})"
            print(f"{name:60} {growth:2} gifts, {way:7} {figures} {verdict}", flush=True)
    for (way, growth), means in sorted(every.items()):
        print(f"{way}, {growth} gifts: {min(means):.2f} to {max(means):.2f}, {fmean(means):.2f}")


if __name__ == "__main__":
    main()
