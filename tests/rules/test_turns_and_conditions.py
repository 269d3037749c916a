"""Sections 3 and 4 of docs/rules.md."""

import pytest

from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import scenes
from encounters.rules.taking_turns import actions, corrections, ideas, turns
from encounters.rules.troubles import conditions, health, helping, specks
from encounters.rules.who import cast, eligibility

from .helpers import NO, YES, answer, cure, edge, held, refused, waiting


def next_turns(table, count):
    seen = []
    for _ in range(count):
        turns.next_turn(table)
        seen.append((table.round, table.current))
    return seen


def test_3_1_one_action_and_one_quick_action(t, pip):
    turns.start(t, t.present)
    for part in ("action", "quick"):
        ideas.have(t, pip, part)
        ideas.yes_and(t, t.questions[0].key)
        with refused(t, "has used"):
            ideas.have(t, pip, part)
    assert eligibility.can(t, pip) == ["move"]


def test_3_2_leaving_and_coming_back_gives_no_second_turn(t, pip):
    turns.start(t, t.present)
    cast.leave(t, pip)
    cast.join(t, pip)
    assert t.current == "fen"
    assert next_turns(t, 4) == [(1, "fox"), (2, "fen"), (2, "fox"), (2, "pip")]


def test_3_2_an_order_needs_everyone_once(t, pip, fen, fox):
    for order in ([pip, fen], [pip, pip, fen, fox]):
        with refused(t):
            turns.start(t, order)


def test_3_2_the_last_order_is_remembered(t, pip, fen, fox):
    turns.start(t, [fen, fox, pip])
    scenes.end_scene(t)
    assert t.present == [fen, pip]


def test_3_2_rolling_for_it_adds_swift_and_uses_typed_faces(t, pip, fen, fox):
    fen.swift = 3
    turns.start(t, t.present, turns.roll_for_order(t.present, {"pip": 12}, lambda _: 10))
    assert (t.present, t.events[1].totals) == ([fen, pip, fox], (13, 12, 10))


def test_3_3_a_moment_ends_the_turn_for_all(t, pip, fox):
    for who in (pip, fox):
        eligibility.spend(who, "action")
        conditions.apply(t, who, "blinded")
    turns.next_turn(t)
    assert [(held(who), "action" in eligibility.can(t, who)) for who in (pip, fox)] == [
        ({"blinded": 1}, True)
    ] * 2


def test_3_4_only_the_bearers_whole_turns_count(t, pip):
    turns.start(t, t.present)
    conditions.apply(t, pip, "blinded", turns=1)
    next_turns(t, 3)
    assert held(pip) == {"blinded": 1}
    next_turns(t, 1)
    assert held(pip) == {}


@pytest.mark.parametrize("duration", [0, 100])
def test_3_4_a_duration_is_1_to_99(t, pip, duration):
    with refused(t):
        conditions.apply(t, pip, "frozen", turns=duration)


def test_3_5_the_same_turns_end_later_when_this_turn_does_not_count(t, pip):
    conditions.apply(t, pip, "blinded", turns=2)
    turns.start(t, t.present)
    conditions.apply(t, pip, "blinded", turns=2)
    next_turns(t, 1)
    assert held(pip) == {"blinded": 2}


def test_3_5_stuck_again_does_not_cost_the_try(t, pip):
    conditions.apply(t, pip, "stuck")
    turns.start(t, t.present)
    conditions.apply(t, pip, "stuck")
    assert actions.escape(t, pip, "might", YES).success


@pytest.mark.parametrize("fresh_start", [scenes.end_scene, lambda t: turns.start(t, t.present)])
def test_3_6_a_fresh_turn(t, pip, fresh_start):
    conditions.apply(t, pip, "stuck")
    actions.escape(t, pip, "swift", NO)
    eligibility.spend(pip, "action")
    fresh_start(t)
    assert (eligibility.can(t, pip), actions.why_not_escape(t, pip)) == (["action", "quick"], None)


def test_4_1_usual_durations(t, pip):
    for kind in ("charmed", "frozen", "blinded", "sleepy", "stuck", "inspired"):
        conditions.apply(t, pip, kind)
    assert list(held(pip).values()) == [10, 2, 2, 1, None, None]


