"""The shipped powers' numbers, on fewer fights than docs/powers.md."""

import pytest

from tests.tools import tuning

FIGHTS = 150


@pytest.mark.thorough
def test_each_power_is_worth_its_part_of_a_turn_somewhere():
    columns = [tuning.worths(tuning.TUNED, scene, FIGHTS) for scene in tuning.SCENES.values()]
    least = {"action": 0.9, "quick": 0.1}
    weak = {
        power.name: worths
        for power, *worths in zip(tuning.TUNED, *columns, strict=True)
        if max(worths) < least[power.takes]
    }
    assert weak == {}


@pytest.mark.parametrize("power", tuning.sleep_powers(), ids=lambda power: power.id)
def test_no_power_keeps_a_lone_creature_asleep(power):
    assert 0 < tuning.turns_slept(power, 20) <= 0.2
