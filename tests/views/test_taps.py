"""What happens to a tap: who may make it, that it counts once, and undo."""

import threading

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from encounters import limits, moves, play
from encounters.models import UndoStep
from heroes.models import Hero

from ..support import Table, told

PLAYERS_MOVES = {
    *("roll", "escape", "courage", "spend_hope", "attack", "something_else", "describe", "undo"),
    *("encourage", "pull_free", "wake", "break_ice", "remind", "wash_eyes", "help"),
    *("choose_look", "free_seat"),
}


@pytest.mark.parametrize("name", sorted(moves.MOVES))
def test_7_4_a_child_makes_only_a_players_moves_for_their_own_hero(table, name):
    table.do("damage", who="Theo", amount=1, speck=1)
    mira, before = table.child("Mira"), table.game.table
    fields = {
        "target": "Wolf",
        "stat": "might",
        "die": 9,
        "amount": 1,
        "part": "action",
        "look": "x",
    }
    fields |= {"roll": table.waiting("Theo")[0].key, "condition": "stuck"}
    who = "Theo" if name in PLAYERS_MOVES else "Mira"
    response = table.child_post(mira, name, who=who, **fields)
    assert response.status_code == (422 if name == "undo" else 403)
    assert table.game.table == before


@pytest.mark.parametrize(
    "fields", [{"target": "Theo", "die": 15}, {"target": "Wolf", "passed": "yes"}]
)
def test_7_4_a_child_attacks_only_creatures_and_with_a_die(table, fields):
    assert (
        table.child_post(
            table.child("Mira"), "attack", who="Mira", stat="might", **fields
        ).status_code
        == 403
    )


@pytest.mark.parametrize(("throw", "status"), [({"die": 3}, 200), ({"auto": 1}, 422)])
def test_7_4_oops_works_unless_the_app_rolled(table, throw, status):
    mira = table.child("Mira")
    table.do("damage", who="Mira", amount=12)
    table.child_post(mira, "roll", roll=table.waiting("Mira")[0].key, **throw)
    assert ("Oops" in table.page(mira, "hero/").text) is (status == 200)
    assert table.child_post(mira, "undo").status_code == status
    assert (table["Mira"].hp == 0) is (status == 200)


@pytest.mark.parametrize(
    "do", ["damage", "give_hope", "next_turn", "undo", "start", "short_rest", "pause", "free_seat"]
)
def test_a_resent_tap_counts_once(table, do):
    table.do("give_hope", who="Mira")
    data = table.data(do, who="Mira", amount=2)
    table.submit(data)
    once = table.game
    response = table.client.post(f"{table.url}narrator/tap/", data)
    assert (response.status_code, table.game.version) == (200, once.version)
    assert "already counted" in told(response)["text"]


def test_a_resent_tap_that_was_undone_stays_undone(table):
    data = table.data("damage", who="Mira", amount=2)
    table.submit(data)
    table.do("undo")
    assert table.submit(data).repeated and table["Mira"].hp == 12


def test_a_late_copy_of_a_refused_tap_is_refused_too(table):
    late = table.data("spend_hope", who="Mira")
    for _ in range(2):
        assert table.client.post(f"{table.url}narrator/tap/", late).status_code == 422
        table.do("speck", who="Mira")
    assert table.post("spend_hope", who="Mira").status_code == 200


def test_two_tabs_cannot_end_one_turn_twice(table):
    table.do("start")
    first, second = table.data("next_turn"), table.data("next_turn")
    table.submit(first)
    assert table.client.post(f"{table.url}narrator/tap/", second).status_code == 422
    assert table.game.table.current == table["Theo"].key


def test_a_late_answer_never_lands_on_another_roll(table):
    table.do("speck", who="Mira", hold_fast=1)
    late = table.data("roll", roll=table.waiting("Mira")[0].key, die=1)
    table.do("undo")
    table.do("speck", who="Mira", hold_fast=1)
    assert table.client.post(f"{table.url}narrator/tap/", late).status_code == 422


def test_undo_is_refused_if_someone_has_moved_since(table):
    table.do("speck", who="Mira")
    undo = table.data("undo")
    table.child_post(table.child("Mira"), "spend_hope", who="Mira")
    assert table.client.post(f"{table.url}narrator/tap/", undo).status_code == 422
    assert table["Mira"].hope == 0


def test_the_last_200_moves_can_be_undone(table):
    for _ in range(limits.UNDO_STEPS + 3):
        table.do("heal", who="Mira", amount=1)
    assert UndoStep.objects.count() == 200
    for _ in range(200):
        table.do("undo")
    assert table.post("undo").status_code == 422


def test_undo_copes_with_sheets_edited_added_and_deleted(table):
    table.do("start")
    table.do("apply", who="Theo", condition="charmed", by="Mira")
    table.do("damage", who=["Mira", "Theo"], amount=12)
    Hero.objects.get(name="Mira").delete()
    table.add_hero("Pip")
    theo = Hero.objects.get(name="Theo")
    theo.name, theo.max_hp = "Teddy", 15
    theo.save()
    table.do("undo")
    state = table.game.table
    assert [(one.name, one.hp) for one in state.present] == [
        ("Teddy", 15),
        ("Wolf", 37),
        ("Pip", 10),
    ]
    assert (state.current, table["Teddy"].conditions) == (table["Teddy"].key, [])
    table.do("redo")
    assert (table["Teddy"].hp, table.game.table.rolls) == (8, [])


