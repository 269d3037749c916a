"""What waits for an answer besides a roll."""

import pytest

from encounters.rules.taking_turns import turns
from encounters.rules.troubles import conditions, health, helping, specks

from .helpers import cure


def asked(table):
    return [(one.kind, one.who, one.by) for one in table.questions]


@pytest.mark.parametrize("ending", [turns.next_turn, lambda t: cure(t, "stuck", *t.present[::-2])])
def test_fire_asks_once_while_the_turn_and_the_bonds_last(t, pip, ending):
    conditions.apply(t, pip, "stuck")
    conditions.describe(t, pip, pip.conditions[0].key, "gooey")
    for _ in range(2):
        health.damage(t, pip, 1, fire=True)
    assert asked(t) == [("fire", "pip", "")]
    ending(t)
    assert asked(t) == []


def test_bringing_someone_back_asks_for_hope_until_it_is_given(t, pip, fen):
    pip.specks = 3
    helping.give_aid(t, helping.ENCOURAGE, fen, pip)
    specks.give_hope(t, pip)
    assert asked(t) == [("hope", "pip", "fen")]
    specks.give_hope(t, fen)
    assert asked(t) == []


def test_a_look_is_asked_of_heroes_through_their_next_turn(t, pip, fox):
    turns.start(t, t.present)
    for who in (pip, fox):
        conditions.apply(t, who, "stuck")
    for _ in range(3):
        turns.next_turn(t)
    assert (t.current, asked(t)) == ("pip", [("look", "pip", "")])
    turns.next_turn(t)
    assert asked(t) == []
