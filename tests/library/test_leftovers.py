"""What a party invented in play goes when it does, unless someone else needs it."""

import pytest

from encounters.models import LibraryPower, MadeUpCondition
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.files import export, import_party
from tests.harness.forms import edit
from tests.harness.panels import with_panels

SOCK = "Ana's lucky sock"


@pytest.fixture
def other(evening):
    """Another party, after the first has invented a treasure and a condition."""
    evening.do("new_treasure", who="Mira", called=SOCK)
    evening.do("make_up", who="Mira", called="Ana's hiccups")
    return Evening(evening.narrator, Pip={})


def delete(evening, **fields):
    assert evening.client.post(f"{evening.url}delete/", fields).status_code == 302


def left(evening):
    rulebook = evening.game.table.rulebook
    return [one.name for one in (*rulebook.own_powers, *rulebook.made_up)]


@pytest.mark.parametrize("where", ["page", "admin"])
def test_they_leave_every_list_and_export(evening, other, where):
    assert (
        SOCK in with_panels(other).text
        and SOCK in evening.page(None, "delete/").one("fieldset").text
    )
    edit(evening, f"/library/conditions/{MadeUpCondition.objects.get().pk}/", remove="1")
    if where == "page":
        delete(evening)
    else:
        url = f"/admin/heroes/party/{evening.party.pk}/delete/"
        assert b"lucky sock" in evening.client.get(url).content
        evening.client.post(url, {"post": "yes"})
    assert "Ana" not in with_panels(other).text and b"Ana" not in export(other)
    assert not (LibraryPower.with_removed.exists() or MadeUpCondition.with_removed.exists())


def test_one_that_the_narrator_saved_or_ticked_stays(evening, other):
    edit(evening, f"/library/conditions/{MadeUpCondition.objects.get().pk}/")
    delete(evening, keep=LibraryPower.objects.get().key)
    assert left(other) == [SOCK, "Ana's hiccups"]


def test_one_that_the_library_needs_stays(evening, other):
    edit(evening, "/library/powers/new/", name="Boo", cures=MadeUpCondition.objects.get().key)
    assert "“Ana's hiccups” stays" in evening.page(None, "delete/").text
    delete(evening)
    assert left(other) == ["Boo", "Ana's hiccups"]


@pytest.mark.parametrize("use", ["held", "once held", "in a scene"])
def test_one_that_another_party_uses_stays_for_as_long_as_that_party(evening, other, use):
    sock, third = LibraryPower.objects.get().key, Evening(evening.narrator)
    if use == "in a scene":
        scripts.scene(other.party, "Attic", cues=[{"kind": "treasure", "power": sock}])
    else:
        other.do("give", who="Pip", power=sock)
    if use == "once held":
        other.do("take", who="Pip", has=SOCK)
    assert f"“{SOCK}” stays, because The Testers uses it" in evening.page(None, "delete/").text
    delete(evening)
    assert left(third) == [SOCK]
    delete(other)
    assert left(third) == []


def test_they_still_belong_to_a_party_that_has_moved_house(evening, other):
    cousin = Evening(Fen={})
    delete(import_party(cousin, export(evening)))
    assert left(cousin) == []


def test_a_narrator_can_be_deleted_with_them(evening, other):
    evening.narrator.delete()
    assert not LibraryPower.with_removed.exists()
