"""Whom a play's panel offers, and whom it picks beforehand."""

import pytest

from tests.harness.evening import told
from tests.harness.panels import with_panels


def panel(evening, name, *viewer):
    return with_panels(evening, *viewer).one("template", id=f"panel-{name}")


def rows(opened):
    """Each box's words, and whether it is ticked."""
    boxes = opened.all("input", name="target")
    return {" ".join(box.parent.text.split()): "checked" in box.attrs for box in boxes}


def picked(opened):
    return [words for words, is_ticked in rows(opened).items() if is_ticked]


def attack(evening, name, *viewer):
    return panel(evening, f"attack-{evening[name].key}", *viewer)


def use(evening, name, power, *viewer):
    (held,) = [one for one in evening[name].holdings if one.kind == power]
    return panel(evening, f"use-{held.key}", *viewer)


def test_with_only_their_charmer_to_attack_nobody_is_picked_and_the_reason_shows(evening):
    assert picked(attack(evening, "Mira")) == ["Wolf"]
    evening.do("apply", who="Mira", condition="charmed", by="Wolf")
    opened = attack(evening, "Mira")
    assert rows(opened) == {"Theo": False} and "Theo" not in opened.one("h2").text
    assert "Mira is Charmed, and takes Wolf for a friend." in opened.text
    assert evening.post("attack", who="Mira", die=20).status_code == 422


def test_a_child_sees_why_their_charmer_is_no_target(evening):
    evening.do("new_creature", called="Imp", hp=3)
    evening.do("apply", who="Mira", condition="charmed", by="Wolf")
    opened = attack(evening, "Mira", evening.child("Mira"), "hero/")
    assert [box.attrs["value"] for box in opened.all("input", name="target")] == [
        evening["Imp"].key
    ]
    assert "takes Wolf for a friend" in opened.text


def test_someone_hidden_is_marked_and_never_picked(evening):
    evening.do("mark", who="Wolf", mark="hidden", on=1)
    evening.do("give", who="Mira", power="ice_shards")
    for opened in (attack(evening, "Mira"), use(evening, "Mira", "ice_shards")):
        assert rows(opened)["Wolf Hidden"] is False and not picked(opened)
    evening.do("new_creature", called="Imp", hp=3)
    befriend = panel(evening, f"befriend-{evening['Mira'].key}")
    for opened in (attack(evening, "Mira"), use(evening, "Mira", "ice_shards"), befriend):
        assert picked(opened) == ["Imp"]


@pytest.mark.parametrize("by_child", [True, False])
def test_a_power_that_hinders_is_not_ticked_for_a_charmer(evening, by_child):
    viewer = (evening.child("Mira"), "hero/") if by_child else ()
    evening.do("new_creature", called="Imp", hp=3)
    evening.do("give", who="Mira", power="radiant_glow")
    evening.do("apply", who="Mira", condition="charmed", by="Wolf")
    opened = use(evening, "Mira", "radiant_glow", *viewer)
    assert picked(opened) == ["Imp"] and rows(opened)["Wolf Has charmed Mira"] is False
    assert ("Theo" in rows(opened)) is not by_child


@pytest.mark.parametrize("power", ["dream_puff", "radiant_glow", "tickle_feather", "rub_out"])
def test_7_4_to_put_a_sibling_to_sleep_takes_an_idea(evening, power):
    mira = evening.child("Mira")
    evening.do("give", who="Mira", power=power)
    opened = use(evening, "Mira", power, mira, "hero/")
    assert evening["Theo"].key not in [one.attrs["value"] for one in opened.all(name="target")]
    aimed = {"who": "Mira", "held": evening["Mira"].holdings[-1].key, "target": "Theo"}
    assert told(evening.child_post(mira, "use", **aimed))["text"] == "Theo is on your side!"
    assert not evening["Mira"].spent_action
    assert evening.post("use", **aimed).status_code == 200


def test_7_4_a_child_may_put_their_own_hero_to_sleep_and_helps_only_friends(evening):
    mira = evening.child("Mira")
    evening.do("apply", who="Wolf", condition="stuck")
    for do, fields in (("help", {}), ("cure", {"condition": "stuck"})):
        assert evening.child_post(mira, do, who="Mira", target="Wolf", **fields).status_code == 422
    evening.do("give", who="Mira", power="dream_puff")
    assert "have an idea" in use(evening, "Mira", "dream_puff", mira, "hero/").text
    evening.child_post(mira, "use", who="Mira", has="Dream Puff", target="Mira")
    assert [roll.kind for roll in evening.waiting("Mira")] == ["resist"]


def test_12_2_a_hero_who_tags_along_is_never_picked(evening):
    evening.do("give", who="Theo", power="harmony_song")
    evening.do("tag_along", who="Mira")
    assert rows(attack(evening, "Wolf")) == {"Theo": True, "Mira Tagging along": False}
    assert picked(use(evening, "Theo", "harmony_song")) == ["Theo"]
    evening.do("start", order=["Wolf", "Mira", "Theo"])
    assert "Mira" not in evening.page().one(id="nudge-turn").text
