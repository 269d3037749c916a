"""A hero from a name, an animal and a style."""

import secrets

import pytest

from encounters.rules import book
from tests.harness.evening import Evening, told
from tests.harness.forms import edit
from tests.harness.offers import offered

PIP = {"name": "Pip", "picture": "otter", "style": "dreamer"}


def kit(hero):
    return hero.keen, [held.kind for held in hero.holdings]


def answer(evening, *, allow):
    taps = [dict(tap) for tap in offered(evening.page().one(id="tray").children[-1])]
    (tap,) = [one for one in taps if ("allow" in one) is allow]
    return evening.client.post(f"{evening.url}tap/", tap | {"key": secrets.token_hex(8)})


def test_a_child_makes_a_hero_who_joins_only_with_the_narrators_allow(evening):
    child = evening.child()
    child.post(f"{evening.url}join/new/", PIP)
    assert "Pip is ready!" in evening.page(child, "hero/").text
    answer(evening, allow=False)
    assert (
        "not yet for Pip" in evening.page(child, "join/").text and len(evening.game.hero_ids) == 2
    )
    assert evening.page(child, "join/new/").one(name="name").attrs["value"] == "Pip"
    child.post(f"{evening.url}join/new/", PIP)
    answer(evening, allow=True)
    assert kit(evening["Pip"]) == (3, ["dream_puff", "radiant_glow"])
    assert evening.page(child, "hero/").one(id="me").one("article", aria_label="Pip")
    evening.do("undo")
    assert kit(evening["Pip"]) == (3, ["dream_puff", "radiant_glow"])


@pytest.mark.parametrize(("name", "says"), [("mira", "already called"), ("", "Type your")])
def test_a_name_that_will_not_do_loses_nothing(evening, name, says):
    page = evening.child().post(f"{evening.url}join/new/", PIP | {"name": name}).content.decode()
    assert says in page and 'value="dreamer" checked' in page


def test_a_hidden_namesake_or_a_full_party_is_for_the_narrator_to_hear(evening, monkeypatch):
    evening.do("new_creature", called="Pip", hp=3, hidden=1)
    assert evening.child().post(f"{evening.url}join/new/", PIP).status_code == 302
    assert "already called Pip" in told(answer(evening, allow=True))["text"]
    monkeypatch.setattr(book, "MAX_HEROES", 2)
    assert "room for 2" in told(answer(evening, allow=True))["text"]


def test_the_welcome_page_takes_a_style_a_name_alone_or_leaves_it_to_the_children(evening):
    rows = {"hero0-name": "Pip", "hero0-style": "dreamer", "hero1-name": "Fen"}
    edit(evening, "/welcome/", name="Owls", **rows)
    owls = Evening(evening.narrator, party=evening.narrator.parties.get(name="Owls"))
    assert [kit(owls[name])[0] for name in ("Pip", "Fen")] == [3, 0]
    assert "Dream Puff" in owls.page(path="sheets/").text
    edit(evening, "/welcome/", name="Later", children_make="1")
    assert not evening.narrator.parties.get(name="Later").heroes.exists()


def test_an_older_hero_can_take_a_style_and_keeps_what_was_given_and_typed(evening):
    evening.do("give", who="Mira", power="gem")
    url = f"{evening.url}heroes/{evening['Mira'].key}/"
    edit(evening, url, style="dreamer", brave="4")
    edit(evening, url, style="wild", swift="2")
    mira = evening["Mira"]
    assert (mira.might, mira.swift, kit(mira)) == (3, 2, (0, ["vine_whip", "natures_wrath", "gem"]))
    evening.do("undo")
    assert kit(evening["Mira"]) == (0, ["vine_whip", "natures_wrath"])


def test_a_change_that_crosses_with_allow_is_asked_of_the_narrator_too(evening):
    child = evening.child()
    child.post(f"{evening.url}join/new/", PIP)
    change = f"{evening.url}join/new/?hero={evening.game.seats[0].wants[0]}"
    answer(evening, allow=True)
    assert child.post(change, PIP).status_code == 302 and not evening.game.seats[0].wants
    assert child.post(change, PIP | {"picture": "owl", "style": "wild"}).status_code == 302
    assert evening["Pip"].picture == "otter"
    answer(evening, allow=True)
    assert (evening["Pip"].picture, evening["Pip"].might, len(evening.game.hero_ids)) == (
        "owl",
        3,
        3,
    )


def test_the_tv_shows_the_code_for_as_long_as_children_may_be_making_heroes(db):
    evening = Evening()
    tv = evening.tv()
    assert evening.party.code in evening.page(tv, "table/").text
    evening.child().post(f"{evening.url}join/new/", PIP)
    answer(evening, allow=True)
    assert evening.party.code in evening.page(tv, "table/").text
    evening.do("start")
    assert evening.party.code not in evening.page(tv, "table/").text
