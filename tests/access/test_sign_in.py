"""Where signing in leads, and doing without a password."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from encounters.access import links
from encounters.access.sign_in import PhoneCodes
from tests.harness.evening import Evening
from tests.harness.markup import parse

PASSWORD = "new newts nap"


def test_a_signed_in_phone_that_reopens_its_used_code_gets_to_its_game(evening):
    link = links.phone("", evening.narrator.pk, PhoneCodes().make_token(evening.narrator))
    phone = Client()
    for _ in range(2):
        assert phone.get(link, follow=True).request["PATH_INFO"] == evening.url
    assert Client().get(link).status_code == 403


@pytest.mark.parametrize("whose", ["mine", "another's"])
def test_signing_in_goes_on_to_the_page_only_if_it_is_ones_own(db, settings, whose):
    settings.HOSTED = True
    mine = Evening(User.objects.create_user("sam", password=PASSWORD), Pip={})
    left = mine if whose == "mine" else Evening(Luna={})
    creature = left.narrator.creature_set.first()
    for page in (left.url, f"{left.url}settings/", f"/library/{creature.pk}/"):
        fields = {"username": "sam", "password": PASSWORD, "next": page}
        landed = Client().post("/sign-in/", fields, follow=True)
        assert landed.status_code == 200
        assert landed.request["PATH_INFO"] == (page if whose == "mine" else mine.url)


def test_the_owner_can_remove_a_password_which_signs_other_devices_out(db):
    computer, phone = Client(), Client()
    computer.get(links.owner(""))
    assert not parse(computer.get("/password/").content).all("button", name="remove")
    computer.post("/password/", {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert phone.post("/sign-in/", {"password": PASSWORD}).status_code == 302
    assert parse(computer.get("/password/").content).all("button", name="remove")
    assert b"is removed" in computer.post("/password/", {"remove": "1"}, follow=True).content
    phone.post("/sign-in/", {"password": PASSWORD})
    assert [one.get("/parties/").status_code for one in (computer, phone)] == [200, 302]


def test_a_narrator_with_no_other_way_in_keeps_their_password(db):
    sam = Client()
    sam.force_login(User.objects.create_user("sam", password=PASSWORD))
    page = sam.post("/password/", {"remove": "1"}).content
    assert b"secret.key" not in page and Client().login(username="sam", password=PASSWORD)
