"""Game nights, their chapters and the recap."""

from datetime import timedelta

import pytest
from django.utils import timezone

from encounters.models import Encounter
from tests.harness.nights import later, stop_until_tomorrow
from tests.harness.offers import offered
from tests.harness.panels import with_panels


def test_a_break_brings_a_recap_and_then_a_new_chapter(evening):
    evening.do("start")
    evening.do("speck", who="Theo")
    evening.do("encourage", who="Mira", target="Theo", how="joke")
    evening.do("damage", who="Wolf", amount=37)
    evening.do("undo")
    before = evening.game.table
    assert evening.page().all(id="recap") == []
    Encounter.objects.update(played_at=timezone.now() - timedelta(days=7))
    for client, path in (
        (evening.client, ""),
        (evening.child("Mira"), "hero/"),
        (evening.tv(), "table/"),
    ):
        recap = evening.page(client, path).one(id="recap").text
        assert "Mira told a joke" in recap and "round 1, on Mira's turn" in recap
        assert "calmed down" not in recap
    assert evening.game.table == before
    evening.do("damage", who="Wolf", amount=37)
    assert evening.page().all(id="recap") == []
    first, second = (evening.page(path=f"storybook/{n}/").text for n in (1, 2))
    assert "a joke" in first and "calmed down" not in first
    assert "a joke" not in second and "calmed down" in second
    assert "a joke" in evening.page(path="recap/").text


def test_tidying_up_after_bedtime_keeps_the_recap_and_the_chapter(evening):
    evening.do("damage", who="Wolf", amount=37)
    stop_until_tomorrow(evening)
    evening.do("correct", who="Mira", number="hp", value=3)
    assert "calmed down" in evening.page().one(id="recap").text
    assert evening.client.get(f"{evening.url}storybook/2/").status_code == 404
    evening.do("next_turn")
    evening.do("pause")
    assert "calmed down" in evening.page().one(id="recap").text


def chapters(evening):
    pages = (evening.client.get(f"{evening.url}storybook/{n}/") for n in range(1, 5))
    return [page.content.decode() for page in pages if page.status_code == 200]


@pytest.fixture
def stopped(evening):
    """After a night on which Mira got Stuck, at Theo's turn in round 1."""
    evening.do("start")
    evening.do("apply", who="Mira", condition="stuck")
    evening.do("speck", who="Mira", hold_fast=1)
    evening.do("next_turn")
    stop_until_tomorrow(evening)
    return evening


def test_tablets_rest_until_the_narrator_plays_on(stopped):
    tablet, honey = stopped.child("Mira", "Theo"), stopped["Mira"].conditions[0].key
    taps = {dict(tap)["do"] for tap in offered(with_panels(stopped, tablet, "hero/"))}
    assert taps == {"choose_look", "free_seat"}
    assert "Theo" not in stopped.page(tablet, "hero/").one(id="said").text
    for status in (422, 200):
        answer = stopped.child_post(tablet, "describe", who="Mira", condition=honey, look="gooey")
        assert answer.status_code == status
        stopped.do("resume")


def test_getting_ready_is_no_game_night(stopped):
    stopped.do("new_creature", called="Newt", hp=3)
    stopped.do("describe", who="Mira", condition=stopped["Mira"].conditions[0].key, look="toffee")
    stopped.do("give_hope", who="Theo")
    stopped.do("eyes_up", on=1)
    assert "Mira couldn't move a paw" in stopped.page().one(id="recap").text
    for do in ("resume", "pause", "resume"):
        stopped.do(do)
        (only,) = chapters(stopped)
        assert "toffee" in only and "Newt" not in only
    stopped.do("damage", who="Newt", amount=3)
    assert "met Newt" in chapters(stopped)[1]


def test_a_night_with_nothing_to_tell_makes_no_chapter(stopped):
    for do in ("next_turn", "pause", "resume"):
        stopped.do(do)
        later(stopped.party.pk, hours=2)
    assert len(chapters(stopped)) == 1


def test_last_time_is_where_last_night_stopped(stopped):
    for _ in range(8):
        stopped.do("next_turn")
    assert "round 1, on Theo's turn" in stopped.page(path="recap/").text


def test_a_first_night_has_no_last_time(evening):
    evening.do("start")
    assert "only just begun" in evening.page(path="recap/").text


def test_only_a_conditions_last_description_is_kept(stopped):
    honey = stopped["Mira"].conditions[0].key
    for look in ("tofee", "toffee"):
        stopped.do("describe", who="Mira", condition=honey, look=look)
    for page in (stopped.page(path="storybook/"), stopped.page().one(id="recap")):
        assert "“toffee,”" in page.text and "tofee" not in page.text
    stopped.do("undo")
    assert "tofee" in stopped.page(path="storybook/").text
