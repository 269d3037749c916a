import copy
from contextlib import contextmanager

import pytest

from encounters.rules import rolls
from encounters.rules.dice import Throw
from encounters.rules.state import Refusal

YES, NO = Throw(passed=True), Throw(passed=False)


@contextmanager
def refused(table, words=None):
    before = copy.deepcopy(table)
    with pytest.raises(Refusal, match=words) as caught:
        yield caught
    assert table == before


def held(who):
    return {condition.kind: condition.turns for condition in who.conditions}


def waiting(table, who):
    return [roll.kind for roll in table.waiting(who)]


def answer(table, who, throw):
    return rolls.answer(table, table.waiting(who)[0], throw)


def edge(table, who, **terms):
    return rolls.check(table, who, "keen", 12, Throw(10), **terms).edge
