"""Making powers and conditions, on their pages and in the middle of play."""

import pytest

from encounters import limits
from encounters.models import Creature, LibraryPower, MadeUpCondition
from encounters.rules.powers.book_powers import POWERS
from encounters.wording.powers import read_back
from tests.harness.evening import Evening, told
from tests.harness.forms import edit, filled_in
from tests.harness.markup import parse

NEW = "/library/powers/new/"


def own(evening):
    return evening.game.table.rulebook.own_powers


def test_a_power_is_read_back_as_it_is_made_and_can_be_given_at_once(evening):
    fields = {"name": "<b>Fizz</b>", "change": "damage", "size": "d8", "fire": "on", "uses": "2"}
    fields |= {"roll": "resist", "stat": "swift", "condition": "dizzy", "turns": "3"}
    words = (
        "An Action, on one target. They resist with Swift, DC 12. It deals d8 fire damage. "
        "It leaves them Dizzy for 3 turns. 2 uses a rest."
    )
    assert words in parse(evening.client.post("/library/powers/read/", fields).content).text
    saved = edit(evening, f"{NEW}?party={evening.party.pk}&who={evening['Mira'].key}", **fields)
    assert (saved["Location"], read_back(evening["Mira"].holdings[0].power)) == (evening.url, words)
    assert "<b>Fizz</b>" in evening.page(evening.child("Mira"), "hero/").one(id="stage").text
    evening.do("undo")
    assert (evening["Mira"].holdings, len(own(evening))) == ([], 1)


@pytest.mark.parametrize(
    ("typed", "size"), [(" D6 ", (0, 6)), ("1d12", (0, 12)), ("１２", (12, 0))]
)
def test_a_size_is_read_as_people_type_it(evening, typed, size):
    edit(evening, NEW, name="Fizz", change="healing", size=typed)
    assert [(power.amount, power.die) for power in own(evening)] == [size]


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"name": " "}, "Give it a name"),
        ({"name": "x" * 61}, "60 letters"),
        ({"change": "damage", "size": "2d6"}, "or a die"),
        ({"change": "damage", "size": ""}, "or a die"),
        ({"condition": "frozen", "until_cured": "on"}, "can't last until cured"),
        ({"roll": "attack", "reach": "several"}, "one target"),
        ({"roll": "attack", "shelf": "trap"}, "Nobody aims"),
        ({"uses": "many"}, "whole number"),
    ],
)
def test_a_bad_field_gets_a_message_beside_it_and_loses_nothing(evening, fields, says):
    sent = {"name": "Fizz", "picture": "bubbles", "speck": "lift", "cures": "tiny", **fields}
    response = edit(evening, NEW, **sent)
    (problem,) = parse(response.content).all("p", role="alert")
    assert says in problem.text and problem.parent.all(name=True) and own(evening) == []
    assert sent.items() <= filled_in(response).items()


@pytest.mark.parametrize("id", ["natures_wrath", "heros_anthem", "warm_cocoa", "gloom", "gem"])
def test_a_copy_of_one_of_ours_does_the_same_and_saving_again_makes_no_twin(evening, id):
    form = filled_in(evening.client.get(f"{NEW}?like={id}"))
    for _ in range(2):
        evening.client.post(f"{NEW}?like={id}", form)
    assert [read_back(power) for power in own(evening)] == [read_back(POWERS[id])]


def test_an_edit_reaches_those_who_hold_it_and_a_removal_takes_nothing_from_them(evening):
    edit(evening, NEW, name="Fizz", change="damage", size="3")
    row = LibraryPower.objects.get()
    evening.do("give", who="Mira", power=row.key)
    evening.do("next_turn")
    edit(evening, f"/library/powers/{row.pk}/", size="5")
    evening.do("undo")
    edit(evening, f"/library/powers/{row.pk}/", remove="1")
    evening.do("use", who="Mira", has="Fizz", target="Wolf")
    assert (evening["Wolf"].hp, own(evening)) == (32, [])
    evening.client.post("/library/powers/", {"bring_back": row.pk, "kind": "power"})
    assert len(own(evening)) == 1


