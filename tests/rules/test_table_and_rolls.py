"""Sections 1 and 2 of docs/rules.md."""

import pytest

from encounters.rules.events import for_children
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import scenes
from encounters.rules.table import Character
from encounters.rules.taking_turns import actions, corrections, turns
from encounters.rules.troubles import conditions, health, helping, specks
from encounters.rules.who import cast, eligibility

from .helpers import NO, YES, answer, cure, edge, held, play_by, refused, waiting


def test_1_1_conditions_pile_up_and_end_apart(t, pip):
    for kind in ("stuck", "frozen", "blinded"):
        conditions.apply(t, pip, kind)
    conditions.end(t, pip, "frozen")
    assert held(pip) == {"stuck": None, "blinded": 2}


@pytest.mark.parametrize(("number", "value"), [("might", -6), ("warm", 11), ("hope", 10)])
def test_1_2_numbers_stay_in_range(t, pip, number, value):
    with refused(t):
        corrections.correct(t, pip, number, value)


def test_1_2_hope_stops_at_nine(t, pip):
    for _ in range(8):
        specks.give_hope(t, pip)
    with refused(t, "9"):
        specks.give_hope(t, pip)


def test_1_3_going_out_ends_conditions_rolls_and_charms(t, pip, fox):
    conditions.apply(t, fox, "frozen", turns=5)
    conditions.apply(t, pip, "charmed", by=fox)
    turns.next_turn(t)
    health.damage(t, fox, 99)
    assert (fox.hp, held(fox), t.rolls, held(pip), eligibility.can(t, fox)) == (0, {}, [], {}, [])


@pytest.mark.parametrize(
    "move",
    [
        lambda t, pip, fox: health.damage(t, fox, 1),
        lambda t, pip, fox: conditions.apply(t, fox, "stuck"),
        lambda t, pip, fox: actions.attack(t, pip, fox, "might", YES),
        lambda t, pip, fox: helping.give_aid(t, helping.HELP, pip, fox),
        lambda t, pip, fox: helping.give_aid(t, helping.HELP, fox, pip),
        lambda t, pip, fox: rolls.check(t, fox, "keen", 12, YES),
        lambda t, pip, fox: rolls.check(t, pip, "keen", 12, YES, against=fox),
        lambda t, pip, fox: corrections.correct(t, fox, "hp", 3),
    ],
)
@pytest.mark.parametrize("absent", [lambda t, fox: health.damage(t, fox, 5), cast.leave])
def test_1_3_and_1_4_other_moves_naming_the_out_or_away_are_refused(t, pip, fox, move, absent):
    absent(t, fox)
    with refused(t):
        move(t, pip, fox)


def test_1_3_creatures_have_no_specks_or_hope(t, fox):
    for move in (specks.give_speck, specks.lift_speck, specks.give_hope, specks.spend_hope):
        with refused(t, "Creatures"):
            move(t, fox)


def test_1_4_leaving_ends_the_scene_for_one(t, pip, fen):
    for kind in ("stuck", "frozen", "inspired"):
        conditions.apply(t, pip, kind)
    conditions.apply(t, fen, "charmed", by=pip)
    health.damage(t, pip, 8)
    cast.leave(t, pip)
    assert (held(pip), held(fen)) == ({"stuck": None}, {})
    with refused(t, "away"):
        answer(t, pip, Throw(3))
    scenes.long_rest(t)
    assert (pip.hp, waiting(t, pip)) == (0, ["surge", "hold_fast"])


def test_1_4_the_last_hero_stays_and_only_the_away_join(t, pip, fen):
    cast.leave(t, fen)
    with refused(t, "last hero"):
        cast.leave(t, pip)
    with refused(t, "already here"):
        cast.join(t, pip)


def test_2_1_a_roll_adds_its_stat(t, pip):
    assert rolls.check(t, pip, "warm", 12, Throw(7)).total == 9


@pytest.mark.parametrize(
    ("die", "dc", "success"), [(10, 12, True), (9, 12, False), (1, 3, True), (20, 23, False)]
)
def test_2_2_ties_succeed_and_no_face_is_special(t, pip, die, dc, success):
    assert rolls.check(t, pip, "warm", dc, Throw(die)).success is success


@pytest.mark.parametrize(("blind", "total"), [("", 4), ("pip", 4), ("fox", 17), ("pip fox", 4)])
def test_2_2_the_app_keeps_the_right_die(t, pip, fox, blind, total):
    for key in blind.split():
        conditions.apply(t, t.get(key), "blinded")
    faces = iter([17, 4] if blind == "pip" else [4, 17])
    assert actions.attack(t, pip, fox, "might", Throw(roller=lambda _: next(faces))).total == total


def test_2_2_two_advantages_and_one_disadvantage_cancel(t, pip, fen, fox):
    conditions.apply(t, pip, "blinded")
    conditions.apply(t, fox, "blinded")
    helping.give_aid(t, helping.HELP, fen, pip)
    assert actions.attack(t, pip, fox, "might", YES).edge is None


def test_2_3_inspired_is_spent_on_a_miss_and_never_on_a_d6(t, pip):
    conditions.apply(t, pip, "inspired")
    health.damage(t, pip, 8)
    with refused(t):
        answer(t, pip, Throw(3, inspired=True))
    answer(t, pip, Throw(3))
    outcome = answer(t, pip, Throw(1, inspired=True))
    assert (outcome.total, outcome.success, held(pip)) == (5, False, {})


