import copy
from contextlib import contextmanager
from dataclasses import replace

import pytest

from encounters.rules.refusals import Refusal
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.rulebook import HouseRules
from encounters.rules.troubles import helping
from encounters.wording import refusals

YES, NO = Throw(passed=True), Throw(passed=False)


@contextmanager
def refused(table, words=""):
    before = copy.deepcopy(table)
    with pytest.raises(Refusal) as caught:
        yield caught
    assert table == before and words in refusals.refusal(caught.value.why)


def held(who):
    return {condition.kind: condition.turns for condition in who.conditions}


def waiting(table, who):
    return [roll.kind for roll in table.waiting(who)]


def answer(table, who, throw):
    return rolls.answer(table, table.waiting(who)[0], throw)


def edge(table, who, **terms):
    return rolls.check(table, who, "keen", 12, Throw(10), **terms).edge


def cure(table, kind, who, target):
    helping.give_aid(table, helping.Aid("cure", table.rule(kind)), who, target)


def play_by(table, **house_rules):
    table.rulebook = replace(table.rulebook, house=HouseRules(**house_rules))
