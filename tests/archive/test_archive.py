"""Export and import."""

import json
import tracemalloc
from unittest import mock

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.test import Client

from encounters import limits
from encounters.archive import reading
from encounters.models import (
    Creature,
    Encounter,
    LogEntry,
)
from heroes.models import Hero, Party
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.tools.keep_release import RELEASES


@pytest.fixture
def exported(evening):
    Creature.objects.filter(name="Rune Wisp").update(max_hp=77, suggested=False)
    Creature.objects.filter(name="Mushmellow").delete()
    lurker = {"name": "Lurker", "hidden": True}
    plan = scripts.scene(evening.party, "Zoë's 🦊", notes="a\r\nb \\u0000", cast=[lurker])
    evening.do("start_prepared", scene=plan.key)
    evening.do("apply", who="Theo", condition="charmed", by="Lurker")
    evening.do("describe", who="Theo", condition=evening["Theo"].conditions[0].key, look="pink")
    evening.do("correct", who="Theo", number="dodge", value=15)
    evening.do("damage", who="Mira", amount=12)
    evening.answer("Mira", die=3)
    evening.do("next_turn")
    evening.do("undo")
    return evening.client.get(f"{evening.url}export/").content


@pytest.fixture
def newcomer(db):
    client = Client()
    client.user = User.objects.create_user("newcomer")
    client.force_login(client.user)
    return client


def upload(client, content):
    return client.post("/import/", {"file": SimpleUploadedFile("party.json", content)})


def resaved(content, **options):
    return json.dumps(json.loads(content), **options)


@pytest.mark.parametrize(
    "resave",
    [
        lambda content: content,
        lambda content: b"\xef\xbb\xbf" + content,
        lambda content: resaved(content, indent=4).replace("\n", "\r\n").encode() + b"\r\n",
        lambda content: content.decode().encode("utf-16"),
        lambda content: content.decode().encode("utf-16-be"),
        lambda content: content.replace(b'"dodge":10', b'"dodge":10.0'),
        lambda content: resaved(content, indent="\t", sort_keys=True).encode(),
    ],
    ids=["as saved", "BOM", "CRLF", "UTF-16", "UTF-16 BE", "10.0", "sorted"],
)
def test_an_import_matches_its_export(exported, newcomer, resave):
    url = upload(newcomer, resave(exported))["Location"]
    assert json.loads(newcomer.get(f"{url}export/").content) == json.loads(exported)


def test_an_import_is_a_new_party_with_working_undo(evening, exported):
    upload(evening.client, exported)
    twin = Evening(evening.narrator, party=Party.objects.exclude(pk=evening.party.pk).get())
    assert twin.party.code != evening.party.code
    assert Creature.objects.count() == 7
    for do in ("redo", *["undo"] * 7):
        for one in (evening, twin):
            one.do(do)
        assert twin.game.table == evening.game.table


def test_an_import_keeps_creatures_that_the_narrator_edited(exported, newcomer):
    Evening(newcomer.user)
    library = newcomer.user.creature_set
    library.filter(name="Shadow Fox").update(max_hp=55, suggested=False)
    upload(newcomer, exported)
    assert [one.max_hp for one in library.filter(name="Rune Wisp")] == [77]
    assert 55 in [one.max_hp for one in library.filter(name="Shadow Fox")]


def with_library(exported, change):
    data = json.loads(exported)
    data["library"] = change(data["library"])
    return json.dumps(data).encode()


@pytest.mark.parametrize(("own", "words"), [(0, "To make room"), (10, "stay in the file")])
def test_a_party_comes_in_when_its_creatures_overfill_the_library(exported, newcomer, own, words):
    Evening(newcomer.user)
    Creature.objects.bulk_create(
        Creature(narrator=newcomer.user, name=f"Mine {n}", max_hp=1, dodge=1) for n in range(own)
    )
    content = with_library(
        exported,
        lambda had: [had[0] | {"name": f"Imp {n}", "suggested": False} for n in range(195)],
    )
    page = newcomer.get(upload(newcomer, content)["Location"]).content.decode()
    library = newcomer.user.creature_set
    assert words in page and library.count() == 200
    assert library.filter(name__startswith="Imp").count() == min(195, 200 - own)
    assert library.filter(name__startswith="Mine").count() == own


def test_a_suggestion_and_a_home_made_creature_of_one_name_both_come_in(exported, newcomer):
    Evening(newcomer.user)
    own = {"max_hp": 33, "suggested": False}
    upload(newcomer, with_library(exported, lambda had: [*had, had[0] | own]))
    wolves = newcomer.user.creature_set.filter(name="Frostfang Wolf")
    assert [wolf.max_hp for wolf in wolves] == [14, 33]


def test_a_creature_freed_in_format_1_is_still_free_when_healed(newcomer):
    saved = json.loads((RELEASES / "format-1/export.json").read_bytes())
    (wolf,) = [one for one in saved["table"]["combatants"] if one["corrupted"]]
    wolf |= {"hp": 0, "conditions": []}
    upload(newcomer, json.dumps(saved).encode())
    evening = Evening(newcomer.user, party=newcomer.user.parties.get())
    assert "Freed" in evening.page().one("article", aria_label=wolf["name"]).text
    evening.do("heal", who=wolf["name"], amount=1)
    assert not evening[wolf["name"]].corrupted


