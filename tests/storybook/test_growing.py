"""Gifts, clothes and goodbyes in the book."""

import pytest

from encounters.rules.events import Event, Kind, Topic
from encounters.rules.growing import gifts
from encounters.storybook import contents
from encounters.wording import deeds, presents, story
from tests.harness import gifting, scripts
from tests.harness.nights import stop_until_tomorrow

from .test_pages import book, words


def drawings(node):
    return " ".join(use.attrs["href"] for use in node.all("use", href=True))


def worn(page):
    (mira,) = [one for one in page.tableau.figures if one.who.name == "Mira"]
    return mira.portrait.wearing


@pytest.fixture
def told(evening):
    cues = [{"kind": "ending", "words": "And so to bed."}]
    scene = scripts.scene(evening.party, "The hill", kind="story", words="Once.", cues=cues)
    evening.party.adventures.update(name="A tale")
    evening.party.save()
    evening.do("begin_scene", scene=scene.key)
    evening.do("cue", cue=scene.cues.get().key)
    return evening


def test_every_gift_has_a_line(evening):
    mira = evening["Mira"].mention
    powers = {
        id: Topic(gift.what, "", "") for id, gift in gifts.EVERY.items() if gift.kind == "power"
    }
    grew = [Event(Kind.GREW, who=mira, term=id, power=powers.get(id)) for id in gifts.EVERY]
    lines = set(map(story.tell, grew))
    assert len(lines) == len(gifts.EVERY) and all("Mira" in line for line in lines)


@pytest.mark.parametrize("meanwhile", ["nothing", "the night stops", "cards are dealt"])
def test_a_gift_picked_after_the_end_comes_before_the_closing_words(told, meanwhile):
    if meanwhile == "the night stops":
        stop_until_tomorrow(told)
    elif meanwhile == "cards are dealt":
        told.do("deal")
    hat, power = gifting.pick(told, "Mira", "wear"), gifting.pick(told, "Theo", "power")
    assert len(contents.game_nights(told.party.pk)) == 1 and book(told).ends_a_tale
    shown_off = str(deeds.DEEDS[power.what]).format(who="Theo")
    assert [words(page) for page in book(told).pages[-3:]] == [
        ["Once."],
        [
            f"Mira tried on {presents.GARMENTS[hat.what]}, and did a twirl for everyone to see.",
            f"“Look what I can do now!” {shown_off}",
        ],
        ["And so to bed."],
    ]
    page = told.page(path="storybook/")
    assert f"#icons-{power.picture}" in drawings(page.one("main"))
    assert "The end, for now." not in page.text


def test_earlier_pages_keep_a_hero_as_they_were_and_the_others_show_today(told):
    hat = gifting.pick(told, "Mira", "wear").what
    told.do("go_to", place="cave")
    told.do("new_creature", called="Bat", hp=1)
    while not told["Bat"].friend:
        told.do("befriend", who="Mira", target="Bat", die=20)
        told.do("next_turn")
    told.do("goodbye", who="Bat")
    pages = book(told).pages
    hill, gift, closing, met = pages[[page.title for page in pages].index("The hill") :][:4]
    assert [worn(page) for page in (hill, gift, closing, met)] == [(), (hat,), (hat,), (hat,)]
    assert words(pages[-1])[-1] == "Bat waved goodbye, and promised to visit the den."

    def today():
        pages = [told.page(path=path).one("main") for path in ("sheets/", "settings/")]
        cover = told.page(path="storybook/").one("main").all("header")[0]
        return [hat in drawings(page) for page in (*pages, cover)]

    assert today() == [True] * 3
    told.do("dress", who="Mira", garment=hat)
    assert today() == [False] * 3 and worn(book(told).pages[-1]) == (hat,)


def test_two_new_garments_are_told_in_two_ways_whatever_was_picked_between(told):
    for name, kind in (("Mira", "wear"), ("Theo", "power"), ("Mira", "power"), ("Theo", "wear")):
        gifting.pick(told, name, kind)
    lines = " ".join(line for page in book(told).pages for line in words(page))
    assert "Mira tried on" in lines and "Theo opened a parcel" in lines
