"""Names and speech in a sentence, as a children's author would write them."""

import pytest
from django.utils import translation

from encounters.rules.events import Event, Kind, Mention
from encounters.tales import creatures
from encounters.wording import grammar, names, story
from heroes.models import Party
from tests.harness.evening import Evening


def hero(name):
    return Mention(name, name, "fox", "red", hidden=False)


def beast(id):
    sheet = creatures.sheet(id)
    return Mention(id, sheet["name"], id, "", hidden=False, name_id=sheet["name_id"])


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Pickle", "“Pickle,” said Pip."),
        ("Pickle.", "“Pickle,” said Pip."),
        ('"Pickle"', "“Pickle,” said Pip."),
        ("Pickle!", "“Pickle!” said Pip."),
        ("Pickle?", "“Pickle?” said Pip."),
        ("Pickle...", "“Pickle...” said Pip."),
    ],
)
def test_speech_has_a_comma_where_it_would_have_a_full_stop(typed, line):
    assert story.tell(Event(Kind.ANSWERED, who=hero("Pip"), typed=typed)) == line
    assert story.tell(Event(Kind.SAID, who=hero("Bo"), by=hero("Pip"), typed=typed)) == line


@pytest.mark.parametrize(
    "last", ["e Inés", "e Íñigo", "e Hilda", "e Yvonne", "e «isla»", "y Hielo", "y Yago", "y Ana"]
)
def test_spanish_says_e_before_an_i_sound(last):
    with translation.override("es"):
        assert grammar.names_together(["Pip", "Bo", last[2:]]) == f"Pip, Bo {last}"
        assert f", {last} tuvo" in grammar.followed_by("Rio, y ", last[2:]) + " tuvo"


def test_a_name_after_y_in_a_sentence_is_no_different():
    with translation.override("es"):
        assert "e Inés empezó" in story.tell(Event(Kind.HEART, who=hero("Inés"), by=hero("Pip")))


@pytest.mark.parametrize(
    ("language", "words", "name", "ours", "typed"),
    [
        ("es", "frente a ", "el Lobo", "frente al Lobo", "frente a el Lobo"),
        ("es", "¡Plaf! ", "el Lobo", "¡Plaf! El Lobo", "¡Plaf! el Lobo"),
        ("es", "hacia ", "el Lobo", "hacia el Lobo", "hacia el Lobo"),
        ("fr", "tête à ", "le Loup", "tête au Loup", "tête à le Loup"),
        ("fr", "revoilà ", "le Loup", "revoilà le Loup", "revoilà le Loup"),
    ],
)
def test_only_our_own_names_bend_to_the_sentence(language, words, name, ours, typed):
    with translation.override(language):
        assert grammar.followed_by(words, name, is_ours=True) == ours
        assert grammar.followed_by(words, name) == typed


def test_every_creature_in_the_library_has_an_article():
    for id, one in creatures.BEASTS.items():
        line = story.tell(Event(Kind.TIRED_OUT, who=beast(id)))
        assert line.startswith(f"The {one.name} was")


def test_a_sentence_can_ask_for_a_case(monkeypatch):
    monkeypatch.setitem(names.IN_A_STORY, "Frostfang Wolf", "der Wolf|den Wolf|dem Wolf")
    monkeypatch.setitem(story.TELLINGS, Kind.HIT, ("{who}: {by:dat}, {who:dat}, {everyone:acc}",))
    event = Event(Kind.HIT, who=beast("wolf"), by=hero("Pip"), others=(hero("Bo"), beast("wolf")))
    assert story.tell(event) == "Der Wolf: Pip, dem Wolf, Bo and den Wolf"


@pytest.mark.parametrize(
    ("name", "cover", "title"),
    [
        ("Our party", "Pip e Inés", "Nuestro grupo"),
        ("Unsere Gruppe", "Pip e Inés", "Nuestro grupo"),
        ("The Otters", "The Otters", "The Otters"),
    ],
)
def test_a_party_that_nobody_named_goes_by_its_heroes(db, name, cover, title):
    evening = Evening(Pip={}, Inés={})
    Party.objects.filter(pk=evening.party.pk).update(name=name)
    evening.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "es"
    page = evening.page(path="storybook/")
    assert page.one("h1").text == cover and page.one("head").one("title").text.startswith(title)