def test_a_creature_gets_powers_a_die_hearts_and_a_line_on_how_to_play_it(evening):
    sheet = {"name": "Gloop", "damage_die": "10", "hearts_needed": "1", "manner": "It burps."}
    assert b"room for 8" in edit(evening, "/library/new/", powers=[*POWERS][:9], **sheet).content
    edit(evening, "/library/new/", powers=["gaze", "spores"], **sheet)
    evening.do("add_creature", creature=Creature.objects.get(name="Gloop").pk)
    evening.do("start", order=["Gloop", "Mira", "Theo", "Wolf"])
    tray = evening.page().one(id="tray").text
    assert all(words in tray for words in ("It burps.", "Gaze", "Spores"))
    assert (evening["Gloop"].damage_die, evening["Gloop"].hearts_needed) == (10, 1)


def test_a_condition_is_made_up_from_a_name_and_kept_for_every_party(
    evening, django_capture_on_commit_callbacks
):
    other = Evening(evening.narrator, Pip={})
    before = other.game.version
    with django_capture_on_commit_callbacks(execute=True):
        evening.do("make_up", who="Mira", called="Moustached")
    evening.do("make_up", who="Theo", called="moustached ")
    evening.do("make_up", who="Wolf", called="frozen")
    assert evening["Mira"].kinds == evening["Theo"].kinds and evening["Wolf"].kinds == ("frozen",)
    for _ in range(3):
        evening.do("undo")
    assert evening["Mira"].kinds == () and MadeUpCondition.objects.count() == 1
    assert (
        other.game.version > before and "Moustached" in other.page().one(id="panel-condition").text
    )


def test_a_refused_invention_is_not_kept(evening, monkeypatch):
    evening.do("damage", who="Wolf", amount=99)
    assert evening.post("make_up", who="Wolf", called="Soggy").status_code == 422
    monkeypatch.setattr(limits, "MADE_UP", 0)
    assert "room for 0" in told(evening.post("make_up", who="Mira", called="Soggy"))["text"]
    assert not MadeUpCondition.objects.exists()


def test_a_held_condition_can_be_edited_removed_helped_and_undone(evening):
    edit(evening, "/library/conditions/new/", name="Soggy", blocks="quick", friend_ends="on")
    row = MadeUpCondition.objects.get()
    evening.do("apply", who="Mira", condition=row.key)
    edit(evening, f"/library/conditions/{row.pk}/", name="Dry", blocks="action")
    row.delete()
    assert "No Quick Action: Soggy" in evening.page().one("article", aria_label="Mira").text
    evening.do("cure", who="Theo", target="Mira", condition=row.key)
    evening.do("undo")
    assert evening["Mira"].kinds == (row.key,)


def test_a_condition_keeps_its_name_to_itself_and_stays_while_a_power_gives_it(evening):
    assert b"already a condition" in edit(evening, "/library/conditions/new/", name="tiny").content
    edit(evening, "/library/conditions/new/", name="Soggy")
    row = MadeUpCondition.objects.get()
    edit(evening, NEW, name="Splash", condition=row.key)
    refused = edit(evening, f"/library/conditions/{row.pk}/", remove="1")
    assert b"Splash gives this condition" in refused.content and MadeUpCondition.objects.exists()


def test_the_admin_makes_them_by_the_same_rules(evening):
    url = "/admin/encounters/librarypower/add/"
    assert b"or a die" in edit(evening, url, name="Fizz", change="damage", size="d7").content
    edit(evening, url, name="Fizz", change="damage", size="d4")
    edit(evening, "/admin/encounters/madeupcondition/add/", name="Soggy")
    rulebook = evening.game.table.rulebook
    assert (rulebook.own_powers[0].die, rulebook.made_up[0].name) == (4, "Soggy")
