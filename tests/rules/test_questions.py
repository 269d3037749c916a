"""What waits for an answer besides a roll."""

import pytest

from encounters.rules import (
    actions,
    book,
    cast,
    conditions,
    friends,
    health,
    questions,
    scenes,
    specks,
    turns,
)

from .helpers import YES, cure, refused


def asked(table):
    return [(one.kind, one.who, one.by) for one in table.questions]


def test_a_hit_waits_through_turns_for_damage_from_its_attacker(t, pip, fen, fox):
    for _ in range(2):
        actions.attack(t, pip, fox, "might", YES)
        turns.next_turn(t)
    health.damage(t, fox, 1, by=fen)
    health.damage(t, fox, 1, by=pip)
    assert asked(t) == [("damage", "fox", "pip")]
    questions.waive(t, key := t.questions[0].key)
    with refused(t, "already been answered"):
        questions.waive(t, key)


@pytest.mark.parametrize(
    "ending",
    [
        lambda t: cast.leave(t, t.get("pip")),
        lambda t: cast.leave(t, t.get("fox")),
        lambda t: health.damage(t, t.get("fox"), 5),
        scenes.end_scene,
    ],
)
def test_a_hit_lapses_with_either_of_the_two_or_the_scene(t, pip, fox, ending):
    actions.attack(t, pip, fox, "might", YES)
    ending(t)
    assert asked(t) == []


def test_hits_that_wait_are_limited(t, pip, fox):
    for _ in range(book.MAX_WAITING):
        actions.attack(t, pip, fox, "might", YES)
        turns.next_turn(t)
    with refused(t, "20 hits"):
        actions.attack(t, pip, fox, "might", YES)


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
    friends.give_aid(t, friends.ENCOURAGE, fen, pip)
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
