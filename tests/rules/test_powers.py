"""Powers, items and traps (8)."""

from dataclasses import replace

import pytest

from encounters.rules import book, soundness
from encounters.rules.powers import holdings, using
from encounters.rules.powers.book_powers import POWERS, SPELLS, THINGS, TRAPS
from encounters.rules.powers.definition import Power
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import scenes
from encounters.rules.taking_turns import turns
from encounters.rules.troubles import conditions, health
from encounters.rules.troubles.book_conditions import BOOK
from encounters.rules.who import cast, eligibility
from encounters.rules.who.styles import STYLES
from encounters.wording.events import told
from encounters.wording.powers import read_back

from .helpers import NO, YES, answer, held, refused, waiting

ZAP = Power("zap", "Zap")
HURT = {"change": "damage", "amount": 2}


def teach(table, who, **fields):
    holdings.give(table, who, replace(ZAP, **fields))
    return who.holdings[-1].key


def use(table, who, targets, throw=using.NO_ROLL, **fields):
    return using.use(table, who, teach(table, who, **fields), targets, throw)


def test_8_1_we_ship_each_of_the_books_spells_with_its_condition(t):
    causes = {(cause, rule.id) for rule in BOOK.applicable for cause in rule.words.causes}
    spells = {(power.name.split(" (")[0], power.condition) for power in SPELLS}
    assert spells <= causes and (len(spells), len(dict(spells))) == (18, 17)
    assert (POWERS["radiant_glow"].resist, POWERS["radiant_glow"].dc) == ("keen", 12)
    assert len(THINGS + TRAPS) >= 12
    assert [one.id for one in POWERS.values() if not soundness.power_is_sound(t, one)] == []


def test_a_style_is_best_at_what_its_powers_roll():
    for style in STYLES.values():
        assert sum(style.bonuses) == 5
        assert {style.stats[power.attack] for power in style.known if power.attack} <= {3}


@pytest.mark.parametrize(
    ("fields", "targets"),
    [
        ({}, []),
        ({}, ["fen", "fox"]),
        ({"reach": "self"}, ["fen"]),
        ({"attack": "keen"}, ["pip"]),
        ({"attack": "keen", "reach": "several"}, ["fen", "fox"]),
    ],
)
def test_8_2_a_power_reaches_only_whom_it_says(t, pip, fields, targets):
    key = teach(t, pip, **fields)
    with refused(t):
        using.use(t, pip, key, [t.get(one) for one in targets], YES)


def test_8_3_a_miss_still_spends_the_turn_and_a_use(t, pip, fox):
    use(t, pip, [fox], NO, attack="keen", takes="quick", uses=1, **HURT)
    assert (fox.hp, eligibility.can(t, pip), pip.holdings[0].left) == (5, ["move", "action"], 0)
    turns.next_turn(t)
    with refused(t, "after a rest"):
        using.use(t, pip, pip.holdings[0].key, [fox], YES)


def test_8_3_a_charmer_is_safe_only_from_harm(t, pip, fox):
    conditions.apply(t, pip, "charmed", by=fox)
    harmful = teach(t, pip, id="ouch", **HURT)
    with refused(t, "takes Fox for a friend"):
        using.use(t, pip, harmful, [fox])
    use(t, pip, [fox], condition="stuck")
    assert held(fox) == {"stuck": None}


def test_8_4_one_die_serves_all_and_each_target_resists_alone(t, pip, fen, fox):
    use(t, pip, [fen, fox], reach="several", resist="keen", change="damage", die=4)
    assert (waiting(t, pip), waiting(t, fox)) == (["amount"], [])
    answer(t, pip, Throw(3))
    answer(t, fen, YES)
    answer(t, fox, NO)
    assert (fen.hp, fox.hp, t.rolls) == (10, 2, [])


def test_8_4_a_die_lapses_with_its_last_target(t, pip, fen, fox):
    use(t, pip, [fen, fox], reach="several", change="damage", die=4)
    cast.leave(t, fen)
    assert t.rolls[0].effect.targets == ("fox",)
    health.damage(t, fox, 5)
    assert t.rolls == []


def test_8_4_a_powers_attack_is_bent_like_any_and_breaks_its_users_charm(t, pip, fox):
    conditions.apply(t, fox, "blinded")
    conditions.apply(t, fox, "charmed", by=pip)
    assert use(t, pip, [fox], NO, attack="keen").edge == "advantage"
    assert (held(fox), t.rolls) == ({"blinded": 2}, [])


def test_8_5_effects_land_in_order(t, pip, fen):
    conditions.apply(t, fen, "stuck")
    conditions.apply(t, fen, "sleepy")
    t.events.clear()
    use(t, pip, [fen], cures=("stuck", "frozen"), condition="sleepy", speck="leave", **HURT)
    assert told(t.events[2:]) == (
        "Fen is no longer Stuck. Fen takes 2 damage from Pip. The bump wakes Fen up. "
        "Fen is Sleepy. The hit leaves a Shadow Speck hovering over Fen."
    )