def test_2_4_help_goes_to_the_next_d20_only(t, pip, fen, fox):
    helping.give_aid(t, helping.HELP, fen, pip)
    with refused(t, "doesn't need"):
        helping.give_aid(t, helping.HELP, fox, pip)
    health.damage(t, pip, 8)
    answer(t, pip, Throw(3))
    assert (answer(t, pip, YES).edge, edge(t, pip)) == ("advantage", None)


def test_2_4_and_7_3_help_can_inspire_instead(t, pip, fen):
    play_by(t, help_inspires=True)
    helping.give_aid(t, helping.HELP, fen, pip)
    assert (held(pip), edge(t, pip)) == ({"inspired": None}, None)


def test_2_5_rolls_wait_through_turns_and_sleep_in_any_order(t, pip):
    health.damage(t, pip, 8)
    turns.next_turn(t)
    conditions.apply(t, pip, "sleepy")
    rolls.answer(t, t.rolls[1], NO)
    assert (pip.specks, waiting(t, pip)) == (1, ["surge"])


def test_2_5_a_roll_goes_with_its_condition(t, pip, fen):
    conditions.apply(t, pip, "frozen")
    turns.next_turn(t)
    cure(t, "frozen", fen, pip)
    assert t.rolls == []


def test_2_6_an_attack_is_an_action_and_a_check_is_free(t, pip, fen, fox):
    turns.start(t, t.present)
    assert actions.attack(t, pip, fox, "might", Throw(12)).success
    assert (fox.hp, eligibility.can(t, pip)) == (5, ["move", "quick"])
    assert rolls.check(t, fen, "keen", 5, Throw(5)).success
    with refused(t, "turn"):
        actions.attack(t, fen, fox, "might", YES)


def test_2_7_asked_checks_are_for_heroes_and_only_they_can_be_withdrawn(t, pip, fen, fox):
    with refused(t):
        rolls.ask(t, [fox], "keen", 12)
    conditions.apply(t, pip, "charmed", by=fox)
    rolls.ask(t, [pip, fen], "keen", 9, skill="sense", against=fox)
    assert (answer(t, pip, YES).edge, answer(t, fen, Throw(9)).success) == ("disadvantage", True)
    specks.give_speck(t, pip, hold_fast=True)
    with refused(t):
        rolls.withdraw(t, t.rolls[0])


def names_after_adding(table, *creatures):
    cast.add_creatures(table, list(creatures))
    return [one.name for one in table.creatures]


def test_labels_stay_unique_and_never_change(t, fox):
    wolf = Character("", "Wolf", False, 5, 5)
    assert names_after_adding(t, wolf, wolf, wolf) == ["Fox", "Wolf 1", "Wolf 2", "Wolf 3"]
    cast.leave(t, t.creatures[2])
    assert names_after_adding(t, wolf, fox) == ["Fox", "Wolf 1", "Wolf 3", "Wolf 4", "Fox 2"]
    scenes.end_scene(t)
    assert names_after_adding(t, wolf) == ["Wolf"]


def test_hidden_twins_leave_no_gap_in_the_numbers(t):
    seen, hidden = (
        Character("", "Wolf", False, 5, 5),
        Character("", "Wolf", False, 5, 5, hidden=True),
    )
    cast.add_creatures(t, [hidden, seen, seen])
    assert [one.name for one in t.creatures if not one.hidden] == ["Fox", "Wolf 1", "Wolf 2"]


def test_creatures_come_into_view_in_the_order_of_their_labels(t):
    hidden = Character("", "Wolf", False, 5, 5, hidden=True)
    cast.add_creatures(t, [hidden, hidden])
    cast.add_creatures(t, [Character("", "Wolf", False, 5, 5)])
    cast.set_mark(t, t.creatures[1], "hidden", on=False)
    assert [event.who.name for event in for_children(t.events)] == ["Wolf", "Wolf 2"]


@pytest.mark.parametrize("seen", ["Room 101", "Room"])
def test_a_number_that_was_typed_is_never_swapped_or_counted_on_from(t, seen):
    cast.add_creatures(t, [Character("", "Room 12", False, 5, 5, hidden=True)])
    names = names_after_adding(t, Character("", seen, False, 5, 5))
    assert names == ["Fox", "Room 12", seen] and t.events[-1].who.name == seen


def test_reinforcements_keep_the_notes_of_the_encounter_under_way(t, fox):
    for title, notes in (("Mill", "The wheel creaks"), ("More", ""), ("Boss", "Roar")):
        cast.start_prepared(t, title, notes, [fox])
    assert (t.title, t.notes) == ("Mill", "Roar\n\nThe wheel creaks")


def test_a_longest_name_still_gets_a_label_that_fits(t):
    wide = Character("", "W" * 40, False, 5, 5)
    cast.add_creatures(t, [wide])
    names = names_after_adding(t, wide, wide)
    assert len(set(names)) == 4 and max(map(len, names)) == 40


def test_fifty_creatures_is_the_limit(t, fox):
    cast.add_creatures(t, [fox] * 49)
    with refused(t, "50"):
        cast.add_creatures(t, [fox])
