"""A file with any one value changed comes in and plays, or is refused in a parent's words."""

import json
import random
import re
from contextlib import contextmanager

import pytest
from django.db import transaction

from encounters.archive import reading, sharing
from encounters.models import Creature, LibraryPower, MadeUpCondition, Scene
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.files import export, import_party, refusal, share, upload
from tests.tools.keep_release import RELEASES

SEED, TRIES = 1, 120
GONE = object()
NUMBERS = [-1, 0, 3, 40_000, 2**31, 10**19]
WORDS = ["", " ", "zap", "0123456789", "x" * 61, "x" * 3000, "a\0", "\ud83e", "{0}<b>%s"]
SHAPES = [None, True, False, "zap", 7, 1.5, [], [0], {}, {"x": 1}, GONE]
JARGON = re.compile(r"Expected|`|Error|\$\.|misshapen")


def places(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[step], (*path, step))


def changes(file):
    """For each kind of place: junk, what other places of its name hold, and the file's keys."""
    kinds, held = {}, {}
    for path, value in list(places(file))[1:]:
        kind = re.sub("[0-9a-f]{10}|[0-9]+", "", str(path))
        kinds.setdefault(kind, []).append((path, value))
        if isinstance(value, str):
            held.setdefault(path[-1], {})[value] = None
    chance = random.Random(SEED)
    for spots in kinds.values():
        path, value = chance.choice(spots)
        alike = [*held.get(path[-1], ()), *list(held.get("key", ()))[:2]]
        own = {int: NUMBERS, str: WORDS + alike[-8:], type(None): NUMBERS + WORDS}
        for new in own.get(type(value), []) + SHAPES:
            yield chance.choice(spots)[0], new
        if isinstance(value, list):
            yield path, value * 2


def changed(content, path, value):
    file = spot = json.loads(content)
    for step in path[:-1]:
        spot = spot[step]
    if value is GONE:
        del spot[path[-1]]
    else:
        spot[path[-1]] = value
    return json.dumps(file).encode()


def tries(content):
    every = list(changes(json.loads(content)))
    return random.Random(SEED).sample(every, min(TRIES, len(every)))


@contextmanager
def trying(path, value):
    with transaction.atomic():
        try:
            yield
        except Exception as error:
            raise AssertionError(f"With {path} as {ascii(value)[:40]}") from error
        transaction.set_rollback(True)


def came_in(response):
    if response.status_code != 302:
        assert response.status_code == 422 and not JARGON.search(refusal(response)), refusal(
            response
        )
    return response.status_code == 302


def look_around(evening):
    child = evening.child(*[one.name for one in evening.game.table.heroes[:1]])
    for client, path in ((None, ""), (child, "hero/"), (evening.tv(), "table/")):
        assert (client or evening.client).get(evening.url + path).status_code in (200, 302)
    paths = [evening.url + path for path in ("storybook/", "recap/", "prepared/", "sheets/")]
    paths += [f"{evening.url}prepared/{row.key}/" for row in Scene.of(evening.party)[:2]]
    for path in (*paths, "/library/", "/library/powers/"):
        assert evening.client.get(path).status_code == 200
    reading.read(export(evening))


@pytest.fixture
def busy(evening):
    """With one of everything, and no field of a power or a condition left out of its file."""
    mine = {"narrator": evening.narrator}
    Creature.objects.all().delete()
    soggy = MadeUpCondition.objects.create(
        name="Soggy", for_child="Drip", blocks=["move"], attacks="disadvantage", lasts="turns",
        turns=2, damage_ends=True, friend_ends=True, shake_off="keen", dc=9, **mine,
    )  # fmt: skip
    splash = LibraryPower.objects.create(
        name="Splash", takes="quick", reach="several", resist="keen", dc=9, cures=[soggy.key],
        change="damage", die=4, fire=True, condition="dizzy", turns=2, speck="leave", uses=2,
        refill="long", **mine,
    )  # fmt: skip
    cake = LibraryPower.objects.create(
        name="Bun", shelf="item", change="healing", amount=2, condition=soggy.key, **mine
    )
    gloop = Creature.objects.create(name="Gloop", max_hp=7, dodge=9, powers=[splash.key], **mine)
    end = scripts.scene(evening.party, "End", kind="challenge", steps=3, cost="Oh", place="cave")
    cues = [
        {"kind": "hazard", "power": splash.key, "label": "Wave"},
        {"kind": "treasure", "power": cake.key, "whom": "one"},
        {"kind": "roll", "words": "Well done", "dc": 9, "stat": "keen"},
        {"kind": "choice", "leads_to": end.key},
    ]
    cast = [gloop.sheet() | {"follows": gloop, "copies": 2, "fewest_heroes": 2, "might": 1}]
    scene = scripts.scene(evening.party, "Pond", words="Once", chapter="One", cast=cast, cues=cues)
    evening.do("begin_scene", scene=scene.key)
    evening.do("new_treasure", who="Theo", called="Sock")
    evening.do("apply", who="Theo", condition=soggy.key)
    evening.do("describe", who="Theo", condition=evening["Theo"].conditions[0].key, look="pink")
    evening.do("attack", who="Mira", target="Gloop 1", stat="keen", die=20)
    evening.do("correct", who="Theo", number="dodge", value=15)
    evening.do("cue", cue=scene.cues.all()[0].key)
    evening.do("cue", cue=scene.cues.all()[1].key, show=1)
    evening.do("damage", who="Theo", amount=30)
    evening.do("undo")
    evening.client.post(f"{evening.url}storybook/1/edit/", {"title-1-0": "T"})
    return evening


@pytest.mark.thorough
def test_an_adventure(busy):
    content, cousin = share(busy, busy.party.adventures.get()), Evening(Pip={}, Fen={})
    cousin.page()  # signs in, outside what is rolled back
    for path, value in tries(content):
        with trying(path, value):
            file = changed(content, path, value)
            if came_in(upload(cousin.client, f"{cousin.url}adventures/import/", file)):
                for scene in cousin.game.adventures[0].scenes:
                    assert cousin.post("begin_scene", scene=scene.key).status_code in (200, 422)
                    for cue in scene.cues:
                        assert cousin.post("cue", cue=cue.key).status_code in (200, 422)
                look_around(cousin)
                sharing.read(share(cousin, cousin.party.adventures.get()))


@pytest.mark.thorough
@pytest.mark.parametrize("old", [False, True], ids=["today's", "format 1"])
def test_a_party(busy, old):
    content = (RELEASES / "format-1/export.json").read_bytes() if old else export(busy)
    cousin = Evening()
    cousin.page()  # signs in, outside what is rolled back
    look_around(import_party(busy, content))
    for path, value in tries(content):
        with trying(path, value):
            if came_in(upload(cousin.client, "/import/", changed(content, path, value))):
                party = cousin.narrator.parties.exclude(pk=cousin.party.pk).get()
                arrived = Evening(cousin.narrator, party)
                look_around(arrived)
                rolls = [{"roll": roll.key, "die": 3} for roll in arrived.game.table.rolls]
                for do, fields in [*(("roll", one) for one in rolls), ("next_turn", {})]:
                    assert arrived.post(do, **fields).status_code in (200, 422)
                for _ in range(len(rolls) + 3):
                    assert arrived.post("undo").status_code in (200, 422)
                reading.read(export(arrived))
