"""Befriending, friends and companions (9)."""

import pytest

from encounters.rules.kindness import befriending, companions, winning
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import scenes
from encounters.rules.table import Character
from encounters.rules.taking_turns import players, turns
from encounters.rules.troubles import conditions, health
from encounters.rules.who import cast

from .helpers import NO, YES, held, refused


def add(table, name, **marks):
    cast.add_creatures(table, [Character("", name, False, 4, 4, **marks)])
    return table.characters[-1]


def test_9_1_befriend_is_warm_against_12_and_works_on_a_sleeper(t, pip, fen, fox):
    conditions.apply(t, fox, "sleepy")
    assert not befriending.befriend(t, fen, fox, Throw(11)).success
    assert befriending.befriend(t, pip, fox, Throw(10)).success
    assert (fox.hearts, held(fox)) == (1, {"sleepy": 1, "charmed": 10})
    for who, target in ((pip, fox), (fox, pip)):
        with refused(t):
            befriending.befriend(t, who, target, NO)
    scenes.end_scene(t)
    assert fox.hearts == 0


@pytest.mark.parametrize("throw", [YES, NO])
def test_9_1_befriend_takes_the_action_whether_or_not_it_works(t, pip, fox, throw):
    befriending.befriend(t, pip, fox, throw)
    assert pip.spent_action


@pytest.mark.parametrize(("hp", "own", "needs"), [(1, 0, 2), (9, 0, 3), (99, 0, 8), (99, 1, 1)])
def test_9_2_hearts_follow_from_hp_unless_the_sheet_says(fox, hp, own, needs):
    fox.max_hp, fox.hearts_needed = hp, own
    assert befriending.hearts_needed(fox) == needs


def test_9_2_being_won_over_ends_its_conditions_rolls_and_charms(t, pip, fox):
    fox.corrupted = True
    conditions.apply(t, fox, "frozen")
    conditions.apply(t, pip, "charmed", by=fox)
    turns.next_turn(t)
    winning.win_over(t, fox)
    assert (fox.hp, fox.corrupted, held(fox), held(pip), t.rolls) == (5, False, {}, {}, [])
    with refused(t, "already a friend"):
        winning.win_over(t, fox)


def test_9_3_a_friend_finishes_its_turn_and_then_only_a_companion_has_one(t, pip, fen, fox):
    def a_round():
        return [turns.next_turn(t) or t.current for _ in range(3)]

    turns.start(t, [fox, pip, fen])
    winning.win_over(t, fox)
    assert (t.current, a_round()) == ("fox", ["pip", "fen", "pip"])
    companions.give_to(t, fox, fen)
    assert a_round() == ["fox", "fen", "fox"]
    assert players.played(t, ["fen"]) == [fen, fox] and players.played(t, ["pip"]) == [pip]


def test_a_companions_name_gives_no_hidden_creature_away(t, pip, fox):
    lurker = add(t, "Rex", hidden=True)
    companions.give_to(t, fox, pip)
    with refused(t, "already called"):
        companions.rename(t, fox, "pip")
    companions.rename(t, fox, "Rex")
    assert (fox.name, lurker.name) == ("Rex", "Rex 2")


@pytest.mark.parametrize("how", [winning.win_over, lambda t, who: health.damage(t, who, 9)])
def test_9_4_the_last_foe_in_view_makes_a_win_however_it_goes(t, fox, how):
    imp, _ = add(t, "Imp"), add(t, "Lurker", hidden=True)
    add(t, "Mayor", friend=True)
    how(t, imp)
    assert not winning.has_won(t)
    how(t, fox)
    assert winning.has_won(t)


def test_9_4_a_foe_that_only_leaves_is_no_win(t, pip, fox):
    befriending.befriend(t, pip, fox, YES)
    health.damage(t, fox, 5)
    imp = add(t, "Imp")
    assert not winning.has_won(t)
    cast.leave(t, imp)
    assert not winning.has_won(t)
