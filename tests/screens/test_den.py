"""Gifts, things to wear and the den, on a child's tablet and the TV."""

from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.utils import timezone

from encounters import play
from encounters.rules.growing import gifts
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.table import Friend
from encounters.screens import den, shared
from encounters.wording import simply
from heroes.models import Hero
from tests.harness import gifting
from tests.harness.evening import Evening
from tests.harness.nights import stop_until_tomorrow
from tests.harness.panels import opened_by, panel, with_panels

from .test_pictures import RULE_WORDS


@pytest.fixture
def evening(db):
    return Evening(Pip={"in_pictures": True, "style": "wild"}, Theo={"style": "wild"})


@pytest.fixture
def at_home(evening):
    evening.do("begin_tale", tale="smudge")
    evening.do("end_tale")
    return evening


def offers(within):
    groups = within.all(role="group")
    return [one for one in groups if one.attrs.get("aria-label", "").startswith("Choose a gift")]


def tap(evening, child, button):
    fields = dict(parse_qsl(urlsplit(button.attrs["hx-post"]).query))
    if "name" in button.attrs:
        fields[button.attrs["name"]] = button.attrs["value"]
    return child.post(f"{evening.url}hero/tap/", evening.data(fields["do"]) | fields)


def pick(evening, child, at=2):
    (offer,) = offers(evening.page(child, "hero/"))
    assert tap(evening, child, offer.all("button")[at]).status_code == 200


def oops(evening, child):
    return evening.page(child, "hero/").one(id="said").all("button")


def worn(within):
    """By class, since a garment's drawing may be made of others: balloons of a balloon."""
    used = [use for use in within.all("use") if "art-worn" in use.attrs.get("class", "")]
    return {use.attrs["href"].removeprefix("#icons-worn-") for use in used}


def fill_the_album(evening, friends):
    with play.playing(evening.party.pk) as session:
        session.set_up(lambda table: setattr(table, "album", friends))


def test_several_gifts_come_one_at_a_time_and_the_end_stays_up(at_home):
    at_home.do("owe_gifts")
    theo, tv = at_home.child("Theo"), at_home.tv()
    for _ in range(2):
        pick(at_home, theo)
        notes = at_home.page(tv, "table/").one(id="notes")
        assert "The End" in notes.text
        assert "Theo has something new to wear" in notes.text
        assert worn(notes) == set(at_home["Theo"].outfit)
    page = at_home.page(theo, "hero/")
    assert (offers(page), len(at_home["Theo"].gifts)) == ([], 2)
    assert "The End" in page.one(id="notes").text
    assert page.one(id="me").all(**{"class": "gift grew"})


def test_a_shared_tablet_has_each_heros_gift(at_home):
    page = at_home.page(at_home.child("Pip", "Theo"), "hero/")
    keys = {at_home[name].key for name in ("Pip", "Theo")}
    assert {one.attrs["data-hero"] for one in offers(page)} == keys
    assert all(tab.attrs["data-call"] for tab in page.all(role="tab"))


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("ask", {"who": "Theo", "stat": "keen", "dc": 10}),
        ("deal", {}),
        ("begin_tale", {"tale": "smudge"}),
        ("start", {}),
    ],
)
def test_a_gift_waits_one_tap_away_during_play(at_home, do, fields):
    theo = at_home.child("Theo")
    at_home.do(do, **fields)
    page = at_home.page(theo, "hero/")
    assert not offers(page)
    (opener,) = [one for one in page.all("button") if one.text == "A gift for you"]
    (offer,) = offers(panel(at_home, opened_by(opener), theo, "hero/"))
    assert tap(at_home, theo, offer.all("button")[0]).status_code == 200
    assert at_home["Theo"].gifts


def test_a_gift_in_the_middle_of_a_story_is_offered_until_the_story_goes_on(evening):
    evening.do("begin_tale", tale="smudge")
    evening.do("owe_gifts")
    pip, theo = evening.child("Pip"), evening.child("Theo")
    pick(evening, pip)
    assert offers(evening.page(theo, "hero/"))
    evening.do("give_hope", who="Pip")
    assert not offers(evening.page(theo, "hero/"))


def test_a_gift_is_picked_and_taken_back_between_nights(at_home):
    at_home.do("pause")
    pip, night = at_home.child("Pip"), at_home.game.night
    pick(at_home, pip)
    notes = at_home.page(at_home.tv(), "table/").one(id="notes").text
    assert "Goodnight" in notes
    assert "Pip has something new to wear" in notes
    assert tap(at_home, pip, *oops(at_home, pip)).status_code == 200
    game = at_home.game
    assert (at_home["Pip"].gifts, game.paused, game.night) == ([], True, night)


def test_oops_never_takes_back_stop_for_tonight(at_home):
    pip = at_home.child("Pip")
    pick(at_home, pip)
    (late,) = oops(at_home, pip)
    at_home.do("pause")
    assert not oops(at_home, pip)
    assert tap(at_home, pip, late).status_code == 422
    assert at_home.game.paused


