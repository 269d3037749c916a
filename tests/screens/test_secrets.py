"""Every byte sent to a child or the TV. The two-night browser test reads their sockets too."""

import re

import pytest

from encounters.models import (
    Creature,
    LibraryPower,
    MadeUpCondition,
)
from encounters.wording import events
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.panels import with_panels

PAGES = ("hero/", "table/", "join/", "storybook/", "recap/")


def everything_sent(evening, child):
    """Each page and panel, and the answers to a refused and an accepted tap."""
    responses = [child.get(evening.url + path) for path in PAGES]
    responses.append(evening.child_post(child, "spend_hope", who="Theo"))
    responses.append(evening.child_post(child, "choose_look", who="Theo", colour="sky"))
    assert [response.status_code for response in responses] == [200] * 5 + [422, 200]
    for path in ("hero/", "table/"):
        for one in with_panels(evening, child, path).one(id="fetched").children:
            name = one.attrs["id"].removeprefix("panel-")
            responses.append(child.get(f"{evening.url}{path}panel/{name}/"))
    return "".join(response.serialize().decode() for response in responses)


def watcher(evening):
    child = evening.child("Mira", "Theo")
    child.get("/join/", {"code": evening.game.party.table_code})
    return child


def test_nothing_gives_a_hidden_creature_away(evening):
    own = {"narrator": evening.narrator, "picture": "gloom", "change": "damage", "die": 4}
    stare = LibraryPower.objects.create(name="Žstare", condition="charmed", resist="keen", **own)
    MadeUpCondition.objects.create(narrator=evening.narrator, name="Žunused")
    lurker = dict(  # noqa: C408
        name="Žlurker", max_hp=617, dodge=10, picture="dragon", hidden=True,
        corrupted=True, notes="Žweakness", manner="Žsly", powers=[stare.key, "dark_veil"],
    )  # fmt: skip
    plan = scripts.scene(evening.party, "Žambush", notes="Žplot", cast=[lurker])
    Creature.objects.create(narrator=evening.narrator, name="Žshelved", max_hp=5, dodge=10)
    child = watcher(evening)
    evening.do("start_prepared", scene=plan.key)
    key = evening["Žlurker"].key
    script = [
        ("next_turn", {"to": "Žlurker"}),
        ("attack", {"who": "Žlurker", "target": "Mira", "stat": "might", "die": 19}),
        ("damage", {"who": "Mira", "amount": 2, "by": "Žlurker", "speck": 1}),
        ("trick", {"who": "Mira", "user": "Žlurker", "has": "Žstare"}),
        ("next_turn", {}),
        ("befriend", {"who": "Theo", "target": "Žlurker", "die": 20}),
        ("next_turn", {}),
        ("next_turn", {"to": "Žlurker"}),
        ("use", {"who": "Žlurker", "has": "Žstare", "target": "Mira"}),
        ("roll", {"die": 1}),
        ("roll", {"die": 1}),
        ("give", {"who": "Žlurker", "power": "pepper_pop"}),
        ("spring", {"who": ["Žlurker", "Mira"], "power": "sunny_glade", "die": 2}),
        ("apply", {"who": "Theo", "condition": "charmed", "by": "Žlurker", "resist": "keen"}),
        ("make_up", {"who": "Žlurker", "called": "Žscaly"}),
        ("apply", {"who": "Theo", "condition": "stuck", "cause": "Žlurker's web"}),
        ("apply", {"who": ["Žlurker", "Wolf"], "condition": "frozen"}),
        ("check", {"who": "Žlurker", "stat": "keen", "dc": 12, "die": 4}),
        ("next_turn", {"to": "Theo"}),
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
        newest = {"roll": evening.game.table.rolls[-1].key} if do == "roll" else {}
        evening.do(do, **fields, **newest)
        sent = everything_sent(evening, child)
        assert re.findall(rf"Ž\w+|dragon|gloom|[vV]eil|[pP]epper|{key}|\b617\b", sent) == [], do
        assert len(evening.page(child, "table/").all("article")) <= 3
        if do == "trick":
            assert "Charmed by something" in sent and "The narrator's moment" in sent


def test_a_secret_panel_is_answered_like_one_that_never_was(evening):
    evening.do("new_creature", called="Žlurker", hp=9, hidden=1)
    evening.do("apply", who="Žlurker", condition="stuck")
    child, lurker = watcher(evening), evening["Žlurker"]
    names = [one.attrs["id"].removeprefix("panel-") for one in with_panels(evening).all("template")]
    names += [f"about-{lurker.key}", f"held-{lurker.conditions[0].key}"]
    names += [f"sheet-{evening['Wolf'].key}"]
    assert {"invite", f"more-{lurker.key}"} < set(names)
    for path in ("hero/", "table/"):
        own = {one.attrs["id"] for one in with_panels(evening, child, path).all("template")}
        nothing = child.get(f"{evening.url}{path}panel/nothing/").content
        for name in names:
            if f"panel-{name}" not in own:
                assert child.get(f"{evening.url}{path}panel/{name}/").content == nothing, name


def test_a_foes_powers_are_a_surprise_until_it_uses_them(evening):
    child = watcher(evening)
    evening.do("give", who="Wolf", power="dark_veil")
    assert "Veil" not in everything_sent(evening, child)
    evening.do("use", who="Wolf", has="Dark Veil", target="Mira")
    assert "Wolf uses Dark Veil on Mira." in everything_sent(evening, child)


def test_a_die_owed_for_a_hidden_creature_is_the_narrators_alone(evening):
    evening.do("new_creature", called="Žlurker", hp=9, hidden=1)
    child = watcher(evening)
    before = [node.shape() for node in evening.page(child, "table/").all("article")]
    evening.do("attack", who="Mira", target="Žlurker", die=20)
    assert not evening.page(child, "hero/").one(id="stage").all(role="group")
    assert [node.shape() for node in evening.page(child, "table/").all("article")] == before
    owed = evening.waiting("Mira")[0].key
    assert evening.child_post(child, "roll", roll=owed, die=3).status_code == 403


def screens(evening, child):
    """What a child and the TV show, less what differs between any two parties."""
    html = "".join(child.get(evening.url + path).content.decode() for path in ("hero/", "table/"))
    html = re.sub(
        r'<div id="invite".*?</svg>|data-(version|entry|move)="\d+"|entry[=-]\d+', "", html
    )
    return re.sub(r"[0-9a-f]{10,}", "", html)


def twins(**second):
    for options in ({}, second):
        evening = Evening(Mira={}, Theo={})
        evening.do("new_creature", called="Wolf", hp=options.get("hp", 40))
        if options.get("lurker"):
            evening.do("new_creature", called="Lurker", hp=9, hidden=1, copies=2)
        evening.do("start")
        evening.do("next_turn")
        yield evening, options


@pytest.mark.parametrize("amount", [1, 40])
def test_screens_are_the_same_with_and_without_hidden_creatures(db, amount):
    seen = []
    for evening, _ in twins(lurker=True):
        evening.do("damage", who="Wolf", amount=amount)
        seen.append(screens(evening, watcher(evening)))
    assert seen[0] == seen[1]


def test_screens_are_the_same_whatever_a_creatures_exact_hp(db):
    seen = []
    for evening, options in twins(hp=90):
        evening.do("damage", who="Wolf", amount=options.get("hp", 40) // 2 + 3 + len(options))
        seen.append(screens(evening, watcher(evening)))
    assert seen[0] == seen[1] and "getting tired" in seen[0]


def test_creature_hp_can_be_shown_as_numbers(evening):
    child = evening.child("Mira")
    assert evening.page(child, "hero/").one("article", aria_label="Wolf").all(role="meter") == []
    evening.party.show_creature_hp = True
    evening.party.save()
    meter = evening.page(child, "hero/").one("article", aria_label="Wolf").one(role="meter")
    assert meter.attrs["aria-valuenow"] == "37"


def test_a_reveal_that_is_undone_leaves_no_trace(evening):
    evening.do("new_creature", called="Žlurker", hp=9, hidden=1)
    evening.do("mark", who="Žlurker", mark="hidden")
    evening.do("undo")
    evening.do("attack", who="Mira", target="Žlurker", stat="might", die=12)
    evening.do("pause")
    assert re.findall("Ž|rolls to attack", everything_sent(evening, watcher(evening))) == []


def test_children_learn_only_that_something_was_taken_back(evening):
    child = watcher(evening)
    evening.do("new_creature", called="Žsiren", hp=9)
    for do, fields in (("undo", {}), ("new_creature", {"called": "Žsiren", "hp": 9, "hidden": 1})):
        evening.do(do, **fields)
        sent = everything_sent(evening, child)
        assert "Ž" not in sent and "Something was taken back." in sent


def test_who_may_read_an_event_is_settled_when_it_happens(evening):
    fox = evening.narrator.creature_set.get(name="Shadow Fox").pk
    evening.do("add_creature", creature=fox, hidden=1)
    evening.do("trick", user="Shadow Fox", has="Gaze", who="Theo")
    evening.do("mark", who="Shadow Fox", mark="hidden")
    evening.do("trick", user="Shadow Fox", has="Gaze", who="Mira")
    evening.do("mark", who="Shadow Fox", mark="hidden", on=1)
    heard = " ".join(events.told(entry.events) for entry in evening.game.heard)
    assert "Theo is Charmed by something" in heard and "Mira is Charmed by Shadow Fox" in heard


def test_the_news_of_a_hidden_creatures_turn_agrees_with_the_headline(evening):
    evening.do("new_creature", called="Lurker", hp=9, hidden=1)
    evening.do("start")
    evening.do("next_turn", to="Lurker")
    child = watcher(evening)
    for path, news in (("hero/", "said"), ("table/", "latest")):
        assert "It is the narrator's moment." in evening.page(child, path).one(id=news).text


def test_a_long_run_of_secrets_changes_nothing_that_children_see(evening):
    evening.do("damage", who="Mira", amount=1)
    evening.do("mark", who="Wolf", mark="hidden", on=1)
    child = watcher(evening)
    before = screens(evening, child)
    for _ in range(30):
        evening.do("damage", who="Wolf", amount=1)
    assert screens(evening, child) == before


def test_one_tap_reveals(evening):
    evening.do("new_creature", called="Lurker", hp=9, hidden=1)
    evening.do("mark", who="Lurker", mark="hidden")
    assert evening.page(evening.tv(), "table/").all("article", aria_label="Lurker")


def test_children_never_read_harsh_words(evening):
    child = watcher(evening)
    evening.do("damage", who=["Mira", "Wolf"], amount=99)
    evening.answer("Mira", die=1)
    evening.answer("Mira", passed="no")
    assert (
        re.findall(r"(?i)\b(dead|kill\w*|unconscious|fail\w*)", everything_sent(evening, child))
        == []
    )
