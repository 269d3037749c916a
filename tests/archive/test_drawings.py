"""A party's drawings in its export."""

import base64
import json

import pytest

from encounters import limits
from encounters.drawings import keeping
from encounters.models import Drawing, LibraryPower, Retelling
from heroes.models import Hero, Party
from tests.harness import files, scripts
from tests.harness.drawn import drawing
from tests.harness.evening import Evening

CARRIED = ("key", "kind", "name", "digest", "is_framed", "is_shown", "hero")


def rows(party):
    found = Drawing.objects.filter(party=party, seat=None).order_by("pk")
    return [(*row, bytes(image)) for *row, image in found.values_list(*CARRIED, "image")]


@pytest.fixture
def drawn(evening):
    """A drawing wherever one can be, and one that was deleted."""
    party, mira = evening.party, evening["Mira"].key
    hero = drawing(party, "hero", hero=mira)
    foe, gone = drawing(party, name="Moon Monster"), drawing(party, name="Gone")
    place, treasure, scene = (drawing(party, kind) for kind in ("place", "treasure", "scene"))
    drawing(party, name="Secret")
    Drawing.objects.filter(key=place.key).update(is_framed=True)
    Hero.objects.filter(key=mira).update(picture=hero.picture)
    scripts.scene(party, "Jelly", place=place.picture, cast=[{"name": "A", "picture": foe.picture}])
    evening.do("go_to", place=place.picture)
    evening.do("new_creature", called="Gone", picture=gone.picture, friend=1)
    evening.do("new_treasure", who="Mira", called="Spoon", picture=treasure.picture)
    keeping.remove(Drawing.objects.get(key=gone.key))
    evening.do("deal")
    evening.do("name_foe", called="Moon Monster", picture=foe.picture)
    evening.do("pick_card", card=place.picture)
    evening.do("surprise", end_first=1)
    Retelling.objects.create(party=party, kind="draw", number=1, index=0, words=scene.picture)
    Party.objects.filter(pk=party.pk).update(authors="Ann and Bo", dedication="For Granny")
    return evening


def test_they_move_house_with_all_that_names_them(drawn):
    exported = files.export(drawn)
    moved = files.import_party(Evening(), exported)
    assert rows(moved.party) == rows(drawn.party) and len(rows(moved.party)) == 6
    assert (moved.party.authors, moved.party.dedication) == ("Ann and Bo", "For Granny")
    then, now = json.loads(exported), json.loads(files.export(moved))
    assert all(now[part] == then[part] for part in ("table", "adventures", "undo", "retellings"))
    by_name, tv = {one.name or one.kind: one for one in moved.game.drawings}, moved.tv()
    assert by_name["hero"].address in tv.get(f"{moved.url}table/").content.decode()
    assert tv.get(by_name["hero"].address).status_code == 200
    assert tv.get(by_name["Secret"].address).status_code == 404


def test_neither_a_waiting_drawing_nor_an_uncut_photo_is_in_the_file(evening):
    evening.child("Mira")
    waiting, kept = drawing(evening.party, seat=evening.game.seats[0].id), drawing(evening.party)
    Drawing.objects.update(sheet=b"the kitchen table")
    exported = files.export(evening)
    assert kept.key.encode() in exported and waiting.key.encode() not in exported
    assert base64.b64encode(b"the kitchen table") not in exported


def test_a_second_import_doubles_no_treasure_and_leaves_the_first_party_alone(drawn):
    exported, before = files.export(drawn), rows(drawn.party)
    copies = [files.import_party(drawn, exported) for _ in range(2)]
    (spoon,) = LibraryPower.objects.all()
    for copy in copies:
        (treasure,) = copy.game.gallery.of_kind("treasure")
        assert treasure.picture == spoon.picture == copy["Mira"].holdings[-1].power.picture
    copies[0].client.post(f"{copies[0].url}drawings/{treasure.key}/delete/")
    assert rows(drawn.party) == rows(copies[1].party) == before != rows(copies[0].party)
    then, now = json.loads(exported), json.loads(files.export(drawn))
    assert now | {"progress": then["progress"]} == then


def test_a_narrator_with_no_room_for_them_is_told_and_gets_nothing(drawn, monkeypatch):
    exported = files.export(drawn)
    monkeypatch.setattr(limits, "ALL_DRAWINGS", 11)
    refused = files.upload(drawn.client, "/import/", exported)
    assert "no room for that file's drawings" in files.refusal(refused)
    assert Party.with_arriving.count() == 1 and Drawing.objects.count() == 6
    monkeypatch.setattr(limits, "ALL_DRAWINGS", 12)
    assert len(rows(files.import_party(drawn, exported).party)) == 6


def test_a_bad_drawing_is_refused_with_its_cause(drawn):
    exported, newcomer = files.export(drawn), Evening()
    first = json.loads(exported)["drawings"][0]

    def encoded(content):
        return base64.b64encode(content).decode()

    for path, value, cause in [
        (("drawings", 1, "image"), encoded(b"<svg/>"), "“Moon Monster” can't be read"),
        (("drawings", 1, "image"), encoded(bytes(100_001)), "Moon Monster”, “image” has a value"),
        (("drawings", 1, "image"), "not base64!", "Moon Monster”, “image” has a value"),
        (("drawings", 1, "kind"), "selfie", "“kind” can't be “selfie”"),
        (("drawings", 1, "key"), first["key"], "“key” is the same as another"),
        (("drawings", 1, "key"), "", "“key” must be ten characters"),
        (("drawings",), [first] * 301, "“drawings” has room for only 300"),
        (("table", "combatants", 0, "picture"), "fox~me", "which we can't draw"),
        (("table", "combatants", 0, "picture"), f"bat~{first['key']}", "which we can't draw"),
        (("table", "place"), "meadow~me", "“place” has a value"),
        (("retellings", 0, "words"), f"mars~{first['key']}", "which we can't draw"),
    ]:
        file = part = json.loads(exported)
        for step in path[:-1]:
            part = part[step]
        part[path[-1]] = value
        refused = files.upload(newcomer.client, "/import/", json.dumps(file).encode())
        assert cause in files.refusal(refused), path
    assert Party.with_arriving.count() == 2 and Drawing.objects.count() == 6
