"""The narrator's pages and the admin site."""

import pytest
from django.apps import apps
from django.test import Client

from encounters.access import seats
from encounters.models import Creature
from heroes.models import Hero, Party
from tests.harness.evening import Evening
from tests.harness.forms import edit, filled_in
from tests.harness.markup import parse
from tests.harness.panels import panel

NAMES = ["D'Arcy", "Zoë 🦊", "<b>Bo</b>", "W" * 40, '{who} %s "x" &amp;']
SHEET = {"name": "Pip", "picture": "owl", "colour": "sky", "max_hp": "9"}


def test_welcome_makes_a_party_once(evening):
    data = filled_in(evening.client.get("/welcome/")) | {"hero0-name": "Pip", "hero2-name": " Fen "}
    first, again = (evening.client.post("/welcome/", data) for _ in range(2))
    party = Party.objects.get(name="Our party")
    assert first["Location"] == again["Location"] == party.get_absolute_url()
    assert list(party.heroes.values_list("name", "picture", "max_hp")) == [
        ("Pip", "fox", 10),
        ("Fen", "cat", 10),
    ]


def test_going_back_to_the_welcome_page_makes_no_second_party(evening):
    first, again = (edit(evening, "/welcome/", **{"hero0-name": "Pip"}) for _ in range(2))
    assert first["Location"] == again["Location"]
    changed = edit(evening, "/welcome/", **{"hero0-name": "Pip", "hero0-max_hp": "17"})
    assert b"already have a party" in changed.content and filled_in(changed)["hero0-max_hp"] == "17"
    edit(evening, "/welcome/", **{"hero0-name": "Fen"})
    assert Party.objects.filter(name="Our party").count() == 2


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "at least one hero"),
        ({"hero0-name": "Bo", "hero1-name": "bo"}, "already a hero called"),
    ],
)
def test_welcome_explains_itself(evening, changes, words):
    assert words in edit(evening, "/welcome/", **changes).content.decode()


@pytest.mark.parametrize("typed", ["", "abc", "-3", "2.5", "1" * 30])
def test_bad_hp_is_explained_beside_the_field_and_nothing_typed_is_lost(evening, typed):
    response = evening.client.post(f"{evening.url}heroes/new/", SHEET | {"max_hp": typed})
    field = parse(response.content).one("input", name="max_hp").parent.parent
    assert "Max HP needs a whole number from 1 to 999." in field.text
    assert filled_in(response).items() >= (SHEET | {"max_hp": typed}).items()
    assert Hero.objects.count() == 2


def test_loosely_typed_numbers_work(evening):
    evening.client.post(
        f"{evening.url}heroes/new/", SHEET | {"max_hp": " 7 ", "warm": "+2", "keen": "−1"}
    )
    pip = evening["Pip"]
    assert (pip.hp, pip.warm, pip.keen, pip.dodge, pip.hope) == (7, 2, -1, 10, 1)


def test_an_unhurt_hero_stays_unhurt_when_their_max_hp_is_edited(evening):
    url = f"{evening.url}heroes/{evening['Mira'].key}/"
    assert "Max HP" in parse(evening.client.get(url).content).one(name="max_hp").parent.text
    for max_hp in ("1", "15"):
        edit(evening, url, max_hp=max_hp)
    assert (evening["Mira"].hp, evening["Mira"].max_hp) == (15, 15)


def test_a_thirteenth_hero_is_refused(db):
    evening = Evening(**{f"Hero {n}": {} for n in range(12)})
    assert b"room for 12 heroes" in evening.client.post(f"{evening.url}heroes/new/", SHEET).content


@pytest.mark.parametrize("name", NAMES)
def test_names_are_shown_printed_and_exported_as_typed(evening, name):
    edit(evening, f"{evening.url}settings/", name="Les Héros")
    evening.client.post(f"{evening.url}heroes/new/", SHEET | {"name": name})
    evening.do("apply", who=name, condition="stuck", cause=name)
    child = evening.child(name)
    for client, path in ((evening.client, ""), (child, "hero/"), (evening.tv(), "table/")):
        page = evening.page(client, path)
        assert page.one("article", aria_label=name).one("h2").text == name
        assert f"{name} is Stuck ({name})." in page.text
    for client, path in ((child, "join/"), (child, "storybook/"), (evening.client, "sheets/")):
        assert (
            name in evening.page(client, path).text
            and "Les Héros" in evening.page(client, path).text
        )
    export = evening.client.get(f"{evening.url}export/")
    assert export.json()["table"]["combatants"][-1]["name"] == name
    assert "les-h%C3%A9ros" in export["Content-Disposition"]