def test_next_week_has_neither_an_old_gift_nor_the_end(at_home, monkeypatch):
    at_home.do("pause")
    pick(at_home, at_home.child("Pip"))
    next_week = timezone.now() + timedelta(days=7)
    monkeypatch.setattr(timezone, "now", lambda: next_week)
    assert not shared.gifts(at_home.game)
    at_home.do("resume")
    pick(at_home, at_home.child("Theo"))
    assert not shared.on_stage(at_home.game)


def test_pictures_has_few_choices_and_speaks_the_cards(at_home):
    pip = at_home.child("Pip")
    for _ in range(gifts.MOST_GROWTH):
        page = at_home.page(pip, "hero/")
        stage, (offer,) = page.one(id="stage"), offers(page)
        assert len(stage.all("button") + stage.all("a")) <= 6
        names = [card.all("span", data_say=True)[0].text for card in offer.all("button")]
        assert all(name in page.one(id="voice").text for name in names)
        assert not RULE_WORDS.findall(" ".join(one.text for one in offer.all("small")))
        pick(at_home, pip, 0)
        stage = at_home.page(pip, "hero/").one(id="stage")
        assert len(stage.all("button") + stage.all("a")) <= 6
        at_home.do("owe_gifts")


def test_dressing_shows_everywhere_and_begins_no_night(at_home):
    both = at_home.child("Theo", "Pip")
    hero = at_home["Theo"]
    garment = gifts.offer(hero)[2]
    at_home.do("pick_gift", who="Theo", gift=garment.id, number=0)
    at_home.do("pause")
    for expected in (set(), {garment.what}):
        wardrobe = panel(at_home, f"wardrobe-{hero.key}-0", both, "hero/")
        assert tap(at_home, both, wardrobe.one("button")).status_code == 200
        tablet = at_home.page(both, "hero/")
        for place in (
            *(tablet.one(id=name) for name in ("tabs", "me", "friends")),
            at_home.page(at_home.tv(), "table/").one(id="cards"),
            at_home.page(both, "join/"),
            at_home.page(path="settings/"),
        ):
            assert worn(place) == expected
    assert at_home.game.paused
    assert Hero.objects.get(key=hero.key).wearing == garment.what


def test_the_album_turns_through_everyone_and_keeps_the_narrators_secrets(at_home):
    secrets = {"manner": "Fibs a lot", "max_hp": 37, "powers": ("ice_trap",)}
    known = {"was": "Grump", "scene": "The Bridge", "won_over": True}
    friends = [Friend(f"f{at}", f"Pal {at}", "critter", **known, **secrets) for at in range(13)]
    fill_the_album(at_home, friends)
    pip = at_home.child("Pip")
    assert "Pal 1" not in at_home.page(pip, "hero/").text
    leaves = with_panels(at_home, pip, "hero/").one(id="fetched").all("template")
    assert all(len(one.all("button")) <= 6 for one in leaves if "faces" in one.attrs["id"])
    met = [one.text for one in leaves if one.attrs["id"].startswith("panel-met")]
    assert len(met) == len(friends)
    for words in met:
        assert all(one in words for one in ("Pal", "Grump", "The Bridge", "kindness"))
        assert not any(one in words for one in ("Fibs", "37", "Ice"))


def test_the_den_is_only_for_a_party_at_home_or_asleep_after_a_tale_began(evening):
    theo, tv = evening.child("Theo"), evening.tv()

    def is_shown():
        is_open = bool(evening.page(theo, "hero/").all(aria_label="The den"))
        assert bool(evening.page(theo, "hero/panel/keepsakes/").all("template")) == is_open
        table = evening.page(tv, "table/")
        assert bool(table.all(id="den")) == (is_open or bool(table.all(id="goodnight")))
        return is_open

    for do, fields, expected in [
        ("give_hope", {"who": "Theo"}, False),
        ("pause", {}, False),
        ("begin_tale", {"tale": "smudge"}, False),
        ("pause", {}, True),
        ("start", {}, False),
        ("pause", {}, False),
        ("resume", {}, False),
        ("end_tale", {}, True),
    ]:
        evening.do(do, **fields)
        assert is_shown() == expected, do


@pytest.mark.parametrize("count", [0, 1, 7, 16, 17, 40, den.MOST_KEEPSAKES])
def test_every_keepsake_has_its_own_place_on_a_shelf(count):
    keepsakes = [f"thing-{number}" for number in range(count)]
    rows = [row for shelf in den.shelved(keepsakes) for row in shelf]
    assert sorted(one for row in rows for one in row) == sorted(keepsakes)
    assert max(map(len, rows)) <= 12


def test_no_power_on_offer_needs_a_rule_word_in_pictures():
    powers = [POWERS[gift.what] for gift in gifts.EVERY.values() if gift.kind == "power"]
    told = [words for power in powers for _, words in simply.effects(power)]
    assert told
    assert [words for words in told if RULE_WORDS.search(words)] == []


def test_last_nights_gift_is_not_cheered_again_when_play_goes_on(at_home):
    gifting.pick(at_home, "Theo", "power")
    assert shared.gifts(at_home.game)
    stop_until_tomorrow(at_home)
    at_home.page(at_home.tv(), "table/")
    at_home.do("resume")
    assert shared.gifts(at_home.game) == []
