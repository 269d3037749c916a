"""A card's panels agree with the card, and what someone holds works as it reads."""

import pytest

from encounters.models import LibraryPower, MadeUpCondition
from encounters.rules.powers import holdings
from encounters.rules.powers.definition import Power
from encounters.rules.table import Character, Holding, Table
from tests.harness import panels
from tests.harness.forms import edit


def panel(evening, name):
    found = panels.panel(evening, f"{name}-{evening['Mira'].key}")
    return " ".join(found.text.split())


def test_the_specks_panel_counts_those_that_hover(evening):
    for _ in range(2):
        evening.do("speck", who="Mira", hold_fast=1)
    assert "Mira is Frightened" in panel(evening, "specks")
    assert "2 specks are still hovering" in panel(evening, "specks")


@pytest.mark.parametrize("usual", [{"lasts": "turns", "turns": "2"}, {"lasts": "scene"}])
def test_a_made_up_condition_lasts_as_long_as_it_is_given_for(evening, usual):
    edit(evening, "/library/conditions/new/", name="Soggy", **usual)
    soggy = MadeUpCondition.objects.get().key
    evening.do("apply", who="Mira", condition=soggy, turns=5)
    assert "5 turns left" in panel(evening, "held") and "Lasts: 5 turns" in panel(evening, "held")
    evening.do("describe", who="Mira", condition=evening["Mira"].conditions[0].key, look="Drippy")
    for longer in ({}, {"until_cured": 1}):
        evening.do("make_up", who="Mira", called="soggy", **longer)
    evening.do("apply", who="Theo", condition=soggy)
    assert "until cured" in panel(evening, "held") and "Drippy" in panel(evening, "held")
    assert "until cured" not in evening.page().one(id="latest").text
    evening.do("long_rest")
    assert (evening["Mira"].kinds, evening["Theo"].kinds) == ((soggy,), ())


def given(evening, **fields):
    edit(evening, "/library/powers/new/", name="Fizz", **fields)
    row = LibraryPower.objects.get()
    evening.do("give", who="Mira", power=row.key)
    return f"/library/powers/{row.pk}/"


def use(evening):
    evening.do("use", who="Mira", has="Fizz", target="Wolf")
    evening.do("next_turn")


def test_a_held_power_that_becomes_an_item_is_used_up(evening):
    edit(evening, given(evening, change="damage", size="3"), shelf="item")
    use(evening)
    assert evening["Mira"].holdings == []
    for _ in range(2):
        evening.do("undo")
    assert [held.count for held in evening["Mira"].holdings] == [1]


def test_a_held_treasure_that_becomes_a_power_has_its_uses(evening):
    page = given(evening, shelf="treasure")
    edit(evening, page, shelf="power", change="damage", size="3", uses="3")
    use(evening)
    assert [(held.is_item, held.left) for held in evening["Mira"].holdings] == [(False, 2)]


def test_a_held_power_that_becomes_a_trap_stays_as_it_was(evening):
    edit(evening, given(evening, change="damage", size="3"), shelf="trap", size="9")
    use(evening)
    assert evening["Wolf"].hp == 34


def test_a_thing_that_was_both_learnt_and_carried_is_held_once():
    fizz = Power("fizz", "Fizz", shelf="item")
    both = [Holding("a", "fizz", fizz), Holding("b", "fizz", fizz, count=3)]
    table = Table([pip := Character("pip", "Pip", True, 9, 9, holdings=both)])
    holdings.follow_the_library(table)
    assert [held.count for held in pip.holdings] == [3]


def test_a_hero_who_tags_along_is_not_asked_for_a_roll(evening):
    assert "Ask for a roll" in panel(evening, "more")
    evening.do("tag_along", who="Mira")
    assert "Ask for a roll" not in panel(evening, "more")
