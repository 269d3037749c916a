"""The narrator's pages and the admin site."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone

from encounters import play, seats
from encounters.models import Creature, Encounter, PreparedEncounter
from heroes.models import Hero, Party

from ..harness.markup import parse
from ..support import Table

NAMES = ["D'Arcy", "Zoë 🦊", "<b>Bo</b>", "W" * 40, '{who} %s "x" &amp;']
SHEET = {"name": "Pip", "picture": "owl", "colour": "sky", "max_hp": "9"}


def filled_in(response):
    """A page's main form, as a browser would send it untouched."""
    (form,) = [
        f for f in parse(response.content).all("form", method="post") if len(f.all("input")) > 2
    ]
    data = {area.attrs["name"]: area.text.lstrip("\n") for area in form.all("textarea")}
    for select in form.all("select"):
        data[select.attrs["name"]] = (select.all(selected=True) or select.children)[0].attrs[
            "value"
        ]
    for field in form.all("input", name=True):
        attrs = field.attrs
        ticked = attrs["type"] in ("checkbox", "radio")
        if attrs["type"] != "submit" and (not ticked or "checked" in attrs):
            data[attrs["name"]] = attrs.get("value", "on" if ticked else "")
    return data


def edit(table, url, **changes):
    return table.client.post(url, filled_in(table.client.get(url)) | changes)


def test_welcome_makes_a_party_once(table):
    data = filled_in(table.client.get("/welcome/")) | {"hero0-name": "Pip", "hero2-name": " Fen "}
    first, again = (table.client.post("/welcome/", data) for _ in range(2))
    party = Party.objects.get(name="Our party")
    assert first["Location"] == again["Location"] == party.get_absolute_url()
    assert list(party.heroes.values_list("name", "picture", "max_hp")) == [
        ("Pip", "fox", 10),
        ("Fen", "cat", 10),
    ]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "at least one hero"),
        ({"hero0-name": "Bo", "hero1-name": "bo"}, "already a hero called"),
    ],
)
def test_welcome_explains_itself(table, changes, words):
    assert words in edit(table, "/welcome/", **changes).content.decode()


@pytest.mark.parametrize("typed", ["", "abc", "-3", "2.5", "1" * 30])
def test_bad_hp_is_explained_beside_the_field_and_nothing_typed_is_lost(table, typed):
    response = table.client.post(f"{table.url}heroes/new/", SHEET | {"max_hp": typed})
    field = parse(response.content).one("input", name="max_hp").parent.parent
    assert "HP needs a whole number from 1 to 999." in field.text
    assert filled_in(response).items() >= (SHEET | {"max_hp": typed}).items()
    assert Hero.objects.count() == 2


def test_loosely_typed_numbers_work(table):
    table.client.post(
        f"{table.url}heroes/new/", SHEET | {"max_hp": " 7 ", "warm": "+2", "keen": "−1"}
    )
    pip = table["Pip"]
    assert (pip.hp, pip.warm, pip.keen, pip.dodge, pip.hope) == (7, 2, -1, 10, 1)


def test_a_thirteenth_hero_is_refused(db):
    table = Table(**{f"Hero {n}": {} for n in range(12)})
    assert b"room for 12 heroes" in table.client.post(f"{table.url}heroes/new/", SHEET).content


@pytest.mark.parametrize("name", NAMES)
def test_names_are_shown_printed_and_exported_as_typed(table, name):
    edit(table, f"{table.url}settings/", name="Les Héros")
    table.client.post(f"{table.url}heroes/new/", SHEET | {"name": name})
    table.do("apply", who=name, condition="stuck", cause=name)
    child = table.child(name)
    for client, path in ((table.client, ""), (child, "hero/"), (table.tv(), "table/")):
        page = table.page(client, path)
        assert page.one("article", aria_label=name).one("h2").text == name
        assert f"{name} is Stuck ({name})." in page.text
    for client, path in ((child, "join/"), (child, "storybook/"), (table.client, "sheets/")):
        assert (
            name in table.page(client, path).text and "Les Héros" in table.page(client, path).text
        )
    export = table.client.get(f"{table.url}export/")
    assert export.json()["table"]["combatants"][-1]["name"] == name
    assert "les-h%C3%A9ros" in export["Content-Disposition"]


