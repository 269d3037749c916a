"""Play its turn."""

import random
from collections import Counter

import pytest

from encounters.rules import soundness
from encounters.rules.events import Kind, for_children
from encounters.rules.powers import holdings
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import autoplay, turns
from encounters.rules.troubles import conditions
from encounters.rules.who import tagging

from .helpers import refused


def table_with(*powers, **marks):
    heroes = [Character(name, name, True, 900, 900) for name in ("Pip", "Fen", "Ash")]
    foe = Character("foe", "Foe", False, 9, 9, **marks)
    foe.holdings = holdings.learnt(POWERS[id] for id in powers)
    table = Table([foe, *heroes])
    turns.start(table, table.present)
    return table


def play(table, rounds=1, seed=1):
    """The creature's events, with the heroes doing nothing but their rolls."""
    dice, events = random.Random(seed), []
    for _ in range(rounds):
        table.events = []
        autoplay.play_its_turn(table, lambda sides: dice.randint(1, sides))
        assert table.current != "foe" and not table.waiting(table.get("foe"))
        assert not list(soundness.faults(table))
        events += table.events
        while table.rolls:
            rolls.answer(table, table.rolls[0], Throw(1))
        while table.current != "foe":
            turns.next_turn(table)
    return events


def aimed_at(events):
    return Counter(event.who.name for event in events if event.kind in (Kind.HIT, Kind.MISS))


@pytest.mark.parametrize("seed", range(5))
def test_it_shares_its_attention_fairly_and_rolls_its_own_damage(seed):
    events = play(table_with(), 9, seed)
    assert aimed_at(events) == {"Pip": 3, "Fen": 3, "Ash": 3}
    kinds = Counter(event.kind for event in events)
    assert kinds[Kind.HIT] == kinds[Kind.DAMAGE] > 0


def test_it_goes_through_its_sheet_and_heroes_roll_their_own_resistance():
    table = table_with("ice_breath", "lonely_howl")
    autoplay.play_its_turn(table, lambda sides: 3)
    assert [roll.kind for roll in table.rolls] == ["resist"] * 3
    events = play(table_with("ice_breath", "lonely_howl"), 4)
    assert [event.power.id for event in events if event.kind is Kind.USED] == [
        *("ice_breath", "lonely_howl")
    ]
    assert aimed_at(events).total() == 2


def test_it_never_leaves_a_speck_unasked():
    table = table_with("rub_out", corrupted=True)
    assert Kind.USED not in [event.kind for event in play(table, 6)]
    assert not any(hero.specks for hero in table.heroes)


def test_it_leaves_its_charmer_and_whoever_tags_along_alone():
    table = table_with()
    foe, pip, fen, ash = table.present
    tagging.tag_along(table, pip)
    conditions.apply(table, foe, "charmed", by=fen)
    assert set(aimed_at(play(table, 4))) == {"Ash"}
    conditions.apply(table, foe, "charmed", by=ash)
    assert Kind.DITHERS in [event.kind for event in play(table)]


def test_a_hidden_one_stays_a_secret_and_a_heros_turn_is_their_own():
    table = table_with("spores", hidden=True)
    assert [event.kind for event in for_children(play(table))] == [Kind.TURN]
    turns.next_turn(table)
    with refused(table, "for creatures"):
        autoplay.play_its_turn(table, lambda sides: 1)


def test_it_is_one_tap_whatever_it_holds_and_whatever_holds_it():
    for seed, power in enumerate(POWERS):
        table = table_with(power)
        conditions.apply(table, table.get("foe"), ("stuck", "sleepy", "frozen")[seed % 3])
        assert play(table, 3, seed)
