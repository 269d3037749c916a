"""A hit owes its damage (2.6, 2.8, 2.9)."""

import pytest

from encounters.rules import book
from encounters.rules.kindness import winning
from encounters.rules.rolling import dice, rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import scenes
from encounters.rules.taking_turns import actions, turns
from encounters.rules.troubles import conditions, health
from encounters.rules.who import cast

from .helpers import NO, YES, answer, edge, refused, waiting


def test_2_6_an_attack_uses_the_best_stat_unless_another_is_chosen(t, pip, fen, fox):
    assert actions.attack(t, pip, fox, None, Throw(10)).total == 12
    assert actions.attack(t, fen, fox, "brave", Throw(10)).total == 10


def test_2_8_the_narrators_edge_combines_with_the_rest(t, pip):
    dice.give_edge(t, pip, "advantage")
    assert [edge(t, pip), edge(t, pip)] == ["advantage", None]
    rolls.ask(t, [pip], "keen", 12, edge="disadvantage")
    pip.helped = True
    assert answer(t, pip, Throw(10, edge="advantage")).edge is None


def test_2_9_a_hit_owes_the_attackers_own_die_and_a_miss_owes_none(t, pip, fen, fox):
    pip.damage_die = 4
    actions.attack(t, pip, fox, None, YES)
    actions.attack(t, fen, fox, None, NO)
    for wrong in (Throw(5), YES, Throw(2, inspired=True)):
        with refused(t):
            answer(t, pip, wrong)
    answer(t, pip, Throw(4))
    assert (fox.hp, t.rolls) == (1, [])


def test_2_9_damage_by_hand_settles_only_the_oldest_hit_of_that_pair(t, pip, fen, fox):
    for _ in range(3):
        actions.attack(t, pip, fox, None, YES)
        turns.next_turn(t)
    _oldest, *others = t.rolls
    health.damage(t, fox, 1, by=fen)
    health.damage(t, fen, 1, by=pip)
    health.damage(t, fox, 1, by=pip)
    assert t.rolls == others
    answer(t, pip, Throw(1))
    rolls.withdraw(t, t.rolls[0])
    assert (fox.hp, t.rolls) == (2, [])


def test_the_narrators_switches_work_on_an_owed_die(t, pip, fox):
    conditions.apply(t, pip, "frozen")
    actions.attack(t, fox, pip, None, YES)
    rolls.answer(t, t.rolls[0], Throw(2), fire=True, speck=True)
    assert (pip.hp, pip.conditions, waiting(t, pip)) == (6, [], ["hold_fast"])


def test_5_5_an_owed_die_waits_for_the_d6_which_screens_ask_for_first(t, pip, fox):
    actions.attack(t, fox, pip, None, YES)
    health.damage(t, pip, 8)
    with refused(t, "d6 for new HP"):
        answer(t, fox, Throw(2))
    assert [roll.kind for roll in rolls.answerable(t)] == ["surge", "amount", "hold_fast"]


@pytest.mark.parametrize("attacker", ["pip", "fox"])
@pytest.mark.parametrize(
    "ending",
    [
        lambda t: cast.leave(t, t.get("pip")),
        lambda t: cast.leave(t, t.get("fox")),
        lambda t: health.damage(t, t.get("fox"), 5),
        lambda t: winning.win_over(t, t.get("fox")),
        scenes.end_scene,
    ],
)
def test_2_9_a_hit_lapses_with_either_of_the_two_or_the_scene(t, pip, fox, attacker, ending):
    actions.attack(t, *((pip, fox) if attacker == "pip" else (fox, pip)), None, YES)
    ending(t)
    assert t.rolls == []


def test_owed_dice_are_limited(t, pip, fox):
    for _ in range(book.MAX_WAITING):
        actions.attack(t, pip, fox, None, YES)
        turns.next_turn(t)
    with refused(t, "20 rolls"):
        actions.attack(t, pip, fox, None, YES)
