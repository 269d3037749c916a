"""Several languages at one table, each device in its own."""

import re

import pytest
from django.test import Client
from django.utils import translation

from encounters.models import Creature
from encounters.tales.passages import in_english
from encounters.wording import events, names
from tests.harness import scripts
from tests.harness.evening import Evening, told
from tests.harness.forms import filled_in
from tests.harness.markup import parse
from tests.harness.words import said, wolf_in

WOLF = "Frostfang Wolf"


def speaking(language, client):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return client


@pytest.fixture
def table(db):
    evening = Evening(Mira={"pronoun": "she"}, Theo={"pronoun": "he"}, Ash={})
    evening.do("add_creature", creature=Creature.objects.get(name=WOLF).pk)
    return evening


def test_a_device_follows_its_browser_until_it_is_switched(db):
    device = speaking("it, de-AT;q=0.8", Client())
    assert parse(device.get("/join/").content).one("html").attrs["lang"] == "de"
    switched = device.post("/language/", {"language": "fr"}, headers={"Referer": "/sign-in/"})
    assert switched["Location"] == "/sign-in/"
    assert said("fr", "Hello, narrator") in device.get("/sign-in/").content.decode()
    assert said("fr", "This path leads nowhere") in parse(device.get("/nowhere/").content).text


def test_no_rendering_is_shared_between_languages(table):
    table.do("start")
    table.do("apply", who="Theo", condition="stuck")
    # The very same seat, TV and narrator, at the same version: only the language differs.
    for client, path in (
        (table.child("Mira"), "hero/"),
        (table.tv(), "table/"),
        (table.client, ""),
    ):
        lines = {}
        for language in ("en", "de", "es", "en"):
            page = table.page(speaking(language, client), path)
            assert page.all("article", aria_label=wolf_in(language))
            texts = [
                text
                for node in page.one(id="game").all()
                for text in node.content
                if isinstance(text, str)
            ]
            found = {text.strip() for text in texts if len(re.findall("[a-z]{3,}", text)) > 1}
            assert lines.setdefault(language, found) == found
        assert lines["en"] and not lines["en"] & (lines["de"] | lines["es"]) - {"testserver/join"}


def test_a_refusal_is_worded_for_whoever_reads_it(table):
    table.do("damage", who=WOLF, amount=99)
    same_tap = table.data("damage", who=WOLF, amount=1)
    for language in ("de", "es", "en"):
        answer = speaking(language, table.client).post(f"{table.url}tap/", same_tap)
        out = said(language, "{who} is out of this encounter. Healing would bring them back.")
        assert told(answer)["text"] == out.format(who=names.Someone(wolf_in(language)))
        assert f'data-language="{language}"' in answer.content.decode()


def test_what_a_family_typed_stays_as_typed(table):
    table.add_hero("Shadow Fox")
    table.do("new_creature", called="Honey Hopper", hp=3)
    table.do("make_up", who="Mira", called="Welcome")
    table.do("speck", who="Theo")
    table.do("encourage", who="Mira", target="Theo", words="Goodnight")
    page = table.page(speaking("fr", table.client))
    for words in ("Honey Hopper", "Welcome", "Goodnight"):
        assert words in page.one(id="log").text
    assert page.all("article", aria_label="Shadow Fox")


def test_a_friend_who_is_given_a_name_keeps_it_in_every_language(table):
    table.do("mark", who=WOLF, mark="friend", on=1)
    table.do("adopt", who=WOLF, target="Mira")
    table.do("name", who=WOLF, called="Fluffy")
    assert table.page(speaking("de", table.tv()), "table/").all("article", aria_label="Fluffy")
    assert not table["Fluffy"].name_id


def test_twins_the_story_and_the_book_are_told_in_the_readers_language(table):
    scripts.smudge(table.party)
    scene = scripts.called(table.party, "The Wolf at the Pass").scene
    table.do("begin_scene", scene=scene.key)
    table.do("add_creature", creature=Creature.objects.get(name=WOLF).pk)
    table.do("damage", who=f"{WOLF} 2", amount=99)
    for language in ("es", "fr", "de"):
        reader = speaking(language, table.tv())
        book = table.page(reader, "storybook/").text
        assert said(language, in_english(scene.words), scene.words[1:]).splitlines()[0] in book
        assert f"{wolf_in(language)} 2" in book and WOLF not in book
        twin = table.page(reader, "table/").one("article", aria_label=f"{wolf_in(language)} 2")
        assert twin.all("use", href="#icons-twin-2")


def test_a_sentence_agrees_with_a_heros_pronoun(table):
    def sentences(language):
        with translation.override(language):
            told = [events.sentence(entry.events[0]) for entry in table.game.log[:3]]
        return [re.sub("Mira|Theo|Ash", "X", sentence) for sentence in told]

    for name in ("Ash", "Theo", "Mira"):
        table.do("apply", who=name, condition="blinded")
    for name in ("Ash", "Theo", "Mira"):
        table.do("apply", who=name, condition="stuck")
    assert len(set(sentences("es"))) == len(set(sentences("fr"))) == 3
    for name in ("Ash", "Theo", "Mira"):
        table.do("cure", who=name, target=name, condition="blinded")
    assert sentences("en") == [f"X washes {whose} own eyes." for whose in ("her", "his", "their")]


def test_saving_what_we_ship_in_one_language_keeps_it_for_the_others(table):
    wolf = Creature.objects.get(name=WOLF)
    path, narrator = f"/library/{wolf.pk}/", speaking("de", table.client)
    for change, name in (
        ({"max_hp": 30}, WOLF),
        ({"picture": "dragon"}, WOLF),
        ({"name": "Fang"}, "Fang"),
    ):
        form = filled_in(narrator.get(path))
        assert narrator.post(path, form | change).status_code == 302
        saved = Creature.objects.get(pk=wolf.pk)
        assert (saved.name, saved.manner, saved.max_hp) == (name, wolf.manner, 30)
        assert bool(saved.name_id) == (name == WOLF)