def test_deleting_every_hero_leaves_a_table_that_opens(table):
    table.do("start")
    Hero.objects.all().delete()
    table.do("undo")
    assert "Add a hero" in table.page().text


def test_a_description_is_no_move_and_survives_undo(table):
    mira = table.child("Mira")
    table.do("apply", who="Mira", condition="stuck")
    table.do("heal", who="Theo", amount=1)
    condition = table["Mira"].conditions[0].key
    table.child_post(mira, "describe", who="Mira", condition=condition, look="toffee boots")
    table.do("undo")
    for client, path in (
        (table.client, ""),
        (mira, "hero/"),
        (table.tv(), "table/"),
        (mira, "storybook/"),
    ):
        assert "toffee boots" in table.page(client, path).text
    table.do("undo")
    assert "toffee boots" not in table.page(mira, "storybook/").text
    table.do("redo")
    assert "toffee boots" in table.page(mira, "storybook/").text


@pytest.mark.parametrize("typed", ["", "abc", "-3", "2.5", "1" * 30, "0", "1000"])
def test_a_bad_amount_gets_a_kind_message_for_its_field(table, typed):
    response = table.post("damage", who="Mira", amount=typed)
    assert (response.status_code, told(response)["field"], table["Mira"].hp) == (422, "amount", 12)
    assert told(response)["text"] == "Damage needs a whole number from 1 to 999."


@pytest.mark.parametrize("typed", [" 7 ", "+7", "７"])
def test_a_loosely_typed_amount_works(table, typed):
    table.do("damage", who="Mira", amount=typed)
    assert table["Mira"].hp == 5


def test_a_hit_leads_straight_to_the_damage(table):
    response = table.post("attack", who="Wolf", target="Mira", stat="might", die=15)
    assert told(response) == {
        "open": "damage",
        "fill": f"who={table['Mira'].key}&by={table['Wolf'].key}",
    }


def test_nudges_follow_fire_a_rescue_and_the_last_creature(table):
    def tray():
        return table.page().one(id="tray").text

    table.do("apply", who="Mira", condition="stuck")
    table.do("damage", who="Mira", amount=1, fire=1)
    assert "Does the fire burn Mira free?" in tray()
    table.do("correct", who="Mira", number="specks", value=3)
    table.do("encourage", who="Theo", target="Mira")
    assert "Give a Hope Token?" in tray()
    table.do("give_hope", who="Theo")
    table.do("damage", who="Wolf", amount=37)
    assert "Give a Hope Token?" not in tray() and "End scene or Rest" in tray()


def test_the_rest_panel_says_what_would_change(table):
    table.do("damage", who="Mira", amount=9)
    table.do("speck", who="Mira")
    table.do("apply", who="Mira", condition="frozen")
    panel = table.page().one(id="panel-rest")
    assert [line.text for line in panel.one(data_live="short_rest").children] == [
        "Mira: HP 3 → 9, specks 1 → 0, Frozen ends",
        "Theo: no change",
    ]


def queries(table, do, **fields):
    data, client = table.data(do, **fields), table.client
    with CaptureQueriesContext(connection) as captured:
        assert client.post(f"{table.url}narrator/tap/", data).status_code == 200
    return len([query for query in captured if "SAVEPOINT" not in query["sql"]])


@pytest.mark.parametrize(("heroes", "creatures"), [(2, 2), (12, 50)])
def test_a_move_takes_the_same_few_queries_at_any_size(db, heroes, creatures):
    table = Table(**{f"Hero {n}": {} for n in range(heroes)})
    table.do("new_creature", called="Imp", hp=9, copies=creatures)
    table.do("start")
    for n in range(heroes):
        table.child(f"Hero {n}")
    everyone = [one.name for one in table.game.table.present]
    counts = [
        queries(table, "damage", who="Hero 0", amount=1),
        queries(table, "damage", who=everyone, amount=1),
        queries(table, "next_turn"),
    ]
    assert counts == [9, 9, 8]


def test_taps_in_the_same_instant_all_count(transactional_db):
    table = Table(**{name: {"max_hp": 50} for name in "ABC"})
    taps = [table.data("damage", who=name, amount=1) for name in "ABC" * 3]
    taps += taps[:3]
    together = threading.Barrier(len(taps))

    def send(data):
        together.wait()
        table.submit(data)
        connection.close()

    threads = [threading.Thread(target=send, args=[data]) for data in taps]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [table[name].hp for name in "ABC"] == [47] * 3


def test_a_failed_announcement_does_not_spoil_a_saved_move(
    table, django_capture_on_commit_callbacks
):
    def broken(**_):
        raise ConnectionError

    play.changed.connect(broken)
    with django_capture_on_commit_callbacks(execute=True):
        response = table.post("damage", who="Mira", amount=1)
    play.changed.disconnect(broken)
    assert (response.status_code, table["Mira"].hp) == (200, 11)
