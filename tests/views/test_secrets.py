"""Every byte sent to a child or the TV. The two-night browser test reads their sockets too."""

import re

import pytest

from encounters.models import Creature, PreparedCreature, PreparedEncounter

from ..support import Table

PAGES = ("hero/", "table/", "join/", "storybook/", "recap/")


def everything_sent(table, child):
    """Each page, and the answers to a refused and an accepted tap."""
    responses = [child.get(table.url + path) for path in PAGES]
    responses.append(table.child_post(child, "spend_hope", who="Theo"))
    responses.append(table.child_post(child, "choose_look", who="Theo", colour="sky"))
    assert [response.status_code for response in responses] == [200] * 5 + [422, 200]
    return "".join(response.serialize().decode() for response in responses)


def watcher(table):
    child = table.child("Mira", "Theo")
    child.get("/join/", {"code": table.game.party.table_code})
    return child


def test_nothing_gives_a_hidden_creature_away(table):
    plan = PreparedEncounter.objects.create(party=table.party, name="Žambush", notes="Žplot")
    PreparedCreature.objects.create(
        encounter=plan, name="Žlurker", max_hp=617, dodge=10, picture="dragon", hidden=True,
        corrupted=True, notes="Žweakness", trick="Žstare", trick_condition="charmed",
    )  # fmt: skip
    Creature.objects.create(narrator=table.narrator, name="Žshelved", max_hp=5, dodge=10)
    child = watcher(table)
    table.do("start_prepared", plan=plan.pk)
    key = table["Žlurker"].key
    script = [
        ("next_turn", {"to": "Žlurker"}),
        ("attack", {"who": "Žlurker", "target": "Mira", "stat": "might", "die": 19}),
        ("damage", {"who": "Mira", "amount": 2, "by": "Žlurker", "speck": 1}),
        ("trick", {"who": "Mira", "user": "Žlurker"}),
        ("apply", {"who": "Theo", "condition": "stuck", "cause": "Žlurker's web"}),
        ("apply", {"who": ["Žlurker", "Wolf"], "condition": "frozen"}),
        ("check", {"who": "Žlurker", "stat": "keen", "dc": 12, "die": 4}),
        ("next_turn", {}),
        ("undo", {}),
        ("redo", {}),
        ("reorder", {"how": "shuffle"}),
        ("remind", {"who": "Theo", "target": "Mira"}),
        ("damage", {"who": "Žlurker", "amount": 617, "by": "Theo"}),
        ("undo", {}),
        ("pause", {}),
        ("leave", {"who": "Žlurker"}),
        ("join", {"who": "Žlurker"}),
        ("end_scene", {"keep": "Žlurker", "chose_companions": 1}),
    ]
    for do, fields in script:
        table.do(do, **fields)
        sent = everything_sent(table, child)
        assert re.findall(rf"Ž\w+|dragon|{key}|\b617\b", sent) == [], do
        assert len(table.page(child, "table/").all("article")) <= 3
        if do == "trick":
            assert "Charmed by something" in sent and "The narrator&#x27;s moment" in sent


def screens(table, child):
    """What a child and the TV show, less what differs between any two parties."""
    html = "".join(child.get(table.url + path).content.decode() for path in ("hero/", "table/"))
    html = re.sub(r'<div id="invite".*?</svg>|data-(version|entry)="\d+"|entry=\d+', "", html)
    return re.sub(r"[0-9a-f]{10,}", "", html)


def twins(**second):
    for options in ({}, second):
        table = Table(Mira={}, Theo={})
        table.do("new_creature", called="Wolf", hp=options.get("hp", 40))
        if options.get("lurker"):
            table.do("new_creature", called="Lurker", hp=9, hidden=1, copies=2)
        table.do("start")
        table.do("next_turn")
        yield table, options


@pytest.mark.parametrize("amount", [1, 40])
def test_screens_are_the_same_with_and_without_hidden_creatures(db, amount):
    seen = []
    for table, _ in twins(lurker=True):
        table.do("damage", who="Wolf", amount=amount)
        seen.append(screens(table, watcher(table)))
    assert seen[0] == seen[1]


def test_screens_are_the_same_whatever_a_creatures_exact_hp(db):
    seen = []
    for table, options in twins(hp=90):
        table.do("damage", who="Wolf", amount=options.get("hp", 40) // 2 + 3 + len(options))
        seen.append(screens(table, watcher(table)))
    assert seen[0] == seen[1] and "getting tired" in seen[0]


def test_creature_hp_can_be_shown_as_numbers(table):
    child = table.child("Mira")
    assert table.page(child, "hero/").one("article", aria_label="Wolf").all(role="meter") == []
    table.party.show_creature_hp = True
    table.party.save()
    meter = table.page(child, "hero/").one("article", aria_label="Wolf").one(role="meter")
    assert meter.attrs["aria-valuenow"] == "37"


@pytest.mark.parametrize(
    "back", [{"do": "undo"}, {"do": "mark", "who": "Žlurker", "mark": "hidden", "on": 1}]
)
def test_a_creature_that_is_hidden_again_leaves_no_trace(table, back):
    table.do("new_creature", called="Žlurker", hp=9, hidden=1)
    table.do("mark", who="Žlurker", mark="hidden")
    table.do(**back)
    table.do("attack", who="Mira", target="Žlurker", stat="might", die=12)
    table.do("pause")
    assert re.findall("Ž|rolls to attack", everything_sent(table, watcher(table))) == []


def test_one_tap_reveals(table):
    table.do("new_creature", called="Lurker", hp=9, hidden=1)
    table.do("mark", who="Lurker", mark="hidden")
    assert table.page(table.tv(), "table/").all("article", aria_label="Lurker")


def test_children_never_read_harsh_words(table):
    child = watcher(table)
    table.do("damage", who=["Mira", "Wolf"], amount=99)
    table.answer("Mira", die=1)
    table.answer("Mira", passed="no")
    assert (
        re.findall(r"(?i)\b(dead|kill\w*|unconscious|fail\w*)", everything_sent(table, child)) == []
    )
