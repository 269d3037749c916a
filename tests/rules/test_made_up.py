"""Made-up conditions (10)."""

from dataclasses import replace

import pytest

from encounters.rules import soundness
from encounters.rules.powers import holdings, using
from encounters.rules.powers.definition import Power
from encounters.rules.rolling.dice import Throw
from encounters.rules.rulebook import rule_for
from encounters.rules.story import scenes
from encounters.rules.taking_turns import actions, turns
from encounters.rules.troubles import conditions, health, specks
from encounters.rules.troubles.book_conditions import BOOK
from encounters.rules.troubles.made_up import MadeUp
from encounters.rules.who import eligibility
from encounters.wording.conditions import words

from .helpers import YES, answer, cure, edge, held, waiting


def define(table, id="hiccups", **fields):
    rule = rule_for(MadeUp(id, id.title(), **fields))
    table.rulebook = replace(table.rulebook, conditions={**table.rulebook.conditions, id: rule})
    return rule


def give(table, who, id="hiccups", **fields):
    define(table, id, **fields)
    conditions.apply(table, who, id)


def test_10_1_it_blocks_and_bends_what_it_says_or_nothing(t, pip, fen):
    give(t, pip, blocks=("move",), checks="advantage")
    give(t, fen, "purple")
    assert (eligibility.can(t, pip), edge(t, pip)) == (["action", "quick"], "advantage")
    assert (len(eligibility.can(t, fen)), edge(t, fen)) == (3, None)
    assert words(t.rule("hiccups")).effect == "No Move. Own rolls besides attacks have Advantage."


@pytest.mark.parametrize(("lasts", "stays"), [("turns", False), ("scene", False), ("cured", True)])
def test_10_2_only_until_cured_outlasts_a_rest(t, pip, lasts, stays):
    give(t, pip, lasts=lasts, turns=5)
    scenes.long_rest(t)
    assert bool(pip.conditions) is stays


def test_10_2_what_it_blocks_leaves_hope_and_courage(t, pip):
    give(t, pip, blocks=("action", "quick"))
    pip.specks = 3
    actions.courage(t, pip, YES)
    specks.spend_hope(t, pip)
    assert pip.specks == 1


def test_10_3_it_ends_early_in_the_ways_that_it_names(t, pip, fen):
    give(t, pip, "bumped", damage_ends=True)
    give(t, pip, "helped", friend_ends=True)
    give(t, pip, shake_off="keen", dc=5)
    health.damage(t, pip, 1)
    cure(t, "helped", fen, pip)
    for _ in range(2):
        turns.next_turn(t)
    assert (held(pip), waiting(t, pip)) == ({"hiccups": None}, ["shake_off"])
    answer(t, pip, Throw(5))
    assert held(pip) == {}


def test_10_4_a_condition_stays_as_it_landed(t, pip):
    give(t, pip, blocks=("quick",), shake_off="keen")
    turns.next_turn(t)
    t.rulebook = BOOK
    assert (eligibility.can(t, pip), list(soundness.faults(t))) == (["move", "action"], [])
    answer(t, pip, YES)
    assert held(pip) == {}


def test_10_4_a_power_under_way_stays_as_it_was_and_the_next_use_follows_the_edit(t, pip, fox):
    zap = Power("zap", "Zap", change="damage", die=4)
    holdings.give(t, pip, zap)
    using.use(t, pip, pip.holdings[0].key, [fox])
    t.rulebook = replace(BOOK, powers={"zap": replace(zap, change="healing")})
    holdings.follow_the_library(t)
    answer(t, pip, Throw(3))
    t.rulebook = BOOK
    holdings.follow_the_library(t)
    assert (fox.hp, pip.holdings[0].power.change) == (2, "healing")