@pytest.mark.parametrize("admin", [False, True])
def test_two_tabs_on_one_sheet_keep_both_changes(table, admin):
    mira = Hero.objects.get(name="Mira")
    url = f"/admin/heroes/hero/{mira.pk}/change/" if admin else f"{table.url}heroes/{mira.key}/"
    old_tab = filled_in(table.client.get(url))
    edit(table, url, max_hp="7", picture="owl")
    assert table.client.post(url, old_tab | {"brave": "3"}).status_code == 302
    assert (table["Mira"].hp, table["Mira"].picture, table["Mira"].brave) == (7, "owl", 3)


def test_7_3_house_rules_are_party_settings(table):
    edit(table, f"{table.url}settings/", speck_dc="8", help_inspires="on")
    table.do("speck", who="Mira", hold_fast=1)
    assert "d20 + 2, needs 8: a 6 or more" in table.page().text
    assert table.game.table.house.help_inspires


def test_the_admin_edits_a_party_with_its_heroes_inline(table):
    url = f"/admin/heroes/party/{table.party.pk}/change/"
    assert edit(table, url, **{"heroes-0-name": "Theo"}).status_code == 200
    changes = {"heroes-0-name": "Mimi", "heroes-1-DELETE": "on", "heroes-2-name": "Pip"}
    assert edit(table, url, **changes).status_code == 302
    assert [hero.name for hero in table.game.table.heroes] == ["Mimi", "Pip"]
    assert b"The Testers" in table.client.get("/admin/heroes/party/", {"q": "pip"}).content


def test_the_admin_adds_a_party_and_a_creature_for_its_narrator(table):
    edit(table, "/admin/heroes/party/add/", name="Second", **{"heroes-0-name": "Pip"})
    edit(table, "/admin/encounters/creature/add/", name="Gloop")
    second = Table(table.narrator, party=table.narrator.parties.get(name="Second"))
    assert second["Pip"].hp == 10
    assert "Gloop" in table.page().one(id="panel-creatures").text


def test_the_library_starts_with_the_books_creatures_as_suggestions(table):
    wolf = Creature.objects.get(name="Frostfang Wolf")
    assert table.client.get("/library/").content.count(b"(suggested)") == 8
    edit(table, f"/library/{wolf.pk}/", max_hp="30")
    assert table.client.get("/library/").content.count(b"(suggested)") == 7
    table.do("add_creature", creature=wolf.pk, copies=2)
    table.do("trick", user="Frostfang Wolf 2", who=["Mira", "Theo"])
    ice = table["Theo"].conditions[0]
    assert (table["Frostfang Wolf 1"].hp, ice.kind, ice.turns, ice.cause) == (
        30,
        "frozen",
        2,
        "Ice Breath",
    )


def prepare(table):
    fox = Creature.objects.get(name="Shadow Fox")
    url = edit(
        table, f"{table.url}prepared/new/", name="Ambush", notes="Wait for dusk", add=fox.pk
    )["Location"]
    url = url.removesuffix("#cast")
    row = f"c{PreparedEncounter.objects.get().creatures.get().pk}"
    edit(
        table,
        url,
        **{f"{row}-name": "Whisper", f"{row}-hidden": "on", "new-name": "Imp", "new-copies": "2"},
    )
    fox.delete()
    return PreparedEncounter.objects.get().pk


def test_a_prepared_encounter_keeps_its_settings_and_can_be_played_again(table):
    plan = prepare(table)
    table.do("end_scene")
    for _ in range(2):
        table.do("start_prepared", plan=plan)
        state = table.game.table
        assert [(one.name, one.hidden, one.trick) for one in state.creatures] == [
            ("Imp 1", False, ""),
            ("Imp 2", False, ""),
            ("Whisper", True, "Gaze"),
        ]
        assert state.in_encounter and "Wait for dusk" in table.page().text
        table.do("end_scene")


