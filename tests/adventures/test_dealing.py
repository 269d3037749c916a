"""Tonight's tale, the shelf, and Something happens."""

import json
import random

import pytest

from encounters import limits
from encounters.models import Adventure
from encounters.rules.story import picking
from encounters.rules.table import Character, Table
from encounters.tales import deck, shelf
from tests.harness.evening import Evening
from tests.harness.files import export, import_party
from tests.harness.panels import panel

from .test_telling import main_buttons, tap, words


@pytest.fixture
def family(db):
    evening = Evening(Mira={}, Theo={})
    evening.do("deal")
    return evening


def cards(family, question):
    return family.game.table.deal.offers[question]


@pytest.mark.parametrize("seed", range(10))
def test_24_nights_running_meet_no_trouble_twice_whichever_cards_are_picked(seed):
    dice, table, met = random.Random(seed), Table([Character("pip", "Pip", True, 9, 9)]), []
    for _ in range(24):
        picking.lay_out(table, deck.cards().piles, lambda sides: dice.randint(1, sides))
        for offer in table.deal.offers:
            picking.pick(table, picking.with_card(table.deal, card := dice.choice(offer)))
        met.append(card)
    assert len(set(met)) == 24


def test_the_children_take_turns_and_the_last_card_begins_the_tale(family):
    tablets, tv = {name: family.child(name) for name in ("Mira", "Theo")}, family.tv()
    titles = ("Where?", "Who needs help?", "What is wrong?")
    for question, (name, other) in enumerate(
        (("Mira", "Theo"), ("Theo", "Mira"), ("Mira", "Theo"))
    ):
        for client, path, buttons in (
            (tv, "table/", 0),
            (tablets[name], "hero/", 3),
            (tablets[other], "hero/", 0),
        ):
            group = family.page(client, path).one(role="group", aria_label=titles[question])
            assert len(group.all("button")) == buttons
        card = cards(family, question)[1]
        assert (
            family.child_post(tablets[other], "pick_card", who=other, card=card).status_code == 422
        )
        assert family.child_post(tablets[name], "surprise", who=name).status_code == 403
        assert family.child_post(tablets[name], "pick_card", who=name, card=card).status_code == 200
    assert family.party.adventures.get().deal["trouble"] == card
    assert family.page(tv, "table/").one(id="shown").text and family.game.table.deal is None


def test_surprise_us_keeps_what_was_picked_and_counts_once(family):
    trouble = cards(family, 2)[2]
    family.do("pick_card", card=trouble)
    family.do("surprise")
    assert family.post("surprise").status_code == 422
    assert family.party.adventures.get().deal["trouble"] == trouble


def test_a_deal_that_is_taken_back_leaves_no_tale_behind(family):
    for _ in range(3):
        family.do("surprise")
        family.do("undo")
    family.do("redo")
    assert family.party.adventures.count() == 1 and family.game.under_way


def test_a_childs_creature_is_behind_it_and_its_name_stays_at_home(family):
    family.do("name_foe", called="Žblorp", picture="ghost")
    family = import_party(family, export(family))
    family.do("surprise")
    (tale,) = family.game.adventures
    family.do("begin_scene", scene=tale.scenes[-2].key)
    assert family["Žblorp"].picture == "ghost"
    assert "Žblorp" in family.page(family.tv(), "table/").one(id="shown").text
    file = family.client.get(f"{family.url}adventures/{family.party.adventures.get().pk}/share/")
    assert "blorp" not in json.dumps(json.loads(file.getvalue()), ensure_ascii=False)
    assert import_party(family, export(family)).game.adventures == family.game.adventures


def test_tales_of_ours_and_ended_ones_count_toward_no_limit(family):
    for _ in range(limits.ADVENTURES + 1):
        for do in ("surprise", "end_tale", "deal"):
            family.submit(family.data(do))
    family.client.post(f"{family.url}adventures/new/", {"name": "Our own"})
    assert Adventure.objects.filter(name="Our own").exists()
    assert import_party(family, export(family)).party.adventures.count() == limits.ADVENTURES + 2


def test_the_shelf_shows_what_was_played_or_put_aside_and_suggests_what_is_next(db):
    family = Evening(Mira={})
    assert main_buttons(family) == ["Invite the tablets", "Next turn a moment passes"]
    family.do("begin_tale", tale="smudge")
    tap(family, "Next scene")
    reached = family.game.table.scene
    other = next(id for id in shelf.tales() if id != "smudge")
    family.do("begin_tale", tale=other)
    family.do("end_tale")
    spines = [words(one) for one in panel(family, "shelf").all(**{"class": "offer spine"})]
    assert spines[0].endswith("Put aside: carry on") and spines[-1].endswith("Played")
    assert len(spines) == len(shelf.tales())
    tap(family, "Carry on")
    assert family.game.table.scene == reached
    family.do("end_tale")
    (suggested,) = main_buttons(family)
    assert suggested.startswith("Next tale") and "Smudge" not in suggested


def test_something_happens_in_any_story_and_never_the_same_twice_running(db):
    family, heard = Evening(Mira={}), set()
    for _ in range(4):
        tap(family, "Something happens", panel(family, "menu"))
        heard.add(words(family.page().one(id="nudge-aloud")))
    assert len(heard) == 4 and "{" not in "".join(heard)
