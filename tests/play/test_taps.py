"""What happens to a tap: who may make it, that it counts once, and undo."""

import threading
from itertools import groupby

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from encounters import limits, play
from encounters.models import UndoStep
from encounters.play import taps
from heroes.models import Hero
from tests.harness.evening import Evening, told
from tests.harness.offers import defaults
from tests.harness.panels import panel

PLAYERS_MOVES = {
    *("roll", "escape", "courage", "spend_hope", "attack", "idea", "describe", "undo"),
    *("befriend", "use", "hand_over", "end_turn", "name"),
    *("pick_card", "pick_gift", "dress"),
    *("encourage", "cure", "remind", "help"),
    *("choose_look", "free_seat"),
}


# Those two are about the device, and move no hero.
@pytest.mark.parametrize("name", sorted(taps.TAPS.keys() - {"accept_no", "stop_asking"}))
def test_7_4_a_child_makes_only_a_players_moves_for_their_own_hero(evening, name):
    evening.do("damage", who="Theo", amount=1, speck=1)
    mira, before = evening.child("Mira"), evening.game.table
    fields = {
        "target": "Wolf",
        "stat": "might",
        "die": 9,
        "amount": 1,
        "part": "action",
        "look": "x",
    }
    fields |= {"roll": evening.waiting("Theo")[0].key, "condition": "stuck"}
    fields |= {"held": "none", "called": "Rex", "gift": "hp-more", "number": 0, "garment": "bell"}
    who = "Theo" if name in PLAYERS_MOVES else "Mira"
    response = evening.child_post(mira, name, who=who, **fields)
    assert response.status_code == (422 if name == "undo" else 403)
    assert evening.game.table == before


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"target": "Theo", "die": 15}, 422),
        ({"target": "Wolf", "passed": "yes"}, 403),
        ({"target": "Wolf", "die": 15, "edge": "advantage"}, 403),
    ],
)
def test_7_4_a_child_attacks_only_foes_and_with_a_plain_die(evening, fields, status):
    response = evening.child_post(evening.child("Mira"), "attack", who="Mira", **fields)
    assert (response.status_code, evening["Mira"].spent_action) == (status, False)


@pytest.mark.parametrize(("throw", "status"), [({"die": 3}, 200), ({"auto": 1}, 422)])
def test_7_4_oops_works_unless_the_app_rolled(evening, throw, status):
    mira = evening.child("Mira")
    evening.do("damage", who="Mira", amount=12)
    evening.child_post(mira, "roll", roll=evening.waiting("Mira")[0].key, **throw)
    assert ("Oops" in evening.page(mira, "hero/").text) is (status == 200)
    assert evening.child_post(mira, "undo").status_code == status
    assert (evening["Mira"].hp == 0) is (status == 200)


def test_7_4_a_child_cannot_take_back_another_childs_move(evening):
    mira, theo = evening.child("Mira"), evening.child("Theo")
    evening.child_post(theo, "help", who="Theo", target="Mira")
    assert evening.child_post(mira, "undo").status_code == 422 and evening["Mira"].helped
    assert evening.child_post(theo, "undo").status_code == 200


@pytest.mark.parametrize("do", ["attack", "help"])
def test_a_child_cannot_name_a_hidden_creature(evening, do):
    evening.do("mark", who="Wolf", mark="hidden", on=1)
    before, fields = evening.game.table, {"target": "Wolf", "stat": "might", "die": 19}
    response = evening.child_post(evening.child("Mira"), do, who="Mira", **fields)
    assert (response.status_code, evening.game.table) == (422, before)
    assert told(response)["text"] == "They are not at this table any more."


@pytest.mark.parametrize(
    "do", ["damage", "give_hope", "next_turn", "undo", "start", "short_rest", "pause", "free_seat"]
)
def test_a_resent_tap_counts_once(evening, do):
    evening.do("give_hope", who="Mira")
    data = evening.data(do, who="Mira", amount=2)
    evening.submit(data)
    once = evening.game
    response = evening.client.post(f"{evening.url}tap/", data)
    assert (response.status_code, evening.game.version) == (200, once.version)
    assert told(response) == {"earlier": "counted"}


def test_a_resent_tap_that_was_undone_stays_undone(evening):
    data = evening.data("damage", who="Mira", amount=2)
    evening.submit(data)
    evening.do("undo")
    assert evening.submit(data).earlier and evening["Mira"].hp == 12


def test_a_late_copy_of_a_refused_tap_is_refused_too(evening):
    late = evening.data("spend_hope", who="Mira")
    for _ in range(2):
        assert evening.client.post(f"{evening.url}tap/", late).status_code == 422
        evening.do("speck", who="Mira")
    assert evening.post("spend_hope", who="Mira").status_code == 200


def test_two_tabs_cannot_end_one_turn_twice(evening):
    evening.do("start")
    first, second = evening.data("next_turn"), evening.data("next_turn")
    evening.submit(first)
    assert evening.client.post(f"{evening.url}tap/", second).status_code == 422
    assert evening.game.table.current == evening["Theo"].key


