"""Stop for tonight can be taken back, for an hour."""

import pytest

from encounters.rules.refusals import Refusal
from encounters.storybook.contents import game_nights
from tests.harness.nights import later


@pytest.fixture
def stopped(evening):
    evening.do("start")
    evening.do("apply", who="Mira", condition="stuck")
    later(evening.party.pk, hours=2)  # supper
    evening.do("pause")
    return evening


def test_undo_takes_back_the_stop_and_only_then_the_last_move(stopped):
    stopped.do("undo")
    assert stopped["Mira"].conditions and not stopped.game.paused and stopped.game.night == 1
    stopped.do("undo")
    assert not stopped["Mira"].conditions


def test_a_move_since_the_stop_is_undone_first(stopped):
    stopped.do("new_creature", called="Newt", hp=3)
    stopped.do("undo")
    assert stopped.game.paused and len(stopped.game.table.creatures) == 1
    stopped.do("undo")
    assert stopped["Mira"].conditions and not stopped.game.paused


def test_two_narrators_who_undo_one_stop_take_back_no_move(stopped):
    entry = stopped.game.stop_to_undo
    stopped.do("undo", entry=entry)
    with pytest.raises(Refusal):
        stopped.do("undo", entry=entry)
    assert stopped["Mira"].conditions


@pytest.mark.parametrize("how", ["resume", "next_turn"])
@pytest.mark.parametrize(("minutes", "nights"), [(58, [1]), (62, [1, 2])])
def test_playing_on_within_the_hour_is_the_same_night(stopped, how, minutes, nights):
    later(stopped.party.pk, minutes=minutes)
    stopped.do("pause")  # neither a second stop nor getting ready starts the hour again
    stopped.do("new_creature", called="Newt", hp=3)
    stopped.do(how)
    stopped.do("damage", who="Newt", amount=3)
    assert game_nights(stopped.party.pk) == nights
    assert {entry.night for entry in stopped.game.log} == set(nights)


def test_after_the_hour_undo_is_for_the_last_move_again(stopped):
    later(stopped.party.pk, minutes=62)
    assert stopped.page().all(id="recap") and stopped.game.stop is None
    stopped.do("undo")
    assert stopped.game.paused and not stopped["Mira"].conditions


def test_undo_says_that_it_would_take_back_the_stop(stopped):
    undo = stopped.page().one(id="undo")
    assert "Stop for tonight" in undo.text
    stopped.client.post(stopped.url + undo.attrs["hx-post"], {"key": "once"})
    assert "Stuck" in stopped.page().one(id="undo").text and not stopped.game.paused