@pytest.mark.parametrize("admin", [False, True])
def test_two_tabs_on_one_sheet_keep_both_changes(evening, admin):
    mira = Hero.objects.get(name="Mira")
    url = f"/admin/heroes/hero/{mira.pk}/change/" if admin else f"{evening.url}heroes/{mira.key}/"
    old_tab = filled_in(evening.client.get(url))
    edit(evening, url, max_hp="7", picture="owl")
    assert evening.client.post(url, old_tab | {"brave": "3"}).status_code == 302
    assert (evening["Mira"].hp, evening["Mira"].picture, evening["Mira"].brave) == (7, "owl", 3)


def test_7_3_house_rules_are_party_settings(evening):
    edit(evening, f"{evening.url}settings/", speck_dc="8", help_inspires="on")
    evening.do("speck", who="Mira", hold_fast=1)
    assert "d20 + 2, needs 8: a 6 or more" in evening.page().text
    assert evening.game.table.rulebook.house.help_inspires


def test_the_admin_edits_a_party_with_its_heroes_inline(evening):
    url = f"/admin/heroes/party/{evening.party.pk}/change/"
    assert edit(evening, url, **{"heroes-0-name": "Theo"}).status_code == 200
    changes = {"heroes-0-name": "Mimi", "heroes-1-DELETE": "on", "heroes-2-name": "Pip"}
    assert edit(evening, url, **changes).status_code == 302
    assert [hero.name for hero in evening.game.table.heroes] == ["Mimi", "Pip"]
    assert b"The Testers" in evening.client.get("/admin/heroes/party/", {"q": "pip"}).content


def test_the_admin_adds_a_party_and_a_creature_for_its_narrator(evening):
    edit(evening, "/admin/heroes/party/add/", name="Second", **{"heroes-0-name": "Pip"})
    edit(evening, "/admin/encounters/creature/add/", name="Gloop")
    second = Evening(evening.narrator, party=evening.narrator.parties.get(name="Second"))
    assert second["Pip"].hp == 10
    assert "Gloop" in panel(evening, "creatures").text


@pytest.mark.parametrize("admin", [False, True])
def test_deleting_a_party_asks_first_and_removes_all_of_it(evening, admin):
    edit(evening, f"{evening.url}prepared/new/", name="Ambush", add=Creature.objects.first().pk)
    evening.child("Mira")
    evening.do("damage", who="Mira", amount=12)
    evening.do("apply", who="Mira", condition="stuck")
    url = f"/admin/heroes/party/{evening.party.pk}/delete/" if admin else f"{evening.url}delete/"
    assert evening.client.get(url).status_code == 200 and Party.objects.exists()
    evening.client.post(url, {"post": "yes"})
    models = [
        m
        for app in ("heroes", "encounters", "admin")
        for m in apps.get_app_config(app).get_models()
    ]
    assert {model.__name__ for model in models if model.objects.exists()} == {"Creature", "Receipt"}


def test_a_hero_cannot_take_a_creatures_name(evening):
    response = evening.client.post(f"{evening.url}heroes/new/", SHEET | {"name": "wolf"})
    assert b"A creature in play is called wolf" in response.content


def test_the_owner_cannot_lock_themselves_out_in_the_admin(db):
    evening = Evening(seats.owner())
    evening.client.post(f"/admin/auth/user/{evening.narrator.pk}/delete/", {"post": "yes"})
    assert seats.owner().parties.exists()


def test_error_pages_are_friendly(evening, monkeypatch):
    monkeypatch.setattr("encounters.play.store.current", lambda *_: 1 / 0)
    crashing = Client(raise_request_exception=False)
    crashing.force_login(evening.narrator)
    for status, response in (
        (403, Client().get("/enter/")),
        (404, Client().get("/nowhere/")),
        (500, crashing.get(evening.url)),
    ):
        page = parse(response.content)
        assert response.status_code == status
        assert "Back to the story" in page.text and str(status) not in page.text


def test_the_rules_page_marks_book_and_ruling(db):
    text = " ".join(parse(Client().get("/rules/").content).text.split())
    assert "5.2 Book At 0 HP" in text and "5.4 Ruling" in text and "Tangle Step" in text


def test_the_admin_says_so_when_a_hero_on_its_page_has_just_been_deleted(evening):
    url = f"/admin/heroes/party/{evening.party.pk}/change/"
    form = filled_in(evening.client.get(url))
    evening.party.heroes.get(name="Theo").delete()
    assert b"has just been deleted" in evening.client.post(url, form).content


def test_a_printed_sheet_has_a_heart_for_every_hp(evening):
    evening.add_hero("Tank", max_hp=50)
    sheet = evening.page(None, "sheets/").all("section")[-1]
    assert len(sheet.all("use", href="#icons-heart-empty")) == 50


def test_the_library_has_the_theme_of_the_party_played_last(evening):
    edit(evening, f"{evening.url}settings/", theme="night")
    for path in ("/library/", "/library/powers/", "/parties/", "/rules/"):
        assert b'data-theme="night"' in evening.client.get(path).content
