"""Links, codes, passwords and seats."""

from datetime import datetime, timedelta
from unittest import mock

import pytest
from django.contrib.auth.models import User
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.test import Client
from django.utils import timezone

from encounters import limits, play
from encounters.access import links
from encounters.models import Seat
from encounters.templatetags.pictures import qr
from tests.harness.evening import Evening
from tests.harness.markup import parse
from tests.harness.panels import with_panels


def test_the_owners_link_signs_in_and_leaves_the_address(db):
    response = Client().get(links.owner(""), follow=True)
    assert (response.status_code, response.redirect_chain[-1][0]) == (200, "/welcome/")


def test_a_hosted_site_has_no_owners_link(db, settings):
    settings.HOSTED = True
    assert Client().get(links.owner("")).status_code == 404


def phone_link(evening):
    (link,) = [
        a.attrs["href"]
        for a in parse(evening.client.get("/phone/").content).all("a")
        if "key=" in a.attrs["href"]
    ]
    return link


def test_the_phone_code_works_once(evening):
    assert evening.client.get("/").status_code == 302
    User.objects.update(last_login=timezone.now() - timedelta(minutes=1))
    link = phone_link(evening)
    assert [Client().get(link).status_code for _ in range(2)] == [302, 403]


def test_the_phone_code_is_short_lived(evening):
    link, later = phone_link(evening), datetime.now() + timedelta(minutes=6)
    with mock.patch.object(PasswordResetTokenGenerator, "_now", return_value=later):
        assert Client().get(link).status_code == 403


def test_a_code_can_be_typed_loosely(evening):
    code = evening.party.code
    response = Client().get("/join/", {"code": f" {code[:3].lower()}-{code[3:]} "})
    assert response["Location"] == f"{evening.url}join/"


def test_wrong_codes_are_limited_for_each_address(evening):
    tries = [
        Client().get("/join/", {"code": "WRONG"}, HTTP_X_FORWARDED_FOR=f"192.0.2.{n}")
        for n in range(11)
    ]
    assert [response.status_code for response in tries] == [404] * 10 + [429]
    assert parse(tries[0].content).one("input", name="code").attrs["value"] == "WRONG"
    right = {"code": evening.party.code}
    assert Client().get("/join/", right).status_code == 429
    assert Client().get("/join/", right, REMOTE_ADDR="127.0.0.2").status_code == 302


def test_right_codes_are_not_limited(evening):
    assert {
        Client().get("/join/", {"code": evening.party.code}).status_code for _ in range(15)
    } == {302}


def test_wrong_passwords_are_limited_for_each_account(db):
    User.objects.create_user("sam", password="correct horse")

    def sign_in(password, n):
        return Client().post(
            "/sign-in/", {"username": "sam", "password": password}, REMOTE_ADDR=f"127.0.0.{n}"
        )

    assert sign_in("correct horse", 1).status_code == 302
    assert [sign_in("wrong", n).status_code for n in range(11)] == [200] * 10 + [429]
    assert sign_in("correct horse", 99).status_code == 429


def connect(evening, name):
    play.set_connected(evening.party.pk, evening.game.seat_of(evening[name].key).id, here=True)


def test_a_hero_on_an_unconnected_device_can_be_taken(evening):
    old, new = evening.child("Mira"), evening.child("Mira")
    assert evening.page(new, "hero/").one("article", aria_label="Mira")
    assert old.get(f"{evening.url}hero/")["Location"] == f"{evening.url}join/"


@pytest.mark.parametrize("allow", ["1", ""])
def test_a_connected_hero_takes_the_narrators_tap(evening, allow):
    old = evening.child("Mira")
    connect(evening, "Mira")
    new = evening.child("Mira")
    assert evening.child_post(new, "idea", who="Mira", part="quick").status_code == 403
    assert "Another device asks for Mira" in evening.page().text
    evening.do("answer_seat", seat=Seat.objects.exclude(wants=[]).get().pk, who="Mira", allow=allow)
    winner, loser = (new, old) if allow else (old, new)
    assert evening.child_post(loser, "idea", who="Mira", part="quick").status_code == 403
    assert evening.child_post(winner, "idea", who="Mira", part="quick").status_code == 200