def test_a_late_answer_never_lands_on_another_roll(evening):
    evening.do("speck", who="Mira", hold_fast=1)
    late = evening.data("roll", roll=evening.waiting("Mira")[0].key, die=1)
    evening.do("undo")
    evening.do("speck", who="Mira", hold_fast=1)
    assert evening.client.post(f"{evening.url}tap/", late).status_code == 422


def test_undo_is_refused_if_someone_has_moved_since(evening):
    evening.do("speck", who="Mira")
    undo = evening.data("undo")
    evening.child_post(evening.child("Mira"), "spend_hope", who="Mira")
    assert evening.client.post(f"{evening.url}tap/", undo).status_code == 422
    assert evening["Mira"].hope == 0


def test_the_last_200_moves_can_be_undone(evening):
    for _ in range(limits.UNDO_STEPS + 3):
        evening.do("heal", who="Mira", amount=1)
    assert UndoStep.objects.count() == 200
    for _ in range(200):
        evening.do("undo")
    assert evening.post("undo").status_code == 422


def test_undo_copes_with_sheets_edited_added_and_deleted(evening):
    evening.do("start")
    evening.do("apply", who="Theo", condition="charmed", by="Mira")
    evening.do("damage", who=["Mira", "Theo"], amount=12)
    Hero.objects.get(name="Mira").delete()
    evening.add_hero("Pip")
    theo = Hero.objects.get(name="Theo")
    theo.name, theo.max_hp = "Teddy", 15
    theo.save()
    evening.do("undo")
    state = evening.game.table
    assert [(one.name, one.hp) for one in state.present] == [
        ("Teddy", 15),
        ("Wolf", 37),
        ("Pip", 10),
    ]
    assert (state.current, evening["Teddy"].conditions) == (evening["Teddy"].key, [])
    evening.do("redo")
    assert (evening["Teddy"].hp, evening.game.table.rolls) == (8, [])


def test_deleting_every_hero_leaves_a_table_that_opens(evening):
    evening.do("start")
    Hero.objects.all().delete()
    evening.do("undo")
    assert "Add a hero" in evening.page().text


def test_a_tap_is_settled_as_counted_or_as_lost_for_good(evening):
    def settle(tap):
        return told(evening.post("settle", key=tap["key"]))["earlier"]

    arrived, late = (evening.data("damage", who="Mira", amount=2) for _ in range(2))
    evening.submit(arrived)
    assert [settle(tap) for tap in (arrived, late, late)] == ["counted", "lost", "lost"]
    assert evening.client.post(f"{evening.url}tap/", late).status_code == 422
    assert evening["Mira"].hp == 10


def test_a_second_try_is_refused_once_anything_else_has_happened(evening):
    after = evening.game.newest_move
    statuses = [evening.post("damage", who="Mira", amount=2, after=after) for _ in range(2)]
    assert [response.status_code for response in statuses] == [200, 422]


@pytest.mark.parametrize(
    ("number", "typed", "value"),
    [("hp", "+2", 12), ("hp", " −2", 8), ("hp", "2", 2), ("hope", "+2", 3), ("warm", "+3", 3)],
)
def test_a_signed_correction_adds_except_to_a_stat(evening, number, typed, value):
    evening.do("damage", who="Mira", amount=2)
    assert panel(evening, f"correct-{evening['Mira'].key}").one(data_live="hp").text == "10"
    evening.do("correct", who="Mira", number=number, value=typed)
    assert getattr(evening["Mira"], number) == value


def test_what_was_typed_beside_a_trick_or_a_library_creature_is_used(evening):
    wolf = evening.narrator.creature_set.get(name="Frostfang Wolf")
    evening.do("add_creature", creature=wolf.pk, called="Snowy")
    evening.do("trick", user="Snowy", has="Ice Breath", who="Mira", turns=5, cause="a sneeze")
    assert [(one.turns, one.cause) for one in evening["Mira"].conditions] == [(5, "a sneeze")]
    both = evening.post("apply", who="Theo", condition="blinded", turns=3, until_cured=1)
    assert told(both)["field"] == "turns"


def test_typed_d20s_set_the_order_and_the_order_shows_them(evening):
    faces = {f"face-{evening[name].key}": face for name, face in (("Theo", 20), ("Wolf", 9))}
    faces[f"face-{evening['Mira'].key}"] = 1
    order = ["Mira", "Theo", "Wolf"]
    assert evening.post("start", order=order, how="shuffle", **faces).status_code == 422
    evening.do("start", order=order, **faces)
    page = evening.page()
    assert "New order: Theo (20), Wolf (9), Mira (1)." in page.one(id="log").text
    assert "Theo rolled 20" in " ".join(panel(evening, "order").text.split())


@pytest.mark.parametrize("name", ["damage", "condition"])
def test_the_one_who_is_up_is_the_usual_source_in_plain_sight_and_never_for_a_friend(evening, name):
    evening.do("start")
    form = evening.page().one(id=f"panel-{name}").one("form")
    assert not any(folded.all("select", name="by") for folded in form.all("details"))
    usual = {
        name: dict(defaults(form, {"who": evening[name].key}))["by"] for name in ("Theo", "Wolf")
    }
    assert usual == {"Theo": "", "Wolf": evening["Mira"].key}