def test_preparing_leaves_the_encounter_under_way_alone(table):
    table.do("start")
    table.do("damage", who="Mira", amount=12)
    before = table.game
    prepare(table)
    assert (table.game.table, table.game.undo) == (before.table, before.undo)


def test_a_break_brings_a_recap_and_then_a_new_chapter(table):
    table.do("start")
    table.do("speck", who="Theo")
    table.do("encourage", who="Mira", target="Theo", how="joke")
    table.do("damage", who="Wolf", amount=37)
    table.do("undo")
    before = table.game.table
    assert table.page().all(id="recap") == []
    Encounter.objects.update(played_at=timezone.now() - timedelta(days=7))
    play.sheets_changed(table.party.pk)
    for client, path in (
        (table.client, ""),
        (table.child("Mira"), "hero/"),
        (table.tv(), "table/"),
    ):
        recap = table.page(client, path).one(id="recap").text
        assert "Mira tells Theo a joke." in recap and "round 1, on Mira's turn" in recap
        assert "calms down" not in recap
    assert table.game.table == before
    table.do("damage", who="Wolf", amount=37)
    assert table.page().all(id="recap") == []
    first, second = (table.page(path=f"storybook/{n}/").text for n in (1, 2))
    assert "a joke" in first and "calms down" not in first
    assert "a joke" not in second and "Wolf calms down." in second
    assert "a joke" in table.page(path="recap/").text


@pytest.mark.parametrize("admin", [False, True])
def test_deleting_a_party_asks_first_and_removes_all_of_it(table, admin):
    prepare(table)
    table.child("Mira")
    table.do("damage", who="Mira", amount=12)
    table.do("apply", who="Mira", condition="stuck")
    url = f"/admin/heroes/party/{table.party.pk}/delete/" if admin else f"{table.url}delete/"
    assert table.client.get(url).status_code == 200 and Party.objects.exists()
    table.client.post(url, {"post": "yes"})
    models = [
        m
        for app in ("heroes", "encounters", "admin")
        for m in apps.get_app_config(app).get_models()
    ]
    assert {model.__name__ for model in models if model.objects.exists()} == {"Creature", "Receipt"}


def test_tidying_up_after_bedtime_keeps_the_recap_and_the_chapter(table):
    table.do("damage", who="Wolf", amount=37)
    table.do("pause")
    table.do("correct", who="Mira", number="hp", value=3)
    assert "Wolf calms down." in table.page().one(id="recap").text
    assert table.client.get(f"{table.url}storybook/2/").status_code == 404
    table.do("next_turn")
    table.do("pause")
    assert "Wolf calms down." in table.page().one(id="recap").text


def test_a_hero_cannot_take_a_creatures_name(table):
    response = table.client.post(f"{table.url}heroes/new/", SHEET | {"name": "wolf"})
    assert b"A creature in play is called wolf" in response.content


def test_the_owner_cannot_lock_themselves_out_in_the_admin(db):
    table = Table(seats.owner())
    table.client.post(f"/admin/auth/user/{table.narrator.pk}/delete/", {"post": "yes"})
    assert seats.owner().parties.exists()


def test_error_pages_are_friendly(table, monkeypatch):
    monkeypatch.setattr("encounters.store.current", lambda *_: 1 / 0)
    crashing = Client(raise_request_exception=False)
    crashing.force_login(table.narrator)
    for status, response in (
        (403, Client().get("/enter/")),
        (404, Client().get("/nowhere/")),
        (500, crashing.get(table.url)),
    ):
        page = parse(response.content)
        assert response.status_code == status
        assert "Back to the story" in page.text and str(status) not in page.text


def test_the_rules_page_marks_book_and_ruling(db):
    text = parse(Client().get("/rules/").content).text
    assert "5.2 Book At 0 HP" in text and "5.4 Ruling" in text and "Tangle Step" in text
