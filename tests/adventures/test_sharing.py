"""An adventure as a file."""

import codecs
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from encounters import limits
from encounters.models import Adventure, Creature, LibraryPower, MadeUpCondition, Scene
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.markup import parse

MARKUP = '<img src=x onerror="{hero}{0}%s">'


def upload(evening, content, path=None):
    file = SimpleUploadedFile("kite.json", content)
    return evening.client.post(path or f"{evening.url}adventures/import/", {"file": file})


@pytest.fixture
def shared(evening):
    mine = {"narrator": evening.narrator}
    soggy = MadeUpCondition.objects.create(name="Soggy", **mine)
    splash = LibraryPower.objects.create(name="Splash", condition=soggy.key, **mine)
    LibraryPower.objects.create(name="Unused", **mine)
    gloop = Creature.objects.create(name="Gloop", max_hp=7, dodge=9, powers=[splash.key], **mine)
    end = scripts.scene(evening.party, "End")
    cues = [{"kind": "choice", "leads_to": end.key}, {"kind": "roll", "words": MARKUP}]
    cast = [gloop.sheet() | {"follows": gloop}]
    scene = scripts.scene(evening.party, MARKUP, words=MARKUP, notes=MARKUP, cast=cast, cues=cues)
    evening.do("begin_scene", scene=scene.key)
    return evening.client.get(f"{evening.url}adventures/{scene.adventure_id}/share/").content


@pytest.mark.parametrize(
    "resave",
    [
        bytes,
        lambda content: codecs.BOM_UTF8 + content.replace(b"\n", b"\r\n"),
        lambda content: json.dumps(json.loads(content), sort_keys=True).encode("utf-16"),
    ],
)
def test_it_plays_in_another_house_with_its_words_as_text(shared, resave):
    assert not any(name in shared for name in (b"Mira", b"Theo", b"Testers", b"Unused"))
    cousin = Evening(Pip={})
    assert upload(cousin, resave(shared)).status_code == 302
    end, scene = cousin.game.adventures[0].scenes
    assert scene.cues[0].leads_to == end.key and end.key.encode() not in shared
    assert cousin.narrator.creature_set.filter(name="Gloop").count() == 1

    cousin.do("begin_scene", scene=scene.key)
    cousin.do("trick", user="Gloop", has="Splash", who="Pip")
    cousin.do("cue", cue=scene.cues[1].key)
    cousin.answer("Pip", die=19)
    assert cousin["Pip"].conditions[0].made_up.name == "Soggy"
    for page in (
        cousin.page(),
        cousin.page(cousin.tv(), "table/"),
        cousin.page(None, "storybook/"),
    ):
        assert MARKUP.replace("{hero}", "Pip") in page.text and not page.all("img", src="x")


def spoil(path, value):
    def spoilt(content):
        file = part = json.loads(content)
        *steps, last = path
        for step in steps:
            part = part[step]
        part[last] = value
        return json.dumps(file).encode()

    return spoilt


SCENE = ("adventure", "scenes", 1)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: b"", "empty"),
        (lambda content: content[:200], "cut short"),
        (lambda content: content + b" " * (8 << 20), "limit of 8 MB"),
        (spoil(["version"], 4), "newer version"),
        (spoil(["format"], "talesandtails-party"), "whole party"),
        (spoil(["powers"], []), "In “Gloop”, “powers” names"),
        (spoil(["powers", 0, "turns"], -1), "In “Splash”, “turns”"),
        (spoil(["powers", 0, "turns"], 10**19), "In “Splash”, “turns”"),
        (spoil(["powers", 0, "turns"], "lots"), "In “Splash”, “turns” must be a whole number"),
        (spoil(["powers", 0, "id"], "zap"), "In “Splash”, “id” must be ten characters"),
        (spoil(["powers", 0, "name"], "\ud83e"), "half of an emoji"),
        (spoil(["conditions", 0, "turns"], -1), "In “Soggy”, “turns”"),
        (spoil(["conditions"], []), "In “Splash”, “condition”"),
        (spoil([*SCENE, "cues", 1, "dc"], 0), "cues 2”, “dc” must be at least 1"),
        (spoil([*SCENE, "cast", 0, "damage_die"], 7), "In “Gloop”, “damage_die”"),
        (spoil([*SCENE, "place"], "mars"), "place"),
        (spoil([*SCENE, "words"], "x" * 1001), "words"),
        (spoil([*SCENE, "notes"], "\0"), "null character"),
        (spoil([*SCENE, "cues", 0, "leads_to"], "nowhere"), "leads to no scene"),
        (spoil([*SCENE, "cast", 0, "max_hp"], 0), "out of range"),
        (spoil([*SCENE, "cast", 0, "picture"], "x"), "can't draw"),
    ],
)
def test_a_bad_file_is_refused_whole_with_its_cause(shared, damage, cause):
    cousin = Evening(Pip={})
    page = upload(cousin, damage(shared))
    assert page.status_code == 422 and cause in parse(page.content).one(role="alert").text
    assert not (cousin.party.adventures.exists() or cousin.narrator.librarypower_set.exists())


def test_one_that_could_not_be_imported_says_so_when_it_is_shared(evening, shared, monkeypatch):
    monkeypatch.setattr(limits, "ADVENTURE_BYTES", len(shared) - 1)
    path = f"adventures/{Adventure.objects.get().pk}/share/"
    assert "too long to import" in evening.page(None, path).text
    assert evening.client.get(f"{evening.url}{path}?anyway=1").content == shared


def test_an_adventure_offered_as_a_party_is_sent_to_the_right_page(evening, shared):
    assert b"is an adventure" in upload(evening, shared, "/import/").content


def test_ours_is_shared_as_any_other_and_no_file_can_claim_to_be_ours(tonight):
    again = tonight.client.get(f"{tonight.url}adventures/{Adventure.objects.get().pk}/share/")
    cousins = [Evening(Pip={}), Evening(Fen={})]
    for cousin, content in zip(
        cousins, (scripts.SHARED_BY_2_0.read_bytes(), again.content), strict=True
    ):
        assert upload(cousin, content).status_code == 302
    adventures = [one for house in (tonight, *cousins) for one in house.game.adventures]
    assert [bool(one.origin) for one in adventures] == [True, False, False]
    ours, older, newer = ([scene.words for scene in one.scenes] for one in adventures)
    assert ours == newer and ours[0] == older[0]


def test_a_party_moves_house_in_the_middle_of_a_scene(tonight):
    scene = tonight.game.adventures[0].scenes[1]
    tonight.do("begin_scene", scene=scene.key)
    tonight.do("cue", cue=scene.cues[0].key, who="Mira")
    tonight.do("apply", who="Theo", condition="stuck")
    tonight.client.post(f"{tonight.url}storybook/1/edit/", {"title-1-0": "T"})
    export = tonight.client.get(f"{tonight.url}export/").content
    upload(tonight, export, "/import/")
    moved = Evening(tonight.narrator, tonight.narrator.parties.exclude(pk=tonight.party.pk).get())
    for part in ("table", "adventures", "tip", "tips_given", "log"):
        assert getattr(moved.game, part) == getattr(tonight.game, part)
    assert "Chapter 1: T" in moved.page(None, "storybook/").text
    assert not Scene.objects.exists()
