"""Guards that a walk of the routes can't see: the right door, with someone else's things."""

from unittest import mock

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from encounters import play
from encounters.access import links, seating, signed_in
from encounters.access.sign_in import PhoneCodes
from encounters.models import Creature, Seat
from tests.harness import scripts
from tests.harness.evening import Evening


@pytest.fixture
def neighbour(db):
    """Another narrator, with Ž in the name of all that is theirs."""
    other = Evening(Žpip={})
    other.party.name = "Žparty"
    other.party.save()
    Creature.objects.filter(narrator=other.narrator).update(name="Žbeast")
    other.creature = other.narrator.creature_set.first()
    other.plan = scripts.scene(other.party, "Žplan", cast=[{"name": "Žimp"}])
    return other


def test_a_neighbours_things_are_not_found_under_my_party(evening, neighbour):
    hero = neighbour["Žpip"].key
    paths = [f"heroes/{hero}/", f"heroes/{hero}/delete/", f"prepared/{neighbour.plan.key}/"]
    paths += [f"adventures/{neighbour.plan.adventure_id}/{page}" for page in ("", "share/", "new/")]
    for path in [*paths, scripts.page_of(neighbour.plan.cast.get())]:
        assert neighbour.client.get(neighbour.url + path).status_code == 200
        assert evening.client.get(evening.url + path).status_code == 404


def test_a_neighbours_library_and_plans_cannot_be_played_or_copied(evening, neighbour):
    assert evening.post("add_creature", creature=neighbour.creature.pk).status_code == 422
    assert evening.post("start_prepared", scene=neighbour.plan.key).status_code == 422
    assert evening.post("begin_scene", scene=neighbour.plan.key).status_code == 422
    data = {"name": "Mine", "add": neighbour.creature.pk}
    evening.client.post(f"{evening.url}prepared/new/", data)
    assert not evening.party.adventures.get().scenes.get().cast.exists()


def test_my_pages_name_nothing_of_a_neighbours_even_once_removed(evening, neighbour):
    neighbour.plan.remove(adventure__party=neighbour.party)
    neighbour.creature.remove(narrator=neighbour.narrator)
    for path in (f"/library/?party={neighbour.party.pk}", f"{evening.url}prepared/"):
        page = evening.client.get(path).content.decode()
        assert "Ž" not in page and neighbour.url not in page


def test_the_same_form_from_two_narrators_is_two_requests(evening, neighbour):
    Creature.objects.all().delete()
    for one in (neighbour, evening):
        one.client.post("/library/", {"once": "same"})
        assert one.narrator.creature_set.filter(name="Frostfang Wolf").exists()


def test_a_wrong_key_or_a_closed_account_signs_nobody_in(evening):
    token = PhoneCodes().make_token(evening.narrator)
    for link in ("/enter/?key=guess", links.phone("", evening.narrator.pk, "guess")):
        assert Client().get(link).status_code == 403
    User.objects.update(is_active=False)
    assert Client().get(links.phone("", evening.narrator.pk, token)).status_code == 403


def test_an_expired_sign_in_lapses(evening):
    key = evening.client.session.session_key
    sign_ins = {signed_in.SignedIn(key, evening.narrator.pk, evening.narrator.password)}
    assert not signed_in.lapsed(sign_ins)
    Session.objects.update(expire_date=timezone.now())
    assert signed_in.lapsed(sign_ins) == sign_ins


@pytest.mark.parametrize(
    "ending",
    [
        lambda: Session.objects.all().delete(),
        lambda: Session.objects.update(expire_date=timezone.now()),
        lambda: User.objects.update(password="another"),
        lambda: User.objects.update(is_active=False),
    ],
    ids=["signed out", "expired", "new password", "closed account"],
)
def test_a_narrator_who_has_just_tapped_is_checked_again(evening, ending):
    assert evening.post("damage", who="Mira", amount=1).status_code == 200
    ending()
    assert evening.post("damage", who="Mira", amount=1).status_code == 403


def test_scripts_cannot_read_a_seats_cookies(evening):
    for device in (evening.child("Mira"), evening.tv()):
        ours = [cookie for name, cookie in device.cookies.items() if evening.party.pk in name]
        assert ours and all(cookie["httponly"] for cookie in ours)


def test_a_creature_cannot_be_claimed(evening):
    evening.child().post(f"{evening.url}join/", {"hero": evening["Wolf"].key})
    assert not Seat.objects.exists()


def test_the_narrators_yes_gives_only_the_hero_that_was_asked_for(evening):
    evening.child("Mira")
    seat = Seat.objects.get()
    assert evening.post("answer_seat", seat=seat.pk, who="Theo", allow=1).status_code == 422
    assert Seat.objects.get().heroes == seat.heroes


def test_a_code_changed_while_a_claim_waits_for_the_lock_keeps_it_out(evening):
    tablet, playing = evening.child(), play.playing

    def after_a_new_code(party):
        with playing(party) as session:
            seating.change_code(session)
        return playing(party)

    with mock.patch.object(play, "playing", after_a_new_code):
        tablet.post(f"{evening.url}join/", {"hero": evening["Mira"].key})
    assert not Seat.objects.exists()


def test_a_resting_tablet_cannot_take_back_last_nights_move(evening):
    tablet = evening.child("Mira")
    evening.child_post(tablet, "idea", who="Mira", part="quick")
    evening.do("pause")
    assert evening.child_post(tablet, "undo").status_code == 422
