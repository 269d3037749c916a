"""Whom a player may aim at (7.4)."""

from dataclasses import replace

import pytest

from encounters.rules.powers import using
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.powers.definition import Power
from encounters.rules.rulebook import rule_for
from encounters.rules.table import Character
from encounters.rules.taking_turns import players
from encounters.rules.troubles.made_up import MadeUp

EVERYONE, NOT_FRIENDS, FOES = ["Pip", "Fen", "Fox", "Bun"], ["Pip", "Fox"], ["Fox"]
PLAIN = Power("plain", "Plain")


@pytest.fixture
def bun(t):
    """Pip's companion."""
    t.characters.append(
        Character("bun", "Bun", False, 4, 4, friend=True, companion=True, player="pip")
    )
    return t.characters[-1]


def allowed(table, who, power):
    return [one.name for one in table.present if not players.why_not_aim(table, who, power, one)]


@pytest.mark.parametrize(
    ("power", "targets"),
    [
        (replace(PLAIN, attack="might"), FOES),
        (POWERS["pepper_pop"], FOES),
        (replace(PLAIN, speck="leave"), FOES),
        (POWERS["rub_out"], FOES),
        (POWERS["dream_puff"], NOT_FRIENDS),
        (POWERS["radiant_glow"], NOT_FRIENDS),
        (POWERS["petal_dance"], NOT_FRIENDS),
        (POWERS["tickle_feather"], NOT_FRIENDS),
        (POWERS["shrinking_fizz"], NOT_FRIENDS),
        (replace(POWERS["honey_cake"], condition="stuck"), NOT_FRIENDS),
        (POWERS["moth_cloak"], EVERYONE),
        (POWERS["friend_spark"], EVERYONE),
        (POWERS["morning_dew"], EVERYONE),
    ],
)
def test_7_4_what_hurts_is_for_foes_and_what_hinders_for_oneself_too(t, pip, bun, power, targets):
    assert allowed(t, pip, power) == allowed(t, bun, power) == targets


@pytest.mark.parametrize(
    ("effect", "targets"),
    [
        ({}, EVERYONE),
        ({"attacks": "advantage", "checks": "advantage", "attacked": "disadvantage"}, EVERYONE),
        ({"blocks": ("move",)}, NOT_FRIENDS),
        ({"attacks": "disadvantage"}, NOT_FRIENDS),
        ({"checks": "disadvantage", "attacks": "advantage"}, NOT_FRIENDS),
        ({"attacked": "advantage"}, NOT_FRIENDS),
    ],
)
def test_7_4_a_made_up_condition_hinders_by_what_it_does(t, pip, bun, effect, targets):
    rule = rule_for(MadeUp("soggy", "Soggy", **effect))
    assert allowed(t, pip, using.with_condition(PLAIN, rule)) == targets
