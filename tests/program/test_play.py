"""The `play` command, as a family runs it."""

import asyncio
import resource
import shutil
import signal
import socket
import stat
import subprocess
import sys

import psutil
import pytest

from tests.harness import sockets
from tests.harness.remote import Remote, child
from tests.harness.server import ROOT, Home, clean_env

from .household import enter, hp, refusal, sql


def test_the_demo_is_added_once_and_links_and_seats_survive_a_kill(demo_server):
    links = [demo_server.link(who) for who in ("Narrator", "Players", "Table")]
    narrator = enter(demo_server)
    table = narrator.export()["table"]
    assert [(one["name"], one["hp"], one["specks"]) for one in table["combatants"]] == [
        ("Frostfang Wolf", 40, 0),
        ("Mira", 8, 1),
        ("Theo", 20, 0),
        ("Rowan", 20, 0),
        ("Starling", 20, 0),
    ]
    mira = child(narrator, "Mira")
    narrator.tap("damage", who="Mira", amount=9)
    before = narrator.export()
    demo_server.kill()
    demo_server.start()
    assert [demo_server.link(who) for who in ("Narrator", "Players", "Table")] == links
    assert narrator.export() == before
    assert f"roll-{before['table']['rolls'][0]['key']}" in mira.request(mira.path)
    assert sql(demo_server, "SELECT count(*) FROM heroes_party") == [(1,)]


def test_ctrl_c_exits_cleanly_with_tablets_connected(demo_server):
    narrator = enter(demo_server)
    tablets = [child(narrator, name) for name in ("Mira", "Theo")]

    async def play():
        async with sockets.client() as session:
            for tablet in tablets:
                await sockets.until(
                    await sockets.connect(session, tablet, narrator.party, "hero"), "Mira"
                )
            with socket.create_connection(("127.0.0.1", demo_server.port)) as idle:
                idle.sendall(b"GET / HTTP/1.1\r\n")
                return await asyncio.to_thread(demo_server.stop, signal.SIGINT)

    assert asyncio.run(play()) == 0
    assert demo_server.output.endswith("Ctrl-C stops the game.\n")


def test_a_busy_port_gets_a_plain_message(tmp_path):
    server = Home(tmp_path)
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"port {server.port}: Address already in use" in refusal(server)


def test_an_unwritable_data_folder_gets_a_plain_message(tmp_path):
    (tmp_path / "data").write_text("A file is in the way, which stops root too.")
    assert "Can't write to the data folder" in refusal(Home(tmp_path))


def test_the_data_is_private_and_secrets_stay_out_of_the_log(tmp_path):
    (tmp_path / "data").mkdir(0o755)
    with Home(tmp_path, "--demo") as server:
        enter(server)
        Remote(server.origin).request(server.link("Narrator") + "x")
        modes = {
            stat.S_IMODE(path.stat().st_mode) for path in [server.data, *server.data.rglob("*")]
        }
        assert modes == {0o700, 0o600}
    assert server.output.count(server.link("Narrator").split("=")[1]) == 1


def test_a_deleted_party_is_gone_from_the_database_files(demo_server):
    narrator = enter(demo_server)
    narrator.tap("damage", who="Starling", amount=1)
    narrator.request(f"{narrator.party}delete/", {})
    assert not any(b"Starling" in path.read_bytes() for path in demo_server.data.glob("*.sqlite3*"))


def test_a_newer_database_is_refused_untouched(demo_server):
    demo_server.stop()
    sql(
        demo_server,
        "INSERT INTO django_migrations VALUES (9999, 'heroes', '9999_x', '2030-01-01')",
    )
    sql(demo_server, "ALTER TABLE encounters_logentry RENAME TO encounters_tale")
    before = (demo_server.data / "talesandtails.sqlite3").read_bytes()
    assert "newer version" in refusal(demo_server)
    assert (demo_server.data / "talesandtails.sqlite3").read_bytes() == before


def test_a_full_disk_gets_a_clear_message_and_damages_nothing(demo_server):
    narrator = enter(demo_server)
    narrator.tap("damage", who="Theo", amount=1)
    # No file may grow, which is how a full disk looks to the program.
    program, size = (
        psutil.Process(demo_server.process.pid),
        (demo_server.data / "talesandtails.sqlite3-wal").stat().st_size,
    )
    program.rlimit(resource.RLIMIT_FSIZE, (size + 5000, resource.RLIM_INFINITY))
    with pytest.raises(AssertionError, match=r"507.*the disk is full"):
        narrator.tap("damage", who="Theo", amount=5)
    assert hp(narrator, "Theo") == 19
    program.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    narrator.tap("damage", who="Theo", amount=2)
    assert hp(narrator, "Theo") == 17
    assert sql(demo_server, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    ("start", "limit"),
    [
        (b"POST /join/ HTTP/1.1\r\nContent-Length: 100000000\r\n\r\n", b"256 KB"),
        (b"POST /import/ HTTP/1.1\r\nContent-Length: 150000000\r\n\r\n", b"140 MB"),
        (b"POST /import/?party=1 HTTP/1.1\r\nContent-Length: 150000000\r\n\r\n", b"140 MB"),
        (b"POST /party/1/adventures/import/ HTTP/1.1\r\nContent-Length: 9000000\r\n\r\n", b"8 MB"),
        (b"POST / HTTP/1.1\r\nAccept-Language: de\r\nContent-Length: 999999\r\n\r\n", b'lang="de"'),
        (
            b"POST /join/ HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nffffff\r\n"
            + b"x" * 300_000,
            b"256 KB",
        ),
    ],
    ids=["a form", "an import", "from a party's page", "an adventure", "in German", "chunked"],
)
def test_an_oversized_body_is_refused_before_it_arrives(demo_server, start, limit):
    with socket.create_connection(("127.0.0.1", demo_server.port), timeout=5) as connection:
        connection.sendall(start)
        answer = connection.recv(65536)
    assert answer.startswith(b"HTTP/1.1 413") and limit in answer


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    source, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "docs", "tests", "__pycache__")
    )
    install = ["pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([sys.executable, "-m", *install, "--target", target, source], check=True)
    shutil.rmtree(source)
    program, env = [target / "bin/talesandtails"], clean_env(PYTHONPATH=str(target))
    with Home(tmp_path, "--demo", program=program, env=env, cwd=tmp_path) as server:
        narrator = enter(server)
        narrator.tap("next_turn")
        assert "--paper" in narrator.request("/static/css/base.css")
        assert "Smudge" in narrator.request("/welcome/")
        assert "Smudge" not in narrator.request("/welcome/", **{"Accept-Language": "fr"})
    (server.data / "talesandtails.sqlite3").unlink()
    assert f"\n  {program[0]} --data {server.data} " in refusal(server)
