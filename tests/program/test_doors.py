"""Shutting people out. A restore turns back the story, but not who may come in."""

import html
import re
import shutil

import pytest

from talesandtails.program import backups
from tests.harness.remote import Remote, child

from .household import (
    DATABASE,
    enter,
    is_in,
    remove,
    run,
    set_password,
    shell,
    signs_in,
    sql,
    start_with,
    zero_a_page,
)

PASSWORD = """
from encounters.access import seats
owner = seats.owner()
owner.set_password({!r})
owner.save()
"""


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


def make_an_account(narrator, name, password):
    fields = {"username": name, "password1": password, "password2": password}
    narrator.request("/admin/auth/user/add/", fields | {"usable_password": "true"})
    assert narrator.path.endswith("/change/")


@pytest.mark.parametrize("then", ["a start", "a restore", "a backup copied over"])
def test_deleting_the_secret_key_shuts_everyone_else_out_for_good(demo_server, then):
    server, intruder = demo_server, enter(demo_server)
    party, old_link, old_codes = intruder.party, server.link("Narrator"), intruder.codes()
    set_password(intruder, "new newts nap")
    make_an_account(intruder, "fox", "old owls hoot")
    tablet = child(intruder, "Mira")
    phone_code = html.unescape(re.search(r'href="(\S+key=\S+)"', intruder.request("/phone/"))[1])
    backup = backups.make(server.data)
    server.stop()

    (server.data / "secret.key").unlink()
    if then == "a start":
        run(server, "--restore", "list")  # this makes the new key, and opens no game
    else:
        server.start().kill()
        remove(server.data)
    if then == "a backup copied over":
        shutil.copyfile(backup, server.data / DATABASE)
        # It may have more play in it than the game, if that was restored from an earlier one.
        sql(server, "UPDATE encounters_encounter SET version = version + 100")
    start_with(server, *(["--restore", backup.name] if then == "a restore" else []))

    assert not signs_in(server, "new newts nap") and not signs_in(server, "old owls hoot", "fox")
    for link in (old_link, phone_code):
        intruder.request(link)
        assert not is_in(intruder, party)
    assert not is_in(tablet, f"{party}hero/")
    assert {television(server, code).status for code in old_codes} == {404}
    assert is_in(enter(server), party) and server.output.count("secret.key is new") == 1


def test_a_party_that_only_a_backup_holds_is_shut_too(demo_server):
    server, intruder = demo_server, enter(demo_server)
    server.command.remove("--demo")
    code, tablet = intruder.codes()[0], child(intruder, "Mira")
    backup = backups.make(server.data)
    intruder.request(f"{intruder.party}delete/", {})
    server.stop()
    (server.data / "secret.key").unlink()
    server.start().stop()
    start_with(server, "--restore", backup.name)
    assert not is_in(tablet, f"{intruder.party}hero/") and television(server, code).status == 404


def test_passwords_outlast_starting_afresh_and_the_restore_after_it(demo_server):
    server, narrator = demo_server, enter(demo_server)
    server.command.remove("--demo")
    set_password(narrator, "new newts nap")
    make_an_account(narrator, "sam", "old owls hoot")
    server.stop()
    backup = backups.listed(server.data)[-1]
    remove(server.data)
    for flags in (["--start-afresh"], ["--restore", backup.name]):
        start_with(server, *flags)
        assert signs_in(server, "new newts nap") and signs_in(server, "old owls hoot", "sam")
        assert is_in(narrator, "/parties/")
        server.stop()
