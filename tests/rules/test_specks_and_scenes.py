"""Sections 5 to 7 of docs/rules.md."""

import copy
import re
from pathlib import Path

import pytest

from encounters.rules import soundness
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import scenes
from encounters.rules.taking_turns import actions, corrections, turns
from encounters.rules.troubles import conditions, health, helping, specks
from encounters.rules.who import eligibility, sheets
from encounters.wording import reference

from .helpers import NO, YES, answer, held, play_by, refused, waiting


def test_5_1_only_the_third_speck_costs_anything(t, pip):
    seen = []
    for _ in range(3):
        specks.give_speck(t, pip)
        seen.append((pip.mood, len(eligibility.can(t, pip))))
    assert seen == [("shaken", 3), ("frightened", 3), ("overwhelmed", 1)]


@pytest.mark.parametrize(("die", "left"), [(10, 0), (9, 1)])
def test_5_2_zero_hp(t, pip, die, left):
    health.damage(t, pip, 50)
    answer(t, pip, Throw(4))
    answer(t, pip, Throw(die))
    assert (pip.hp, pip.specks) == (4, left)


def test_5_3_a_corrupted_hit_leaves_a_speck_only_when_asked(t, pip, fox):
    fox.corrupted = True
    health.damage(t, pip, 1, by=fox)
    assert t.rolls == []
    health.damage(t, pip, 1, by=fox, speck=True)
    assert (pip.specks, specks.hovering(t, pip)) == (0, 1)


def test_5_4_a_direct_third_speck_drops_the_hovering_ones(t, pip):
    pip.specks = 2
    health.damage(t, pip, 8, speck=True)
    specks.give_speck(t, pip)
    assert waiting(t, pip) == ["surge"]
    with refused(t):
        specks.give_speck(t, pip, hold_fast=True)


def test_5_5_the_refusal_offers_the_d6(t, pip):
    health.damage(t, pip, 999)
    for move in (health.damage, health.heal):
        with refused(t, "d6") as caught:
            move(t, pip, 1)
        assert caught.value.why.roll == t.rolls[0].key
    with refused(t):
        answer(t, pip, YES)


def test_5_5_healing_is_capped_and_lifts_no_speck(t, pip):
    pip.specks = 1
    health.heal(t, pip, 999)
    assert (pip.hp, pip.specks) == (9, 1)
    with refused(t):
        health.heal(t, pip, 1000)


def test_5_6_each_way_lifts_one(t, pip, fen):
    pip.specks = 3
    actions.courage(t, pip, Throw(10))
    helping.give_aid(t, helping.ENCOURAGE, fen, pip, how="joke")
    assert pip.specks == 1
    conditions.apply(t, pip, "sleepy")
    specks.spend_hope(t, pip)
    assert (pip.specks, pip.hope) == (0, 0)


def test_5_7_nothing_is_wasted_on_a_hovering_speck(t, pip, fen):
    specks.give_speck(t, pip, hold_fast=True)
    with refused(t):
        specks.spend_hope(t, pip)
    with refused(t):
        helping.give_aid(t, helping.ENCOURAGE, fen, pip)


def test_5_7_courage_needs_and_spends_the_action(t, pip, fen):
    eligibility.spend(fen, "action")
    pip.specks = fen.specks = 3
    assert specks.all_overwhelmed(t)
    with refused(t):
        actions.courage(t, fen, YES)
    actions.courage(t, pip, NO)
    specks.spend_hope(t, pip)
    assert eligibility.can(t, pip) == ["move"]


@pytest.mark.parametrize(("heals_all", "hp"), [(False, 6), (True, 9)])
def test_6_1_and_7_3_a_short_rest(t, pip, heals_all, hp):
    play_by(t, short_rest_heals_all=heals_all)
    pip.hp, pip.specks = 1, 2
    scenes.short_rest(t)
    assert (pip.hp, pip.specks) == (hp, 1)


def test_6_2_a_short_rest_waits_for_fears_and_a_long_one_clears_them(t, pip):
    health.damage(t, pip, 8)
    with refused(t):
        scenes.short_rest(t)
    scenes.long_rest(t)
    assert (pip.hp, t.rolls) == (9, [])


