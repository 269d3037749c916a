"""Powers and made-up conditions in an export, and format 1's tricks."""

import json

import pytest
from django.contrib.auth.models import User

from encounters.archive import exporting, importing, reading
from encounters.models import LibraryPower, MadeUpCondition
from tests.harness.evening import Evening
from tests.tools.keep_release import RELEASES


def bring_in(narrator, content):
    with importing.arriving(narrator, reading.read(content)) as (party, opened):
        importing.welcome(party, opened)
    return Evening(narrator, party=party)


@pytest.fixture
def splashed(evening):
    """A power of the family's own, under way, that was edited between two moves."""
    soggy = MadeUpCondition.objects.create(narrator=evening.narrator, name="Soggy", blocks=["move"])
    fields = {"condition": soggy.key, "resist": "keen", "change": "damage", "die": 4, "fire": True}
    splash = LibraryPower.objects.create(narrator=evening.narrator, name="Splash", **fields)
    evening.do("give", who="Mira", power=splash.key)
    evening.do("apply", who="Theo", condition=soggy.key)
    splash.fire = False
    splash.save()
    evening.do("use", who="Mira", has="Splash", target="Wolf")
    return evening


def test_they_travel_whole_with_their_undo_history(splashed):
    content = exporting.export(splashed.party.pk)
    fires = [
        [held.power.fire for held in one.heroes[0].holdings]
        for one in list(reading.snapshots(reading.read(content).archive))[-2:]
    ]
    assert fires == [[True], [False]]
    there = bring_in(User.objects.create_user("aunt"), content)
    assert there.game.table == splashed.game.table
    there.answer("Mira", die=2)
    there.answer("Wolf", die=1)
    assert there["Wolf"].kinds == there["Theo"].kinds


def test_one_that_was_edited_since_comes_in_beside_the_librarys_just_once(splashed):
    content = exporting.export(splashed.party.pk)
    MadeUpCondition.objects.update(blocks=["quick"])
    for _ in range(2):
        again = bring_in(splashed.narrator, content)
    assert (MadeUpCondition.objects.count(), LibraryPower.objects.count()) == (2, 2)
    assert again["Mira"].holdings[0].power.made_up[0].blocks == ("move",)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: file["powers"][0].update(die=7),
        lambda file: file["powers"][0].update(picture="nowhere"),
        lambda file: file["conditions"][0].update(lasts="turns"),
        lambda file: file["table"]["rolls"][0]["effect"].update(targets=["0" * 10]),
        lambda file: file["table"]["combatants"][0]["holdings"][0].update(own=None),
    ],
)
def test_an_impossible_one_is_refused(splashed, spoil):
    file = json.loads(exporting.export(splashed.party.pk))
    spoil(file)
    with pytest.raises(reading.UnreadableError, match="inconsistent"):
        reading.read(json.dumps(file).encode())


def test_a_familys_own_trick_and_a_pictured_look_come_forward_from_format_1(db):
    text = (RELEASES / "format-1/export.json").read_text("utf-8")
    text = text.replace('"Gaze"', '"Wink"').replace('"blue boots"', '"gooey"')
    file = json.loads(text)
    for sheet in file["library"]:
        sheet["suggested"] = False
    evening = bring_in(User.objects.create_user("aunt"), json.dumps(file).encode())
    (wink,) = evening.game.table.rulebook.own_powers
    assert (wink.name, wink.condition) == ("Wink", "charmed")
    assert [held.power for held in evening["Shadow Fox"].holdings] == [wink]
    assert evening.narrator.creature_set.get(name="Shadow Fox").powers == [wink.id]
    assert evening["Mira"].conditions[0].look_picture == "gooey"