@pytest.mark.parametrize(
    ("kind", "duration"), [("frozen", "open"), ("stuck", 2), ("sleepy", 2), ("inspired", 1)]
)
def test_4_1_durations_that_do_not_fit(t, pip, kind, duration):
    with refused(t):
        conditions.apply(t, pip, kind, turns=duration)


def test_4_2_no_try_in_the_turn_it_landed_and_fire_only_asks(t, pip):
    turns.start(t, t.present)
    conditions.apply(t, pip, "stuck")
    with refused(t, "next turn"):
        actions.escape(t, pip, "might", YES)
    health.damage(t, pip, 1, fire=True)
    assert (held(pip), t.events[-1].kind) == ({"stuck": None}, "singed")
    next_turns(t, 3)
    with refused(t, "Might or Swift"):
        actions.escape(t, pip, "warm", YES)


def test_4_3_sleep_stops_everything_and_waking_gives_the_rest_of_the_turn(t, pip):
    conditions.apply(t, pip, "stuck")
    conditions.apply(t, pip, "sleepy")
    turns.start(t, t.present)
    with refused(t, "asleep"):
        actions.escape(t, pip, "might", YES)
    with refused(t, "asleep"):
        rolls.check(t, pip, "keen", 12, YES)
    health.damage(t, pip, 1)
    assert eligibility.can(t, pip) == ["action", "quick"]


def test_4_3_waking_a_friend_is_a_quick_action(t, pip, fen):
    conditions.apply(t, pip, "sleepy")
    cure(t, "sleepy", fen, pip)
    assert (held(pip), eligibility.can(t, fen)) == ({}, ["move", "action"])


def test_4_4_charms_are_apart_with_one_reminder_each(t, pip, fen, fox):
    conditions.apply(t, pip, "charmed", by=fox, turns=5)
    conditions.apply(t, pip, "charmed", turns=7)
    helping.give_aid(t, helping.Aid("remind", charmer="fox"), fen, pip)
    turns.next_turn(t)
    with refused(t):
        helping.give_aid(t, helping.Aid("remind", charmer="fox"), fen, pip)
    helping.give_aid(t, helping.Aid("remind"), fen, pip)
    answer(t, pip, YES)
    answer(t, pip, NO)
    assert [(charm.charmer, charm.turns) for charm in pip.conditions] == [("", 6)]


def test_4_4_only_the_charmer_breaks_it_and_nobody_charms_themselves(t, pip, fen, fox):
    with refused(t):
        conditions.apply(t, fox, "charmed", by=fox)
    conditions.apply(t, pip, "charmed", by=fox)
    health.damage(t, pip, 1, by=fen)
    assert (edge(t, pip, against=fox), edge(t, pip, skill="sense"), held(pip)) == (
        None,
        None,
        {"charmed": 10},
    )


def test_4_5_one_endure_at_a_time_and_none_once_thawed(t, pip):
    conditions.apply(t, pip, "frozen", turns=3)
    next_turns(t, 2)
    assert waiting(t, pip) == ["endure"]
    next_turns(t, 1)
    assert (held(pip), t.rolls) == ({}, [])


def test_4_5_endure_follows_the_turn_it_landed_in(t, pip):
    turns.start(t, t.present)
    conditions.apply(t, pip, "frozen")
    next_turns(t, 1)
    assert (held(pip), waiting(t, pip)) == ({"frozen": 2}, ["endure"])


def test_4_6_only_heal_clears_the_eyes(t, pip):
    conditions.apply(t, pip, "blinded", turns="open")
    assert edge(t, pip) is None
    health.damage(t, pip, 8)
    answer(t, pip, Throw(2))
    corrections.correct(t, pip, "hp", 4)
    scenes.long_rest(t)
    assert held(pip) == {"blinded": None}
    health.heal(t, pip, 1)
    assert held(pip) == {}


def test_4_7_overwhelmed_follows_specks_and_leaves_free_rolls(t, pip):
    pip.specks = 3
    with refused(t):
        conditions.end(t, pip, "overwhelmed")
    conditions.apply(t, pip, "stuck")
    assert actions.escape(t, pip, "might", YES).success
    specks.spend_hope(t, pip)
    assert pip.kinds == ()


def test_4_8_anyone_else_can_help(t, pip, fox):
    conditions.apply(t, pip, "stuck")
    with refused(t, "friend"):
        cure(t, "stuck", pip, pip)
    cure(t, "stuck", fox, pip)
    assert (held(pip), pip.helped) == ({}, False)
