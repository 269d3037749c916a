"""A page's picture shows what happened on it, or is a drawing of the family's."""

from itertools import pairwise

import pytest

from encounters.drawings import keeping
from encounters.models import Drawing, Retelling
from tests.harness import scripts
from tests.harness.drawn import drawing
from tests.harness.evening import Evening
from tests.harness.files import export, import_party
from tests.harness.forms import filled_in

from .test_pages import book, page_with, play, retell, spot_of, told


def posed(figures):
    return [(one.who.name, one.pose) for one in figures]


def test_whoever_did_it_is_large_and_doing_it_with_the_creature_and_the_power(evening):
    evening.do("give", who="Theo", power="vine_whip")
    evening.do("go_to", place="cave")
    evening.do("new_creature", called="Grub", hp=30, picture="troll")
    evening.do("go_to", place="peaks")
    evening.do("use", who="Theo", has="Vine Whip", target="Grub", die=15)
    evening.answer("Theo", die=3)
    picture = book(evening).pages[-1].tableau
    (theo,), (grub,) = picture.front, picture.opposite
    assert (theo.who.name, theo.pose, picture.thing) == ("Theo", "cast", "vine")
    assert grub.portrait.conditions == ("stuck",) and grub.width > theo.width


def test_a_power_that_did_not_work_knocks_nobody_over(evening):
    evening.do("give", who="Theo", power="banana_skin")
    evening.do("go_to", place="cave")
    evening.do("use", who="Theo", has="Banana Skin", target="Wolf")
    evening.answer("Wolf", die=19)
    picture = book(evening).pages[-1].tableau
    assert picture.thing == "banana" and posed(picture.opposite) == [("Wolf", "stand")]


def test_no_two_pages_running_look_the_same(evening):
    scene = scripts.scene(evening.party, "Hill", kind="story", words="Once.")
    evening.do("begin_scene", scene=scene.key)
    for number in range(4):
        evening.do("read_out", words=f"{number} " + "On and on. " * 30)
    pictures = [page.tableau for page in book(evening).pages]
    assert len(pictures) > 3
    for one, following in pairwise(pictures):
        assert posed(one.front) != posed(following.front) and one.view != following.view


def test_every_hero_is_large_in_a_chapter_with_fewer_pages_than_heroes(db):
    evening = Evening(**{name: {} for name in ("Al", "Bo", "Cy", "Di", "Ed", "Flo")})
    evening.do("begin_scene", scene=scripts.scene(evening.party, "Hill", words="Once.").key)
    (page,) = book(evening).pages
    assert len(page.tableau.front) == 6


def test_a_hero_is_in_no_picture_while_they_are_away(db):
    evening = Evening(Al={}, Bo={}, Cy={})
    evening.do("leave", who="Cy")
    scenes = ("cave", "stuck", "leave"), ("peaks", "dizzy", "join"), ("meadow", "giggly", None)
    for place, trouble, move in scenes:
        evening.do("go_to", place=place)
        for hero in evening.game.table.heroes:
            evening.do("apply", who=hero.name, condition=trouble)
        if move:
            evening.do(move, who="Bo")
    seen = {}
    for page in book(evening).pages:
        figures = (*page.tableau.behind, *page.tableau.front, *page.tableau.opposite)
        seen.setdefault(page.place, set()).update(one.who.name for one in figures)
    assert seen == {"cave": {"Al", "Bo"}, "peaks": {"Al"}, "meadow": {"Al", "Bo"}}


def test_a_hidden_creature_is_in_no_picture(evening):
    cast = [{"name": "Wolf", "picture": "wolf", "hidden": True}]
    scene = scripts.scene(evening.party, "Dark", kind="story", words="A Wolf?", cast=cast)
    evening.do("begin_scene", scene=scene.key)
    evening.do("give", who="Wolf", power="spores")
    evening.do("use", who="Wolf", has="Spores", target="Theo")
    evening.answer("Theo", die=2)
    assert "creatures-wolf" not in evening.client.get(f"{evening.url}storybook/1/").text


def own_pictures(evening, reader=None):
    pictures = evening.page(reader, "storybook/1/").all("div", **{"class": "picture own"})
    return [one.one("img").attrs["src"] for one in pictures]


@pytest.fixture
def hill(evening):
    """The field of a scene's second page."""
    play(evening)
    return f"draw-{page_with(evening, 'Mira flew.').number}"


def test_a_page_takes_a_drawing_that_children_may_fetch_and_gives_it_up_again(evening, hill):
    hung, child = drawing(evening.party, "scene"), evening.child("Mira")
    assert child.get(hung.address).status_code != 200
    retell(evening, **{hill: hung.picture, spot_of(evening, "Mira flew."): "Mira soared."})
    assert own_pictures(evening, child) == [hung.address]
    assert child.get(hung.address).status_code == 200
    assert page_with(evening, "Mira soared.").drawn.words == hung.picture
    assert len(own_pictures(import_party(evening, export(evening)))) == 1

    retell(evening, **{hill: ""})
    assert not own_pictures(evening) and "Mira soared." in told(evening)


def test_a_deleted_drawing_gives_our_picture_back(evening, hill):
    before = evening.page(None, "storybook/1/").one("main").all("use")
    retell(evening, **{hill: drawing(evening.party, "scene").picture})
    keeping.remove(Drawing.objects.get())
    after = evening.page(None, "storybook/1/").one("main").all("use")
    assert [one.attrs for one in after] == [one.attrs for one in before]


def test_a_problem_keeps_the_choice_and_a_stale_form_takes_no_drawing_away(evening, hill):
    hung, url = drawing(evening.party, "scene"), f"{evening.url}storybook/1/edit/"
    stale = filled_in(evening.client.get(url))
    refused = retell(evening, **{hill: hung.picture, "title-1-0": "Kites " * 20})
    assert not own_pictures(evening)
    evening.client.post(url, filled_in(refused) | {"title-1-0": "Kites"})
    evening.client.post(url, stale)
    assert own_pictures(evening) == [hung.address]


def test_a_page_takes_nothing_but_a_drawing_of_its_own_party(evening, hill):
    for picture in (drawing(Evening().party, "scene").picture, "wolf", "<b>~"):
        assert retell(evening, **{hill: picture}).status_code == 302
    assert not Retelling.objects.exists()