@pytest.mark.parametrize("typed", ["", "abc", "-3", "2.5", "1" * 30, "0", "1000"])
def test_a_bad_amount_gets_a_kind_message_for_its_field(evening, typed):
    response = evening.post("damage", who="Mira", amount=typed)
    assert (response.status_code, told(response)["field"], evening["Mira"].hp) == (
        422,
        "amount",
        12,
    )
    assert told(response)["text"] == "Damage needs a whole number from 1 to 999."


@pytest.mark.parametrize("typed", [" 7 ", "+7", "７"])
def test_a_loosely_typed_amount_works(evening, typed):
    evening.do("damage", who="Mira", amount=typed)
    assert evening["Mira"].hp == 5


def test_nobody_is_the_source_of_their_own_damage(evening):
    evening.do("damage", who=["Theo", "Wolf"], amount=2, by="Wolf")
    story = evening.page().one(id="log").text
    assert "Theo takes 2 damage from Wolf. Wolf takes 2 damage." in story


def test_a_hit_leads_straight_to_the_damage(evening):
    response = evening.post("attack", who="Wolf", target="Mira", stat="might", die=15)
    assert told(response) == {"open": f"roll-{evening.waiting('Wolf')[0].key}"}


def test_nudges_follow_fire_a_rescue_and_the_last_creature(evening):
    def tray():
        return evening.page().one(id="tray").text

    evening.do("apply", who="Mira", condition="stuck")
    evening.do("damage", who="Mira", amount=1, fire=1)
    assert "Does the fire burn Mira free?" in tray()
    evening.do("correct", who="Mira", number="specks", value=3)
    evening.do("encourage", who="Theo", target="Mira")
    assert "Give a Hope Token?" in tray()
    evening.do("give_hope", who="Theo")
    evening.do("damage", who="Wolf", amount=37)
    assert "Give a Hope Token?" not in tray() and "End scene or Rest" in tray()


def test_the_rest_panel_says_what_would_change(evening):
    evening.do("damage", who="Mira", amount=9)
    evening.do("speck", who="Mira")
    evening.do("apply", who="Mira", condition="frozen")
    rest = panel(evening, "rest")
    assert [line.text for line in rest.one(data_live="short_rest").children] == [
        "Mira: HP 3 → 9, Shadow Specks 1 → 0, Frozen ends",
        "Theo: no change",
        "1 creature leaves, unless you keep it.",
    ]


def queries(evening, do, **fields):
    data, client = evening.data(do, **fields), evening.client
    with CaptureQueriesContext(connection) as captured:
        assert client.post(f"{evening.url}tap/", data).status_code == 200
    # SQLite takes a batch of rows in several statements, which count as one here.
    statements = [one["sql"].partition(" VALUES ")[0] for one in captured]
    return len([one for one, _ in groupby(statements) if "SAVEPOINT" not in one])


@pytest.mark.parametrize(("heroes", "creatures"), [(2, 2), (12, 50)])
def test_a_move_takes_the_same_few_queries_at_any_size(db, heroes, creatures):
    evening = Evening(**{f"Hero {n}": {} for n in range(heroes)})
    evening.do("new_creature", called="Imp", hp=9, copies=creatures)
    evening.do("start")
    for n in range(heroes):
        evening.child(f"Hero {n}")
    everyone = [one.name for one in evening.game.table.present]
    evening.page()
    counts = [
        queries(evening, "damage", who="Hero 0", amount=1),
        queries(evening, "damage", who=everyone, amount=1),
        queries(evening, "next_turn"),
    ]
    assert counts == [8, 8, 7]


def test_taps_in_the_same_instant_all_count(transactional_db):
    evening = Evening(**{name: {"max_hp": 50} for name in "ABC"})
    taps = [evening.data("damage", who=name, amount=1) for name in "ABC" * 3]
    taps += taps[:3]
    together = threading.Barrier(len(taps))

    def send(data):
        together.wait()
        evening.submit(data)
        connection.close()

    threads = [threading.Thread(target=send, args=[data]) for data in taps]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [evening[name].hp for name in "ABC"] == [47] * 3


def test_a_failed_announcement_does_not_spoil_a_saved_move(
    evening, django_capture_on_commit_callbacks
):
    def broken(**_):
        raise ConnectionError

    play.changed.connect(broken)
    with django_capture_on_commit_callbacks(execute=True):
        response = evening.post("damage", who="Mira", amount=1)
    play.changed.disconnect(broken)
    assert (response.status_code, evening["Mira"].hp) == (200, 11)


def test_a_new_move_leaves_nothing_to_redo(evening):
    evening.do("damage", who="Mira", amount=1)
    evening.do("undo")
    stale = evening.data("redo")
    assert evening.do("damage", who="Theo", amount=1).game.redo is None
    assert evening.client.post(f"{evening.url}tap/", stale).status_code == 422
    assert (evening["Mira"].hp, evening["Theo"].hp) == (12, 19)