def test_a_wrong_value_in_a_table_of_format_1_is_named(newcomer):
    spoil = changed("table", "combatants", 0, "conditions", to=7)
    page = upload(newcomer, spoil((RELEASES / "format-1/export.json").read_bytes()))
    assert "Frostfang Wolf”, “conditions” must be a list" in page.content.decode()


def test_an_export_holds_no_way_in(evening, exported):
    assert (
        evening.party.code.encode() not in exported
        and evening.party.table_code.encode() not in exported
    )


def changed(*path, to):
    def change(content):
        data = spot = json.loads(content)
        for step in path[:-1]:
            spot = spot[step]
        spot[path[-1]] = to
        return json.dumps(data).encode()

    return change


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "empty"),
        (lambda content: content[: len(content) // 2], "cut short"),
        (lambda content: content.decode().encode("utf-16")[:-3], "cut short"),
        (lambda content: b'{"name": "my-app"}', "isn&#x27;t a Tales"),
        (lambda content: b"name,hp\nMira,12", "not a JSON file"),
        (lambda content: b'{"a":' + b"[" * 100_000, "damaged"),
        (lambda content: content + b" " * (140 << 20), "limit of 140 MB"),
        (changed("version", to=4), "newer version"),
        (changed("party", "speck_dc", to=float("nan")), "invalid character"),
        (changed("table", "combatants", 0, "picture", to="Fox"), "In “Mira”, “picture” is “Fox”"),
        (changed("table", "combatants", 0, "hp", to="lots"), "Mira”, “hp” must be a whole number"),
        (changed("table", "combatants", 0, "hp", to=99), "Mira&#x27;s HP is out of range"),
        (changed("table", "combatants", 0, "name", to="a\0"), "null character"),
        (changed("table", "current", to="0123456789"), "The turn belongs to nobody"),
        (changed("table", "rolls", 0, "who", to="0123456789"), "roll belongs to nothing"),
        (changed("undo", 2, "changes", "round", to=-1), "in the undo history"),
        (changed("undo", 2, "changes", "rolls", to={"order": ["x"]}), "In “undo 3”, “changes”"),
        (changed("log", 0, "events", 0, "kind", to="rolled"), "In “log 1”, “roll” is empty"),
        (changed("log", to=[]), "does not match the log"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(exported, newcomer, spoil, cause):
    response = upload(newcomer, spoil(exported))
    assert response.status_code == 422 and cause in response.content.decode()
    assert not Party.with_arriving.filter(narrator=newcomer.user).exists()
    assert not newcomer.user.creature_set.exists()


@pytest.mark.thorough
def test_a_long_story_with_long_notes_comes_back_in(newcomer):
    evening = Evening(**{"Ж" * 39 + name: {} for name in "АБ"})
    beast = Creature.objects.create(
        narrator=evening.narrator, name="Я" * 36, max_hp=999, dodge=9, notes="ж" * 500
    )
    evening.do("add_creature", creature=beast.pk, copies=50)
    evening.do("start")
    hero, creature = evening.game.table.present[0].name, evening.game.table.present[-1].name
    evening.do("attack", who=hero, target=creature, stat="keen", die=20)
    longest = LogEntry.objects.latest("number")
    LogEntry.objects.bulk_create(
        LogEntry(
            party=evening.party,
            **{"number": longest.number + n, "key": n, "night": 1, "at": longest.at},
            **{"events": longest.events, "readers": longest.readers},
        )
        for n in range(1, 100_001)
    )
    Encounter.objects.update(version=longest.number + 100_000, stamp="moved on")
    for _ in range(limits.UNDO_STEPS):
        evening.do("next_turn")
    exported = evening.client.get(f"{evening.url}export/").content
    assert exported.count(("ж" * 500).encode()) == 51
    url = upload(newcomer, exported)["Location"]
    assert (
        newcomer.get(f"{url}export/").content.partition(b'"undo"')[2]
        == exported.partition(b'"undo"')[2]
    )


def test_an_export_that_could_not_be_imported_says_so(evening, exported, settings):
    settings.MAX_IMPORT_BYTES = len(exported) - 1
    page = evening.client.get(f"{evening.url}export/")
    assert b"too long to import" in page.content and "Content-Disposition" not in page
    assert evening.client.get(f"{evening.url}export/?anyway=1").content == exported


@pytest.mark.parametrize("version", [1, 3])
@pytest.mark.parametrize("part", ["log", "undo", "table", "party", "library"])
def test_a_bomb_is_refused_without_being_unpacked(db, version, part):
    start = f'{{"format": "talesandtails-party", "version": {version}, "{part}": ['.encode()
    bomb = start + b"[]," * 3_000_000 + b"[]]}"
    tracemalloc.start()
    with pytest.raises(reading.UnreadableError):
        reading.read(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 3 * len(bomb)


def test_an_import_is_all_or_nothing(exported, newcomer):
    full = OperationalError("database or disk is full")
    with mock.patch.object(Hero.objects, "bulk_create", side_effect=full):
        assert upload(newcomer, exported).status_code == 507
    assert not Party.with_arriving.filter(narrator=newcomer.user).exists()
    assert not newcomer.user.creature_set.exists()
