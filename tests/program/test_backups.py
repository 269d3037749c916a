"""Backups, damage and restores, against the real program."""

import html
import json
import shutil
import signal
import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from talesandtails.program import backups, contents
from tests.harness.server import ROOT, Home, clean_env, free_port, wait_for

from .household import (
    DATABASE,
    RELEASED,
    enter,
    hp,
    obey,
    overwrite,
    query,
    refusal,
    remove,
    run,
    shell,
    sql,
    start_with,
    zero_a_page,
)

EAGER = """
import sys
from talesandtails.program import backing_up, cli
backing_up.EVERY_SECONDS = 0.1
cli.play(sys.argv[1:])
"""
MOVES = "SELECT count(*) FROM encounters_logentry WHERE events != '[]'"


def newest_is_current(server):
    return query(backups.listed(server.data)[-1], MOVES) == sql(server, MOVES)


def test_damage_stops_start_up_with_a_command_that_brings_the_game_back(demo_server):
    enter(demo_server).tap("damage", who="Theo", amount=5)
    demo_server.stop()
    zero_a_page(demo_server.data / DATABASE)
    damaged, before = (demo_server.data / DATABASE).read_bytes(), backups.listed(demo_server.data)
    words = refusal(demo_server)
    assert "is damaged" in words and backups.listed(demo_server.data) == before
    obey(demo_server, words, "--restore backup-")
    assert hp(enter(demo_server), "Theo") == 15
    (aside,) = demo_server.data.glob(f"backups/replaced-*/{DATABASE}")
    assert aside.read_bytes() == damaged
    modes = {stat.S_IMODE(path.stat().st_mode) for path in demo_server.data.rglob("*")}
    assert modes == {0o700, 0o600}


def test_a_lost_database_stops_start_up_until_the_family_starts_afresh(demo_server):
    demo_server.stop()
    demo_server.command.remove("--demo")
    before = backups.listed(demo_server.data)
    remove(demo_server.data)
    assert "is missing" in refusal(demo_server)
    (demo_server.data / DATABASE).touch()
    assert "is empty" in refusal(demo_server)
    shell(demo_server, "from django.core.management import call_command as c; c('migrate')")
    words = refusal(demo_server)
    assert "no parties" in words and f"--restore {before[-1].name}" in words
    obey(demo_server, words, "--start-afresh").stop()
    assert enter(demo_server.start()).path == "/welcome/"
    assert backups.listed(demo_server.data) == before


def test_a_family_that_deleted_its_last_party_can_start(demo_server):
    narrator = enter(demo_server)
    narrator.request(f"{narrator.party}delete/", {})
    demo_server.kill()
    demo_server.command.remove("--demo")
    assert enter(demo_server.start()).path == "/welcome/"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=str)
def test_stopping_backs_up_the_first_evening(tmp_path, how):
    def in_a_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with Home(tmp_path, preexec_fn=in_a_terminal) as server:
        enter(server).new_party("The Owls", "Pip").tap("damage", who="Pip", amount=1)
        assert server.stop(how) == 0
    assert len(backups.listed(server.data)) == 1 and newest_is_current(server)
    assert "The Owls (1 move)" in run(server, "--restore", "list").stdout


def test_a_start_backs_up_what_a_kill_did_not_and_makes_no_twins(demo_server):
    enter(demo_server).tap("damage", who="Theo", amount=5)
    demo_server.kill()
    demo_server.start()
    assert newest_is_current(demo_server)
    before = backups.listed(demo_server.data)
    enter(demo_server)
    shell(
        demo_server,
        "from heroes.models import Party\nParty.objects.get().save()",
    )
    demo_server.stop()
    assert backups.listed(demo_server.data) == before


def test_play_is_backed_up_as_it_goes_until_damage_stops_it(tmp_path):
    with Home(tmp_path, "--demo", program=[sys.executable, "-c", EAGER]) as server:
        narrator = enter(server)
        narrator.tap("damage", who="Theo", amount=5)
        wait_for(lambda: newest_is_current(server))
        before = backups.listed(server.data)
        zero_a_page(server.data / DATABASE, "django_admin_log")  # which play never reads
        wait_for(lambda: "is damaged" in server.output)
        with pytest.raises(AssertionError, match=r"500.*grown-up.*--restore backup-"):
            narrator.tap("damage", who="Theo", amount=1)
    assert backups.listed(server.data) == before


