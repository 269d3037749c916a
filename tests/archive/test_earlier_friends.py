"""A party from an earlier release finds its friends in the album, and the gift that it earned."""

import json

import pytest

from encounters.archive import format_2, reading
from encounters.tales.passages import in_english
from tests.harness.evening import Evening
from tests.harness.files import export, import_party
from tests.tools.keep_release import RELEASES


def saved(release):
    return json.loads((RELEASES / release / "export.json").read_bytes())


def after(*entries):
    """The pages that these add to the album, at the end of the log of a file of 2.0.0."""
    file = saved("format-2-edited")
    for entry in entries:
        file["progress"]["version"] += 1
        head = {"number": file["progress"]["version"], "at": file["log"][-1]["at"], "night": 1}
        file["log"].append(head | entry)
    album = reading.read(json.dumps(file).encode()).table.album
    return [one for one in album if one.picture == "critter"]


def event(kind, name, *, hidden=False, **more):
    who = ["0123456789", name, "critter", "", hidden, False, ""]
    return {"kind": kind, "who": who, **({"audience": "narrator"} if hidden else {}), **more}


def entry(*events, **more):
    return {"events": events, **more}


def test_the_log_tells_who_was_met_won_over_and_named():
    album = after(
        entry(event("appears", "Imp 1"), event("appears", "Imp 2"), place="cave"),
        entry(event("appears", "Room 12"), event("lurks", "Secret", hidden=True)),
        entry(event("won_over", "Secret", hidden=True)),
        entry(event("appears", "Mistake"), undone=True),
        entry(event("won_over", "Room 12"), undone=True),
        entry(event("won_over", "Imp 2")),
        entry(event("named", "Imp 2", typed="Bob")),
        entry(event("named", "Bob", typed="Bobby")),
        entry(event("named", "Imp 1", typed="Sue")),
        entry(event("appears", "Bobby"), event("appears", "Imp")),
    )
    assert [(one.name, one.was, one.place, one.won_over) for one in album] == [
        ("Bobby", "Imp", "cave", True),
        ("Room 12", "", "meadow", False),
        ("Sue", "Imp", "cave", True),
    ]


def test_a_long_campaign_keeps_those_who_were_won_over():
    crowd = [entry(event("appears", f"Imp-{number}")) for number in range(600)]
    album = after(*crowd[:20], entry(event("won_over", "Imp-19")), *crowd[20:])
    names = [one.name for one in album]
    assert len(names) == 500 and names[:2] == ["Imp-19", "Imp-101"]


@pytest.mark.parametrize("told_by", ["log", "ticks"])
def test_reaching_the_last_scene_earns_one_gift_whatever_is_undone_since(db, told_by):
    file = saved("format-2-edited")
    if told_by == "log":
        first = next(e for one in file["log"] for e in one["events"] if e["kind"] == "scene")
        first["title"] = format_2._shipped()["passages"]["smudge/bong.name"]
    else:
        (ours,) = [one for one in file["adventures"] if one.get("ours")]
        name = format_2._shipped()["passages"]["smudge/bong.name"]
        (last,) = [one["key"] for one in ours["scenes"] if one["name"] == name]
        for table in (file["table"], *(step["changes"] for step in file["undo"])):
            if "played" in table:
                table["played"] = [last, *table["played"]]
    party = import_party(Evening(), json.dumps(file).encode())
    for _ in range(3):
        assert [one.owed for one in party.game.table.characters[:3]] == [1, 1, 0]
        party.do("undo")
    assert party.game.has_a_den


def test_a_friend_is_as_they_were_met_and_can_come_back(db):
    party = import_party(Evening(), json.dumps(saved("format-2-edited")).encode())
    pages = {one.name: one for one in party.game.table.album}
    mole, hare = pages["Postie Mole"], pages["Snowfluff Hare"]
    assert (in_english(hare.scene), hare.place) == ("Trouble at the Honey Tree", "forest")
    assert hare.powers == ("frost_blast",) and in_english(mole.name_id) == "Postie Mole"
    party.do("invite_friend", friend=mole.key)
    assert party["Postie Mole"].friend and party["Mira"].owed == 0
    reading.read(export(party))
