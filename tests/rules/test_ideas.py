"""A player's own idea, and what comes of it (3.1)."""

from dataclasses import replace

import pytest

from encounters.rules.powers.definition import IDEA
from encounters.rules.story import scenes
from encounters.rules.taking_turns import ideas, turns
from encounters.rules.who import cast, eligibility

from .helpers import NO, YES, answer, held, refused


def have(table, who):
    ideas.have(table, who, ideas.part_to_spend(table, who))
    return table.questions[-1].key


def test_3_1_an_idea_is_free_in_story_mode_and_waits_alone_until_the_scene_ends(t, pip):
    pip.specks = 3
    have(t, pip)
    turns.next_turn(t)
    with refused(t, "already has an idea"):
        have(t, pip)
    scenes.end_scene(t)
    assert (t.questions, t.rolls, pip.spent_action) == ([], [], False)


@pytest.mark.parametrize("same_turn", [True, False])
def test_3_1_try_something_else_gives_back_what_it_spent_in_that_turn(t, pip, same_turn):
    turns.start(t, t.present)
    key = have(t, pip)
    if not same_turn:
        for _ in t.present:
            turns.next_turn(t)
        eligibility.spend(pip, "action")
    ideas.try_something_else(t, key)
    assert ("action" in eligibility.can(t, pip)) is same_turn


@pytest.mark.parametrize("throw", [YES, NO])
def test_what_comes_of_an_idea_waits_for_its_roll(t, pip, fox, throw):
    terms = {"does": replace(IDEA, condition="tiny"), "heart": True, "targets": (fox,)}
    ideas.yes_and(t, have(t, pip), "Shrink it", roll=ideas.Try("keen", 9, "advantage"), **terms)
    assert held(fox) == {}
    assert answer(t, pip, throw).edge == "advantage"
    assert (held(fox), fox.hearts) == (({"tiny": 3}, 1) if throw is YES else ({}, 0))


def test_an_ideas_roll_outlasts_its_target(t, pip, fox):
    ideas.yes_and(t, have(t, pip), roll=ideas.Try("keen"), heart=True, targets=(fox,))
    cast.leave(t, fox)
    assert answer(t, pip, YES).success and fox.hearts == 0
