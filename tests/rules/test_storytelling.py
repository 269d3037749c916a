"""Scenes, what is shown, and challenges."""

from dataclasses import replace

import pytest

from encounters.rules.events import Kind, for_children
from encounters.rules.kindness import winning
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import challenges, scenes, storytelling, tales
from encounters.rules.story.script import Role, Scene, Tale, muster
from encounters.rules.taking_turns import ideas, turns
from encounters.rules.troubles import conditions
from encounters.rules.who import cast

from .helpers import answer, refused


def test_11_1_each_passed_roll_that_was_asked_for_it_fills_a_step(t, pip, fen):
    challenges.start(t, 2)
    rolls.ask(t, [pip, fen], "keen", 12, for_track=True)
    rolls.ask(t, [pip], "keen", 12)
    rolls.check(t, pip, "keen", 12, Throw(20))
    answer(t, fen, Throw(11))
    assert t.filled == 0
    answer(t, pip, Throw(12))
    answer(t, pip, Throw(12))
    assert (t.filled, winning.has_won(t)) == (1, False)


def test_11_1_a_full_track_wins_with_a_foe_still_there_and_can_be_emptied(t, pip, fen):
    challenges.start(t, 2)
    challenges.fill_to(t, 1)
    rolls.ask(t, [pip, fen], "keen", 12, for_track=True)
    answer(t, pip, Throw(passed=True))
    answer(t, fen, Throw(20))
    assert (t.filled, winning.has_won(t)) == (2, True)
    assert [event.kind for event in t.events].count(Kind.TRACK_FULL) == 1
    challenges.fill_to(t, 1)
    assert not winning.has_won(t)


@pytest.mark.parametrize("steps", [1, 13])
def test_11_1_a_track_has_2_to_12_steps(t, steps):
    with refused(t, "from 2 to 12"):
        challenges.start(t, steps)


def test_11_1_a_track_ends_with_its_scene_and_no_roll_fills_the_next(t, pip):
    challenges.start(t, 3)
    rolls.ask(t, [pip], "keen", 12, for_track=True)
    challenges.start(t, 3)
    answer(t, pip, Throw(20))
    assert t.filled == 0
    scenes.end_scene(t)
    with refused(t, "no chase"):
        challenges.fill_to(t, 1)


@pytest.mark.parametrize("roll", [None, ideas.Try("swift")])
def test_11_1_an_idea_can_fill_a_step(t, pip, roll):
    challenges.start(t, 3)
    ideas.have(t, pip, "action")
    ideas.yes_and(t, t.questions[0].key, roll=roll, for_track=True)
    if roll:
        answer(t, pip, Throw(20))
    assert t.filled == 1


def test_beginning_a_scene_ends_the_last_and_keeps_companions(t, pip, fox):
    cast.set_mark(t, fox, "companion", on=True)
    conditions.apply(t, pip, "frozen")
    turns.start(t, t.present)
    again = replace(fox, name="Fox", friend=True)
    fox.given_name = "Fox"
    tales.begin(t, Tale(), Scene("a", "The inn", place="cottage", words="Hello"), [again])
    assert (t.in_encounter, t.place, t.played, pip.conditions) == (False, "cottage", ["a"], [])
    assert t.creatures == [fox] and t.shown.words == "Hello"
    tales.begin(
        t, Tale(), Scene("b", "Ambush", "encounter"), [replace(again, name="Imp", friend=False)]
    )
    assert (t.round, t.place, t.played, t.heading, t.shown) == (1, "cottage", ["a", "b"], "", None)
    assert "Ambush" not in repr(for_children(t.events))


def test_words_give_the_stage_back_when_play_goes_on_and_a_riddle_stays(t, pip):
    storytelling.read_out(t, "Once")
    rolls.check(t, pip, "keen", 12, Throw(3))
    assert t.shown is None
    storytelling.pose(t, "What?")
    turns.next_turn(t)
    assert t.shown.words == "What?"


def test_a_cast_and_a_track_scale_to_the_party(fox):
    roles = [Role(fox, hp_each=True), Role(replace(fox, name="Imp"), copies=2, fewest_heroes=4)]
    assert [one.hp for one in muster(roles, 2)] == [10]
    assert [(one.hp, one.max_hp) for one in muster(roles, 4)] == [(20, 20), (5, 5), (5, 5)]
    track = Scene("", "", steps=2, steps_each=True).track
    assert [track(heroes) for heroes in (1, 5, 12)] == [2, 10, 12]


def test_a_glimpse_names_nobody_and_ends_with_the_reveal(t, fox):
    with refused(t, "plain sight"):
        cast.set_mark(t, fox, "glimpsed", on=True)
    cast.set_mark(t, fox, "hidden", on=True)
    t.events.clear()
    cast.set_mark(t, fox, "glimpsed", on=True)
    assert [(event.kind, event.who) for event in for_children(t.events)] == [(Kind.GLIMPSED, None)]
    cast.set_mark(t, fox, "hidden", on=False)
    assert not fox.glimpsed
