"""What a narrator has made, wherever it is listed, printed or deleted."""

import pytest
from django.test import Client
from django.utils import translation

from encounters.models import Creature, LibraryPower, MadeUpCondition
from encounters.wording import alphabet
from tests.harness.forms import edit

NAMES = ["araignée", "Éclair", "Zebra"]


@pytest.fixture
def soggy(evening):
    soggy = MadeUpCondition.objects.create(narrator=evening.narrator, name="Soggy")
    LibraryPower.objects.create(narrator=evening.narrator, name="Splash", condition=soggy.key)
    return soggy


@pytest.mark.parametrize(
    ("model", "paths"),
    [
        (Creature, ["/library/", "{}prepared/new/", "{}panel/creatures/"]),
        (LibraryPower, ["/library/powers/", "/library/new/", "{}prepared/new/"]),
        (MadeUpCondition, ["/library/powers/", "/rules/cards/"]),
    ],
)
def test_names_are_in_alphabetical_order(evening, model, paths):
    numbers = {"max_hp": 5, "dodge": 10} if model is Creature else {}
    for name in reversed(NAMES):
        model.objects.create(narrator=evening.narrator, name=name, **numbers)
    for path in paths:
        text = evening.client.get(path.format(evening.url)).text
        assert sorted(NAMES, key=text.index) == NAMES, path


def test_spanish_has_a_letter_of_its_own():
    names = ["nutria", "Ñandú", "Œuf", "oso"]
    with translation.override("es"):
        assert alphabet.in_order(reversed(names)) == names
    assert alphabet.in_order(names)[0] == "Ñandú"


def test_a_narrators_cards_have_their_own_conditions(evening, soggy):
    assert "Soggy" in evening.client.get("/rules/cards/").text
    assert "Soggy" not in Client().get("/rules/cards/").text


def test_the_admin_keeps_a_condition_that_a_power_gives(evening, soggy):
    rows = "/admin/encounters/madeupcondition/"
    chosen = {"action": "delete_selected", "_selected_action": soggy.pk}
    for path, fields in ((f"{rows}{soggy.pk}/delete/", {}), (rows, chosen)):
        assert "Splash gives this" in evening.client.post(path, fields | {"post": "yes"}).text
    LibraryPower.objects.get().delete()
    evening.client.post(f"{rows}{soggy.pk}/delete/", {"post": "yes"})
    assert not MadeUpCondition.with_removed.exists()


def test_a_power_comes_back_with_the_condition_that_it_gives(evening, soggy):
    splash = LibraryPower.objects.get()
    edit(evening, f"/library/powers/{splash.pk}/", remove="1")
    edit(evening, f"/library/conditions/{soggy.pk}/", remove="1")
    evening.client.post("/library/powers/", {"kind": "power", "bring_back": splash.pk})
    assert evening.game.table.rulebook.powers[splash.key].condition == soggy.key
