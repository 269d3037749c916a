"""A restore turns back the story, but not who may come in."""

import shutil

import pytest

from talesandtails.program import backups
from tests.harness.remote import Remote, child

from .household import DATABASE, enter, remove, shell, sql, start_with, zero_a_page

PASSWORD = """
from encounters.access import seats
owner = seats.owner()
owner.set_password({!r})
owner.save()
"""


def is_in(device, page):
    device.request(page)
    return device.status == 200 and device.path == page


def television(server, code):
    device = Remote(server.origin)
    device.request(f"/join/?code={code}")
    return device


@pytest.mark.parametrize("fate", ["sound", "damaged", "missing", "copied over", "unknown"])
def test_whoever_was_shut_out_stays_out(demo_server, fate):
    server, narrator, phone = demo_server, enter(demo_server), enter(demo_server)
    party, old_codes = narrator.party, narrator.codes()
    stranger, old_tv = child(narrator, "Mira"), television(server, old_codes[1])
    backup, stolen = backups.make(server.data), dict(phone.cookies)

    narrator.tap("change_code", old=old_codes[0])
    new_codes = narrator.codes()
    theo, tv = child(narrator, "Theo"), television(server, new_codes[1])
    phone.request("/sign-out/", {})
    phone.cookies = stolen
    server.kill()
    if fate == "damaged":
        zero_a_page(server.data / DATABASE, "heroes_party")
    elif fate != "sound":
        remove(server.data)
    if fate in ("sound", "unknown"):
        # The first release kept no such note.
        (server.data / "access.json").unlink(missing_ok=True)
    if fate == "copied over":
        shutil.copyfile(backup, server.data / DATABASE)
        server.start()
    else:
        start_with(server, "--restore", backup.name)

    assert not is_in(stranger, f"{party}hero/") and not is_in(stranger, f"{party}join/")
    assert not is_in(old_tv, f"{party}table/") and not is_in(phone, party)
    assert {television(server, code).status for code in old_codes} == {404}
    welcome = [is_in(theo, f"{party}hero/"), is_in(tv, f"{party}table/"), is_in(narrator, party)]
    assert welcome == [fate != "unknown"] * 3
    if fate == "unknown":
        assert "has new codes" in server.output
        assert is_in(child(enter(server), "Theo"), f"{party}hero/")
    else:
        assert narrator.codes() == new_codes


def test_an_old_password_and_a_seat_deleted_from_a_shell_stay_out(demo_server):
    server = demo_server
    shell(server, PASSWORD.format("the old password"))
    narrator = enter(server)
    mira, theo = child(narrator, "Mira"), child(narrator, "Theo")
    backup = backups.make(server.data)
    ((seat,),) = sql(server, "SELECT id FROM encounters_seat ORDER BY rowid LIMIT 1")
    server.kill()
    gone = f"from encounters.models import Seat; Seat.objects.filter(pk={seat!r}).delete()"
    shell(server, PASSWORD.format("the new password") + gone)
    remove(server.data)
    start_with(server, "--restore", backup.name)

    assert [is_in(one, f"{narrator.party}hero/") for one in (mira, theo)] == [False, True]
    assert not is_in(narrator, narrator.party)
    for password, works in (("the old password", False), ("the new password", True)):
        browser = Remote(server.origin)
        browser.request("/sign-in/")
        browser.request("/sign-in/", {"username": "owner", "password": password})
        assert is_in(browser, narrator.party) == works