def test_giving_a_hero_back_is_answered_with_the_screen_without_them(evening):
    tablet = evening.child("Mira", "Theo")
    answer = evening.child_post(tablet, "free_seat", who="Mira").content.decode()
    assert f"me-{evening['Theo'].key}" in answer and f"me-{evening['Mira'].key}" not in answer


def test_one_partys_cookie_is_no_seat_at_another(evening):
    other = Evening(Pip={})
    tablet = evening.child("Mira")
    tablet.get("/join/", {"code": other.party.code})
    tablet.cookies[f"hero-{other.party.pk}"] = tablet.cookies[f"hero-{evening.party.pk}"].value
    assert tablet.post(f"{other.url}join/", {"hero": other["Pip"].key}).status_code == 302
    assert Seat.objects.count() == 2


def test_a_crashed_processs_seats_lapse(evening):
    evening.child("Mira")
    connect(evening, "Mira")
    Seat.objects.update(here_until=timezone.now() - timedelta(seconds=1))
    play.keep_connected([])
    assert not evening.game.seats[0].here


def test_changing_the_code_shuts_out_every_device(evening):
    child, tv, old = evening.child("Mira"), evening.tv(), evening.party.code
    evening.do("change_code", old=old)
    for client, path in ((child, "hero/"), (child, "join/"), (tv, "table/")):
        assert client.get(evening.url + path, follow=True).redirect_chain[-1][0] == "/join/"
    assert Client().get("/join/", {"code": old}).status_code == 404


def test_the_tv_shows_the_code_until_everyone_is_in(evening):
    tv = evening.tv()
    evening.child("Mira")
    assert evening.party.code in evening.page(tv, "table/").text
    evening.child("Theo")
    assert evening.party.code not in evening.page(tv, "table/").text


def test_devices_are_limited_and_unused_seats_make_room(evening):
    Seat.objects.bulk_create(
        Seat(pk=n, party=evening.party, here_until=timezone.now()) for n in range(limits.SEATS)
    )
    response = evening.child().post(f"{evening.url}join/", {"hero": evening["Mira"].key})
    assert b"already has 40 devices" in response.content
    play.forget_connections()
    assert evening.page(evening.child("Mira"), "hero/")


def test_home_leads_each_device_back(evening):
    assert evening.child("Mira").get("/")["Location"] == f"{evening.url}hero/"
    assert evening.tv().get("/")["Location"] == f"{evening.url}table/"
    assert evening.client.get("/")["Location"] == evening.url


def test_opening_a_phone_code_uses_it_up_even_on_a_phone_that_is_signed_in(evening):
    link = phone_link(evening)
    assert [client.get(link).status_code for client in (evening.client, Client())] == [302, 403]


def test_a_code_box_is_one_tap_from_every_childs_page_and_the_last_code_wins(evening):
    tablet, other = evening.child("Mira"), Evening(Pip={})
    for path in ("hero/", "join/"):
        assert evening.page(tablet, path).all("a", href="/join/")
    for code, place in (
        (other.party.code, f"{other.url}hero/"),
        (evening.party.table_code, f"{evening.url}table/"),
        (evening.party.code, f"{evening.url}hero/"),
    ):
        tablet.get("/join/", {"code": code})
        other.do("next_turn")
        assert tablet.get("/")["Location"] == place


def held(evening):
    names = {one.key: one.name for one in evening.game.table.heroes}
    return sorted([names[key] for key in seat.heroes] for seat in evening.game.seats)


