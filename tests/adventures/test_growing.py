"""Gifts, the den and the album, for a parent with one phone."""

import pytest

from encounters.play.taps import base
from encounters.rules.growing import gifts
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.nights import stop_until_tomorrow
from tests.harness.panels import panel, with_panels

from .test_telling import follow, tap, words


@pytest.fixture
def ended(tonight):
    """Mira and Theo, who met the Mayor and Mrs Dabble, at the end of a tale."""
    tonight.do("begin_tale", tale="smudge")
    tonight.do("end_tale")
    return tonight


def cards(evening):
    groups = evening.page().one(id="deal").all(role="group")
    return {one.attrs["aria-label"]: one.all("button") for one in groups}


def test_each_gift_is_one_tap_and_the_same_after_undo_and_begins_no_night(ended):
    stop_until_tomorrow(ended)
    for name in ("Mira", "Theo"):
        ((group, three),) = cards(ended).items()
        assert group == f"Choose a gift for {name}" and len(three) == 3
        follow(ended, three[1])
    ended.do("undo")
    assert [*map(words, cards(ended)[group])] == [*map(words, three)]
    assert (ended.game.paused, ended.game.night) == (True, 1)
    assert ended["Mira"].gifts and not ended["Theo"].gifts


def test_a_gift_waits_through_the_next_tale_and_holds_up_nothing(ended):
    ended.do("begin_tale", tale="race")
    assert cards(ended) == {} and ended["Mira"].owed == 1
    assert "Choose a gift for Mira" in panel(ended, "den").text


def test_dressing_is_no_move_and_a_gift_that_is_undone_is_not_worn(ended):
    garment = gifts.offer(ended["Mira"])[2]
    ended.do("pick_gift", who="Mira", gift=garment.id, number=0)
    move = ended.game.undo
    for on, outfit in (("", ()), (1, (garment.what,))):
        ended.do("dress", who="Mira", garment=garment.what, on=on)
        assert (ended["Mira"].outfit, ended.game.undo) == (outfit, move)
    ended.do("undo")
    assert (ended["Mira"].outfit, ended["Mira"].owed) == ((), 1)


def test_one_tap_brings_a_friend_back(ended):
    tap(ended, "Mrs Dabble", panel(ended, "album"))
    assert ended["Mrs Dabble"].friend


def test_a_new_friend_is_offered_as_a_companion_or_says_goodbye(tonight):
    honey = scripts.called(tonight.party, "Trouble at the Honey Tree").scene
    tonight.do("begin_scene", scene=honey.key)
    tonight.do("win_over", who=["Bumble the Hopper", "Fumble the Hopper"])
    assert "Does Bumble the Hopper come along?" in tonight.page().one(id="tray").text
    tonight.do("adopt", who="Bumble the Hopper", target="Mira")
    tap(tonight, "Say goodbye")
    assert "waves goodbye" in tonight.page().one(id="outcome").text
    assert "come along?" not in tonight.page().one(id="tray").text
    tap(tonight, "Next scene")
    assert tonight["Bumble the Hopper"].companion


def test_the_deck_asks_a_friend_from_the_album_by_the_name_that_they_were_given(ended):
    ended.do("new_creature", called="Blorp", picture="ghost", friend=1)
    (page,) = [one for one in ended.game.table.album if one.name == "Blorp"]
    base.dice.seed(0)
    while not (deal := ended.game.table.deal) or page.key not in deal.offers[1]:
        ended.do("deal")
    assert "Blorp" in ended.page().one(role="group", aria_label="Who needs help?").text
    ended.do("pick_card", card=page.key)
    ended.do("surprise")
    assert ended["Blorp"].picture == "ghost" and "Blorp" in ended.page().one(id="opening").text


def test_a_party_that_only_tracks_sees_no_gift_den_or_offer_of_a_companion(db):
    evening = Evening(Mira={})
    ambush = scripts.scene(evening.party, "Ambush", cast=[{"name": "Imp"}])
    evening.do("begin_scene", scene=ambush.key)
    evening.do("win_over", who="Imp")
    for do in ("next_turn", "long_rest", "pause"):
        page = with_panels(evening).text
        assert not [one for one in ("gift", "The den", "we have met", "come along") if one in page]
        evening.do(do, end_first=1)