@pytest.mark.parametrize("hearts", [0, 1])
def test_8_5_what_has_nothing_to_do_is_passed_over(t, pip, fox, hearts):
    fox.hp, fox.hearts = 2, hearts
    use(t, pip, [pip, fox], reach="several", condition="charmed", speck="lift", **HURT)
    assert (pip.hp, fox.hp, held(pip), held(fox)) == (6, hearts, {}, {})


def test_8_5_only_the_step_that_would_land_is_refused_while_a_d6_waits(t, pip, fen, fox):
    health.damage(t, fen, 10)
    aimed = teach(t, fox, attack="might", **HURT)
    with refused(t, "d6 for new HP"):
        using.use(t, fox, aimed, [fen], YES)
    using.use(t, fox, aimed, [fen], NO)
    use(t, pip, [fen], resist="keen", **HURT)
    (resist,) = t.waiting(fen, "resist")
    with refused(t, "d6 for new HP"):
        rolls.answer(t, resist, NO)
    rolls.answer(t, resist, YES)


@pytest.mark.parametrize(("refill", "after_short"), [("short", 2), ("long", 1)])
def test_8_6_rests_refill_uses(t, pip, refill, after_short):
    use(t, pip, [pip], uses=2, refill=refill)
    scenes.end_scene(t)
    left = [pip.holdings[0].left]
    for rest in (scenes.short_rest, scenes.long_rest):
        rest(t)
        left.append(pip.holdings[0].left)
    assert left == [1, after_short, 2]


def test_8_6_an_item_is_used_up_and_a_treasure_is_kept(t, pip, fen):
    use(t, pip, [pip], shelf="item", condition="inspired")
    use(t, fen, [fen], shelf="item")
    assert ([one.left for one in pip.holdings], [one.left for one in fen.holdings]) == ([], [1])


def test_8_6_heroes_hand_over_items_one_at_a_time_whatever_holds_them(t, pip, fen, fox):
    holdings.give(t, pip, POWERS["honey_cake"], count=2)
    cake, spell = pip.holdings[0].key, teach(t, pip)
    turns.start(t, [fox, fen, pip])
    conditions.apply(t, pip, "sleepy")
    for key, to in ((spell, fen), (cake, fox), (cake, pip)):
        with refused(t):
            holdings.hand_over(t, pip, key, to)
    for _ in range(2):
        holdings.hand_over(t, pip, cake, fen)
    assert ([one.kind for one in pip.holdings], fen.holdings[0].count) == (["zap"], 2)


def test_a_backpack_has_its_limits(t, pip):
    holdings.give(t, pip, POWERS["gem"], count=book.MAX_COUNT)
    with refused(t, "can carry 99"):
        holdings.give(t, pip, POWERS["gem"])
    for number in range(book.MAX_HOLDINGS - 1):
        teach(t, pip, id=str(number))
    with refused(t, "room for 24"):
        teach(t, pip)


def test_8_7_a_trap_takes_its_die_in_the_same_move_and_has_no_attack(t, pip, fen):
    for power, throw in ((POWERS["pine_cones"], Throw()), (POWERS["vine_whip"], Throw(3))):
        with refused(t):
            using.spring(t, power, [pip], throw)
    using.spring(t, POWERS["pine_cones"], [pip, fen], Throw(3))
    answer(t, pip, NO)
    scenes.end_scene(t)
    assert (pip.hp, fen.hp, t.rolls) == (5, 10, [])


def test_8_7_a_trick_is_free_and_has_no_roll(t, pip, fox):
    holdings.give(t, fox, POWERS["ice_breath"])
    turns.start(t, t.present)
    using.play_trick(t, fox, fox.holdings[0].key, pip)
    assert (held(pip), pip.hp, fox.holdings[0].left, t.rolls) == ({"frozen": 2}, 8, 1, [])


def test_any_condition_can_be_given_with_a_roll_to_resist(t, pip, fen, fox):
    for hero, throw in ((pip, YES), (fen, NO)):
        charmed, resist = t.rule("charmed"), using.Resist("keen", 9)
        using.threaten(t, hero, charmed, resist, turns=3, by=fox, cause="a wink")
        answer(t, hero, throw)
    (charm,) = fen.conditions
    assert (held(pip), charm.turns, charm.charmer, charm.cause) == ({}, 3, "fox", "a wink")


def test_a_power_is_read_back():
    assert read_back(POWERS["natures_wrath"]) == (
        "An Action, on several targets. They resist with Swift, DC 12. It deals d8 damage. "
        "It leaves them Stuck. 1 use a rest."
    )
