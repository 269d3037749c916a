"""A condition that the book lacks works from its fields alone, at the table that has it."""

from dataclasses import replace

import pytest

from encounters.rules import soundness
from encounters.rules.refusals import refuse_if
from encounters.rules.rulebook import ConditionRule, Escape, Rescue, Save, Words
from encounters.rules.story import scenes
from encounters.rules.table import Table
from encounters.rules.taking_turns import actions, turns
from encounters.rules.troubles import conditions, health
from encounters.rules.troubles.book_conditions import BOOK
from encounters.rules.who import eligibility
from encounters.wording.events import told

from .helpers import YES, answer, cure, edge, held, refused, waiting

WOOZY = ConditionRule("woozy", "look-wobbly", Words("Woozy", "Whee!"), "family")


def give(table, who, **fields):
    rules = {**BOOK.conditions, "woozy": WOOZY._replace(**fields)}
    table.rulebook = replace(BOOK, conditions=rules)
    conditions.apply(table, who, "woozy")
    assert list(soundness.faults(table)) == []


def test_it_bends_the_rolls_that_it_names(t, pip, fen, fox):
    give(t, pip, checks="disadvantage", attacked="advantage")
    assert edge(t, pip) == "disadvantage"
    assert actions.attack(t, pip, fox, "might", YES).edge is None
    assert actions.attack(t, fox, pip, "might", YES).edge == "advantage"


def test_it_blocks_and_wears_off(t, pip):
    give(t, pip, blocks=("quick",), turns=1)
    with refused(t, "Pip is Woozy, and has no Quick Action"):
        refuse_if(eligibility.why_not_spend(t, pip, "quick"))
    turns.next_turn(t)
    assert eligibility.can(t, pip) == ["move", "action", "quick"]
    assert told(t.events) == "Pip is Woozy. A moment passes. Woozy wears off for Pip."


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"rescue": Rescue()}, lambda t, pip: cure(t, "woozy", t.get("fen"), pip)),
        ({"cured_by": ("damage",)}, lambda t, pip: health.damage(t, pip, 1)),
        ({"cured_by": ("healing",)}, lambda t, pip: health.heal(t, pip, 1)),
        ({"escape": Escape(("keen",))}, lambda t, pip: actions.escape(t, pip, "keen", YES)),
        ({}, lambda t, pip: scenes.end_scene(t)),
    ],
)
def test_it_ends_in_the_ways_that_it_names(t, pip, fields, ending):
    give(t, pip, **fields)
    ending(t, pip)
    assert held(pip) == {}


def test_it_ends_in_no_other_way(t, pip, fen):
    give(t, pip, outlasts_scene=True)
    health.damage(t, pip, 1, fire=True)
    health.heal(t, pip, 1)
    with refused(t):
        cure(t, "woozy", fen, pip)
    scenes.long_rest(t)
    assert held(pip) == {"woozy": None}


def test_its_save_waits_after_an_endure(t, pip):
    give(t, pip, save=Save("warm", dc=7))
    conditions.apply(t, pip, "frozen")
    turns.next_turn(t)
    assert waiting(t, pip) == ["endure", "shake_off"]
    for _ in range(2):
        answer(t, pip, YES)
    assert held(pip) == {} and t.events[-2].roll.dc == 7


def test_another_table_knows_nothing_of_it(t, pip, fen):
    give(t, pip)
    with refused(other := Table([fen]), "no such condition"):
        conditions.apply(other, fen, "woozy")