@pytest.mark.parametrize("harm", ["encounters_logentry", "django_session", "a line's text"])
def test_damage_in_mid_play_gives_kind_words_and_the_command(tmp_path, harm):
    with Home(tmp_path, "--demo") as server:
        narrator, path = enter(server), server.data / DATABASE
        # Another writer makes the server forget the pages that it has read.
        sql(server, "UPDATE heroes_party SET name = 'The Band'")
        if harm == "a line's text":
            sql(server, "PRAGMA wal_checkpoint(TRUNCATE)")
            ((line,),) = sql(server, "SELECT events FROM encounters_logentry LIMIT 1")
            overwrite(path, path.read_bytes().index(line.encode()), b"???")
        else:
            zero_a_page(path, harm)
        page = html.unescape(narrator.request(f"{narrator.party}storybook/"))
        command = f"--no-browser --restore {backups.listed(server.data)[-1].name}"
        assert narrator.status == 500 and "nobody's fault" in page and command in page
        assert "malformed" not in page and "story is safe" not in page
        assert command in json.loads(narrator.headers["HX-Trigger"])["told"]["text"]
        assert command in server.output


def test_one_process_owns_a_folder_but_anyone_may_list_it(demo_server):
    narrator, backup = enter(demo_server), backups.listed(demo_server.data)[0]
    narrator.tap("damage", who="Theo", amount=5)
    for flags in ([], ["--restore", backup.name]):
        second = run(demo_server, "--port", str(free_port()), *flags)
        assert second.returncode == 1 and "already running with the game in" in second.stderr
    listing = run(demo_server, "--restore", "list")
    assert listing.returncode == 0 and backup.name in listing.stdout
    assert hp(narrator, "Theo") == 15 and not list(demo_server.data.glob("backups/replaced-*"))


def test_a_restore_left_on_the_command_line_happens_once(demo_server):
    assert "talesandtails --restore backup-" in (ROOT / "docs/promises.md").read_text()
    enter(demo_server).tap("damage", who="Theo", amount=5)
    demo_server.kill()
    (backup,) = backups.listed(demo_server.data)
    assert backup.name in run(demo_server, "--restore", "no-such-backup").stderr
    demo_server.command += ["--restore", backup.name]
    enter(demo_server.start()).tap("damage", who="Theo", amount=1)
    demo_server.stop()
    assert hp(enter(demo_server.start()), "Theo") == 19
    demo_server.stop()
    assert hp(enter(obey(demo_server, demo_server.output, "--again")), "Theo") == 20
    demo_server.stop()
    start_with(demo_server, "--restore", backups.replaced(demo_server.data)[0].name)
    assert hp(enter(demo_server), "Theo") == 15


def test_the_first_releases_backups_are_listed_in_local_time_and_come_back_whole(tmp_path):
    server = Home(tmp_path, env=clean_env(TZ="PST8"))
    kept = server.data / "backups"
    aside = kept / "replaced-2026-03-04-030000-000"
    aside.mkdir(parents=True)
    names = [f"backup-2026-03-0{day}-023000-123.sqlite3" for day in (1, 2, 3)]
    for name in names:
        shutil.copyfile(RELEASED, kept / name)
    zero_a_page(kept / names[1])
    (kept / names[2]).write_bytes(b"")
    with closing(sqlite3.connect(shutil.copyfile(RELEASED, tmp_path / DATABASE))) as killed:
        killed.executescript("PRAGMA journal_mode=WAL; UPDATE heroes_party SET name = 'In the log'")
        for ending in ("", "-wal"):
            shutil.copy(tmp_path / f"{DATABASE}{ending}", aside)

    listing, ((moves,),) = run(server, "--restore", "list").stdout, query(kept / names[0], MOVES)
    assert f"{names[0]}  Sat 28 Feb 2026, 18:30  Les Héros ({moves} moves)" in listing
    assert listing.count("damaged") == 2
    assert f"{aside.name}  Tue 03 Mar 2026, 19:00  In the log" in listing
    assert "Nothing was changed" in run(server, "--restore", names[1]).stderr
    assert f"--restore {names[0]}" in refusal(server)
    try:
        for backup, party in ((aside / DATABASE, "In the log"), (names[0], "Les Héros")):
            narrator = enter(start_with(server, "--restore", backup))
            assert party in narrator.body
            server.stop()
    finally:
        server.stop()


def test_a_backup_comes_before_a_migration(demo_server):
    demo_server.stop()
    sql(demo_server, "DROP TABLE django_session")
    sql(demo_server, "DELETE FROM django_migrations WHERE app = 'sessions'")
    demo_server.start()
    (before_migrating,) = filter(backups.is_upgrade, backups.listed(demo_server.data))
    assert "sessions" not in {app for app, _ in contents.examine(before_migrating).migrations}
    assert hp(enter(demo_server), "Mira") == 8