def test_6_2_an_endure_does_not_hold_up_a_rest(t, pip):
    conditions.apply(t, pip, "frozen")
    turns.next_turn(t)
    scenes.short_rest(t)
    assert t.rolls == []


def test_6_3_what_outlasts_a_scene(t, pip, fen, fox):
    turns.start(t, t.present)
    for kind in ("stuck", "sleepy", "frozen", "blinded", "inspired"):
        conditions.apply(t, pip, kind)
    conditions.apply(t, fen, "blinded", turns="open")
    conditions.apply(t, fen, "charmed", turns="open")
    specks.give_speck(t, fen, hold_fast=True)
    scenes.end_scene(t)
    assert (held(pip), held(fen), waiting(t, fen)) == (
        {"stuck": None},
        {"blinded": None},
        ["hold_fast"],
    )
    assert fox.away and not t.in_encounter


def test_6_3_a_freed_creature_can_stay_and_rest(t, fox):
    fox.corrupted = True
    health.damage(t, fox, 5)
    scenes.end_scene(t, keep=["fox"])
    assert (fox.away, fox.friend, fox.companion, fox.corrupted) == (False, True, True, False)
    assert fox.hp == 3
    scenes.short_rest(t)
    assert fox.hp == 5


def test_7_1_a_correction_triggers_nothing(t, pip):
    conditions.apply(t, pip, "sleepy")
    corrections.correct(t, pip, "hp", 1)
    with refused(t):
        corrections.correct(t, pip, "hp", 0)
    assert held(pip) == {"sleepy": 1}


def test_7_1_corrections_keep_the_table_sound(t, pip):
    health.damage(t, pip, 8)
    corrections.correct(t, pip, "hp", 7)
    corrections.correct(t, pip, "specks", 3)
    corrections.correct(t, pip, "max_hp", 4)
    assert (pip.hp, pip.mood, t.rolls, list(soundness.faults(t))) == (4, "overwhelmed", [], [])


def test_7_2_a_rewind_keeps_a_sheet_edited_since(t, pip):
    snapshot = copy.deepcopy(t)
    corrections.correct(t, pip, "dodge", 15)
    corrections.correct(t, pip, "might", 3)
    moved = sheets.sheet_changes(snapshot, t)
    pip.might, pip.max_hp = 5, 6
    back = sheets.rewind(t, snapshot, moved).get("pip")
    assert (back.dodge, back.might, back.hp) == (10, 5, 6)


@pytest.mark.parametrize(("hp", "maxima", "left"), [(9, [1, 15], 15), (9, [16], 16), (8, [16], 8)])
def test_an_unhurt_hero_stays_unhurt_when_their_sheet_changes(t, pip, hp, maxima, left):
    pip.hp, before = hp, copy.deepcopy(t)
    before.get("pip").hp = hp
    for max_hp in maxima:
        sheets.follow(t, {"pip": {"max_hp": max_hp}, "fen": {}})
    assert pip.hp == sheets.rewind(t, before, {}).get("pip").hp == left


def test_7_3_the_house_dc_is_for_specks_not_charms(t, pip, fen):
    play_by(t, speck_dc=8)
    specks.give_speck(t, pip, hold_fast=True)
    conditions.apply(t, pip, "charmed")
    helping.give_aid(t, helping.Aid("remind"), fen, pip)
    assert [answer(t, pip, Throw(6)).success for _ in range(2)] == [True, False]
    pip.specks = 3
    assert actions.courage(t, pip, Throw(6)).success


def test_every_numbered_rule_has_a_test():
    sources = "".join(path.read_text() for path in Path(__file__).parents[1].rglob("test_*.py"))
    tested = set(re.findall(r"(?:def test|_and)_(\d+)_(\d)(?=_)", sources))
    numbers = [number for section in reference.sections() for number, _ in section.rules]
    assert len(numbers) == 69
    assert [number for number in numbers if tuple(number.split(".")) not in tested] == []
