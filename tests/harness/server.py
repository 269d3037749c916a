"""The real program, in a process of its own, on loopback."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from .ports import free_port

ROOT = Path(__file__).resolve().parents[2]
OURS = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE", "TALESANDTAILS_DATA")
# No test asks the desktop to stay awake, which would be a message to its bus.
ASLEEP = {"WAKEPY_FORCE_FAILURE": "1"}


def clean_env(**extra):
    # Without bytecode, each of hundreds of servers would compile the program again.
    unset = (*OURS, "PYTHONDONTWRITEBYTECODE")
    return {**{k: v for k, v in os.environ.items() if k not in unset}, **ASLEEP, **extra}


def migrate(data):
    """Returns the database of a new data folder, in which nobody has played."""
    command = [sys.executable, ROOT / "manage.py", "migrate", "-v0"]
    subprocess.run(command, env=clean_env(TALESANDTAILS_DATA=str(data)), check=True)
    with closing(sqlite3.connect(data / "talesandtails.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return data / "talesandtails.sqlite3"


def wait_for(condition, seconds=30, what="a condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.02)
    return result


class Process:
    """A server that is ready once it has printed `ready`. `output` is all that it ever printed."""

    def __init__(self, command, log, ready, env=None, **popen):
        self.command, self.log, self.ready = [str(word) for word in command], Path(log), ready
        self.env, self.popen, self.process = env or clean_env(), popen, None
        self.log.touch()

    @property
    def output(self):
        return self.log.read_text(errors="replace")  # a letter may be half written

    def start(self):
        before = self.output.count(self.ready)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, env=self.env, **{"cwd": ROOT, **self.popen}
            )
        wait_for(
            lambda: self.output.count(self.ready) > before or self.process.poll() is not None,
            seconds=120,
            what=self.command,
        )
        if self.process.poll() is not None:
            raise RuntimeError(self.output)
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process is None or self.process.poll() is not None:
            return None
        self.process.send_signal(how)
        try:
            return self.process.wait(15)
        finally:
            self.process.kill()

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class Home(Process):
    """`manage.py play`, with its data under `folder`.

    Migrating takes most of a first start, so in a test the data folder begins with a migrated
    database, unless the test asks for a `first_run`, names a `program` or makes the folder itself.
    """

    migrated = None  # in a test, a function that returns that database

    def __init__(self, folder, *flags, program=None, root=ROOT, first_run=False, **popen):
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.data, self.port = Path(folder) / "data", free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.head_start = None if first_run or program else Home.migrated
        program = program or [sys.executable, root / "manage.py", "play"]
        where = ["--host", "127.0.0.1", "--port", self.port, "--data", self.data]
        command = [*program, *where, "--no-browser", *flags]
        super().__init__(command, Path(folder) / "server.log", "Ctrl-C stops", **popen)

    def start(self):
        if self.head_start and not self.process and not self.data.exists():
            self.data.mkdir(0o700)
            shutil.copy(self.head_start(), self.data)
        return super().start()

    def shell(self, code):
        """Runs Python beside the game, as `manage.py shell` does, and returns what it printed."""
        command = [sys.executable, ROOT / "manage.py", "shell", "-v0", "-c", code]
        env = clean_env(TALESANDTAILS_DATA=str(self.data))
        return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout

    def link(self, who):
        return re.findall(rf"^{who}: (\S+)$", self.output, re.MULTILINE)[-1]
