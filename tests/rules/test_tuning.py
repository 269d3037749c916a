"""Our powers, on fewer fights than docs/developers/tuning.md, and whom each suits."""

import pytest

from encounters.art import sprites
from encounters.rules.growing.suited import SUITED
from encounters.rules.powers.book_powers import POWERS, SPELLS
from encounters.rules.powers.gift_powers import GIFT_POWERS
from encounters.rules.who.styles import STYLES
from tests.tools import tuning

FIGHTS = 100
LEAST, MOST = 0.5, 3.5
NOISE = 1.3  # as a factor, on so few fights


@pytest.mark.thorough
def test_each_power_is_worth_its_part_of_a_turn_somewhere_and_none_is_worth_a_fight():
    columns = [tuning.worths(tuning.TUNED, scene, FIGHTS) for scene in tuning.SCENES.values()]
    least = {"action": 0.9, "quick": LEAST / NOISE}
    outliers = {
        power.name: worths
        for power, *worths in zip(tuning.TUNED, *columns, strict=True)
        if not least[power.takes] <= max(worths) <= MOST * NOISE
    }
    assert outliers == {}


@pytest.mark.parametrize("power", tuning.sleep_powers(), ids=lambda power: power.id)
def test_no_power_keeps_a_lone_creature_asleep(power):
    assert 0 < tuning.turns_slept(power, 20) <= 0.2


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_13_2_a_style_has_ten_new_powers_to_grow_into_and_is_good_at_their_rolls(style):
    suited = {POWERS[id] for id in SUITED[style.id]}
    assert len(suited) >= 10 and suited.isdisjoint(style.known)
    assert all(style.stats[power.attack] >= 2 for power in suited if power.attack)
    assert sum(not power.harms for power in suited) >= 4, "Some parties only Befriend."


def test_every_spell_can_be_had_and_ours_are_marked_and_have_their_own_pictures():
    had = {id for style in STYLES.values() for id in (*style.powers, *SUITED[style.id])}
    assert had == {power.id for power in (*SPELLS, *GIFT_POWERS)}
    pictures = [power.picture for power in POWERS.values()]
    for power in GIFT_POWERS:
        assert power.source == "ours" and len(power.id) <= 20
        assert pictures.count(power.picture) == 1 and sprites.is_drawn(f"icons-{power.picture}")


def test_no_power_heals_or_lifts_specks_without_end():
    mending = [one for one in POWERS.values() if one.change == "healing" or one.speck == "lift"]
    assert mending and all(power.uses for power in mending if power.shelf == "power")
