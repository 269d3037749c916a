"""Half-made or unsafe hosting stops start-up. None of these needs a database."""

import subprocess
import sys

import pytest

from tests.harness.server import ROOT, clean_env, free_port

GOOD = {
    "DATABASE_URL": f"postgres://tales@127.0.0.1:{free_port()}/tales",
    "REDIS_URL": f"redis://127.0.0.1:{free_port()}",
    "SECRET_KEY": "abcdefghijklm" * 4,
    "ALLOWED_HOSTS": "tales.example.org",
}


@pytest.mark.parametrize(
    ("command", "change", "words"),
    [
        ("serve", {"REDIS_URL": ""}, "REDIS_URL must"),
        ("serve", {"DATABASE_URL": ""}, "DATABASE_URL must"),
        ("serve", {"DATABASE_URL": "sqlite:///tales.db"}, "postgres://"),
        ("serve", {"DATABASE_URL": "postgres://tales@127.0.0.1:port/tales"}, "DATABASE_URL must"),
        ("serve", {"SECRET_KEY": "secret"}, "SECRET_KEY must"),
        ("serve", {"ALLOWED_HOSTS": "*"}, "ALLOWED_HOSTS must"),
        ("migrate", {"ALLOWED_HOSTS": ""}, "ALLOWED_HOSTS must"),
        ("serve", {}, "Can't reach the database"),
        ("serve", {"DATABASE_URL": "", "REDIS_URL": ""}, "needs DATABASE_URL and REDIS_URL"),
        ("play", {}, "manage.py serve"),
    ],
)
def test_start_up_stops_with_a_message(tmp_path, command, change, words):
    env = clean_env(TALESANDTAILS_DATA=str(tmp_path), **GOOD | change)
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", command],
        env=env,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1 and words in done.stderr and "Traceback" not in done.stderr