def test_going_back_from_the_wrong_hero_leaves_only_the_right_one(evening):
    evening.add_hero("Pip")
    tablet = evening.child("Theo")

    def tap(name, instead_of):
        wrong = evening[instead_of].key if instead_of else ""
        tablet.post(f"{evening.url}join/", {"hero": evening[name].key, "instead_of": wrong})
        return held(evening)

    assert tap("Mira", instead_of="Theo") == [["Mira"]]
    assert tap("Theo", instead_of=None) == [["Mira", "Theo"]]
    assert tap("Pip", instead_of="Theo") == [["Mira", "Pip"]]
    assert tap("Mira", instead_of="Mira") == [["Pip", "Mira"]]


def test_a_no_is_told_kindly(evening):
    evening.child("Mira")
    connect(evening, "Mira")
    asking = evening.child("Mira")
    evening.do("answer_seat", seat=Seat.objects.exclude(wants=[]).get().pk, who="Mira")
    answer = asking.get(f"{evening.url}hero/", follow=True)
    assert "Mira stays on the other tablet" in parse(answer.content).one(role="alert").text
    asking.post(f"{evening.url}join/", {"hero": evening["Theo"].key})
    assert "stays on" not in evening.page(asking, "join/").text


@pytest.mark.parametrize("how", ["not me", "narrator", "another hero"])
def test_a_hero_who_is_let_go_goes_to_the_device_that_asked(evening, how):
    holder = evening.child("Mira")
    connect(evening, "Mira")
    asking = evening.child("Mira")
    if how == "not me":
        evening.child_post(holder, "free_seat", who="Mira")
    elif how == "narrator":
        evening.do("free_seat", who="Mira")
    else:
        instead = {"hero": evening["Theo"].key, "instead_of": evening["Mira"].key}
        holder.post(f"{evening.url}join/", instead)
    assert evening.page(asking, "hero/").one(id="me").one("article", aria_label="Mira")
    assert "Another device asks" not in evening.page().text


def test_a_scanned_code_works_however_many_were_mistyped(evening):
    for _ in range(10):
        Client().get("/join/", {"code": "WRONG"})
    assert str(qr(links.to_scan("http://testserver", evening.party.code))) in (
        evening.client.get(f"{evening.url}panel/invite/").content.decode()
    )
    for code in (evening.party.code, evening.party.table_code):
        assert Client().get(links.to_scan("", code)).status_code == 302
    forged = {"code": evening.party.code, "seal": links.seal("WRONG")}
    assert Client().get("/join/", forged).status_code == 429


def test_a_hosted_site_has_its_own_password_page_and_true_words(evening, settings):
    settings.HOSTED = True
    evening.narrator.set_password("old owls hoot")
    evening.narrator.save()
    page = evening.client.get("/admin/password_change/", follow=True)
    assert page.redirect_chain[-1][0] == "/password/" and b"Back to the table" in page.content
    new = {"new_password1": "new newts nap", "new_password2": "new newts nap"}
    done = evening.client.post("/password/", {"old_password": "old owls hoot", **new}, follow=True)
    assert b"Your password is saved" in done.content
    assert Client().login(username=evening.narrator.username, password="new newts nap")
    phone = parse(evening.client.get("/phone/").content)
    assert phone.all("a", href="https://testserver/sign-in/") and "Wi-Fi" not in phone.text
    assert "Wi-Fi" not in with_panels(evening).text


def test_a_password_at_home_lets_a_phone_back_in_with_no_name(db):
    computer, phone = Client(), Client()
    computer.get(links.owner(""))
    assert b"Set a password" in computer.get("/parties/").content
    for words in ("new newts nap", "forgotten, so set again"):
        computer.post("/password/", {"new_password1": words, "new_password2": words})
        assert phone.get("/parties/").status_code == 302
        assert b'type="hidden" name="username"' in phone.get("/sign-in/").content
        assert b"t the password" in phone.post("/sign-in/", {"password": "a guess"}).content
        phone.post("/sign-in/", {"password": words})
        assert phone.get("/parties/").status_code == computer.get("/parties/").status_code == 200
