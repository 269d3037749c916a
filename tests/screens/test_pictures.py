"""A hero who is played in Pictures, and one in Words."""

import re

import pytest
from django.test import Client

from encounters.rules.troubles.book_conditions import BOOK
from encounters.wording import conditions
from heroes.models import Hero
from tests.harness.evening import Evening
from tests.harness.panels import with_panels

RULE_WORDS = re.compile(
    r"\b(HP|DC|d\d+|Dodge|(Dis)?[Aa]dvantage|Action|Might|Swift|Keen|Warm(?! Cocoa)|Brave|Hold Fast"
    r"|Endure|Token|[Dd]amage|needs \d+)\b|\d \+|=|\+\d"
)


@pytest.fixture
def evening(db):
    evening = Evening(
        Pip={"in_pictures": True, "style": "wild"}, Theo={}, Ash={"in_pictures": True}
    )
    evening.do("new_creature", called="Wolf", hp=37)
    return evening


def moments(evening):
    """Pip's screen, after each move of a busy evening."""
    pip = evening.child("Pip")
    gifts = ("honey_cake", "pepper_pop", "gem", "warm_cocoa", "dream_puff", "blessing_beam")
    for do, fields in [
        *[("give", {"who": "Pip", "power": power}) for power in gifts],
        ("apply", {"who": ["Pip", "Theo"], "condition": "stuck"}),
        ("apply", {"who": "Pip", "condition": "inspired"}),
        ("start", {}),
        ("correct", {"who": "Theo", "number": "specks", "value": 3}),
        ("give_edge", {"who": "Pip", "edge": "disadvantage"}),
        ("attack", {"who": "Pip", "target": "Wolf", "die": 19}),
        ("roll", {"die": 4}),
        ("ask", {"who": "Pip", "stat": "keen", "dc": 12}),
        ("roll", {"die": 2}),
        ("spring", {"who": "Pip", "power": "ice_trap"}),
        ("roll", {"die": 1}),
        ("damage", {"who": "Pip", "amount": 10, "fire": 1}),
        ("roll", {"die": 3}),
        ("roll", {"die": 1}),
        ("heal", {"who": "Pip", "amount": 2}),
        ("give_hope", {"who": "Pip"}),
        ("correct", {"who": "Pip", "number": "specks", "value": 3}),
        ("next_turn", {}),
        ("long_rest", {"end_first": 1}),
    ]:
        evening.answer("Pip", **fields) if do == "roll" else evening.do(do, **fields)
        yield do, with_panels(evening, pip, "hero/")


def test_pictures_has_at_most_six_choices_and_no_rule_words_or_sums(evening):
    for do, page in moments(evening):
        stage = page.one(id="stage")
        assert len([one for one in stage.all("button") if "name" not in one.attrs]) <= 6 + len(
            stage.all("button", **{"class": "slot"})
        ), do
        words = " ".join(
            page.one(id=name).text
            for name in ("banner", "me", "said", "stage", "panels", "fetched", "voice")
        )
        assert not RULE_WORDS.findall(words), (do, RULE_WORDS.search(words))
        assert not page.one(id="story").children


def test_words_has_the_numbers_and_the_story_so_far(evening):
    evening.do("start")
    evening.do("attack", who="Pip", target="Wolf", die=2)
    page = evening.page(evening.child("Theo"), "hero/")
    assert "Dodge 10" in " ".join(page.one(id="stage").text.split())
    assert "2 + 0 = 2" in page.one(id="story").text and not page.one(id="voice").children


@pytest.mark.parametrize(
    ("edge", "first", "second", "kept"),
    [
        ("advantage", 17, 4, 17),
        ("advantage", 4, 17, 17),
        ("disadvantage", 17, 4, 4),
        ("", 4, 17, 4),
    ],
)
def test_of_two_dice_the_rules_keep_the_right_one(evening, edge, first, second, kept):
    evening.do("give_edge", who="Pip", edge=edge)
    pip = evening.child("Pip")
    evening.child_post(pip, "befriend", who="Pip", target="Wolf", first=first, die=second)
    assert evening.page(pip, "hero/").one("b", **{"class": "landed"}).text == str(kept)


def test_every_condition_has_a_line_to_act_out(evening):
    evening.do("make_up", who="Pip", called="Purple")
    assert "I am Purple!" in evening.page(evening.child("Pip"), "hero/").one(id="voice").text
    for rule in BOOK.conditions.values():
        assert re.search(r"\b(I|My|me)\b", conditions.words(rule).act) and rule.words.act


def test_a_companion_is_played_as_its_players_hero_is(evening):
    evening.do("mark", who="Wolf", mark="friend", on=1)
    evening.do("adopt", who="Wolf", target="Pip")
    assert len(evening.page(evening.child("Pip"), "hero/").all("article", data_pictures=True)) == 2


def test_it_is_asked_when_a_hero_is_made_and_survives_undo(evening):
    row = {
        "hero0-name": "Bo",
        "hero0-max_hp": 9,
        "hero0-in_pictures": "on",
        "hero0-pronoun": "they",
    }
    evening.client.post(
        "/welcome/", {"name": "Others", **row, "hero1-name": "Al", "hero1-max_hp": 9}
    )
    tablet = Client()
    tablet.get("/join/", {"code": evening.party.code})
    tablet.post(f"{evening.url}join/new/", {"name": "Cy", "in_pictures": "on", "pronoun": "he"})
    (seat,) = evening.game.seats
    evening.submit(evening.data("answer_seat", seat=seat.id, allow=1) | {"who": seat.wants[0]})
    made = Hero.objects.filter(name__in=["Al", "Bo", "Cy"]).order_by("name")
    assert list(made.values_list("in_pictures", "pronoun")) == [
        (False, ""),
        (True, "they"),
        (True, "he"),
    ]
    evening.client.post(
        f"{evening.url}heroes/{evening['Pip'].key}/",
        {"name": "Pip", "max_hp": 10, "picture": "fox", "colour": "natural"},
    )
    evening.do("undo")
    assert not evening["Pip"].in_pictures


def test_one_tablet_has_the_floor_at_a_time_and_a_shared_line_is_said_once(evening):
    pip, ash = evening.child("Pip"), evening.child("Ash")

    def asks(tablet, seconds=5, shared=""):
        return tablet.post(
            f"{evening.url}hero/floor/", {"seconds": seconds, "shared": shared}
        ).status_code

    assert [asks(pip, shared="roll"), asks(ash, shared="roll"), asks(ash)] == [200, 204, 409]
    assert [asks(ash, 0), asks(ash)] == [204, 409]  # it is not Ash's to give back
    assert [asks(pip, 0), asks(ash, shared="roll"), asks(ash), asks(pip)] == [204, 204, 200, 409]
    assert asks(pip, "soon") == 422
