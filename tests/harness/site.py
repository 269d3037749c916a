"""A hosted site on loopback: PostgreSQL, Redis, two of our processes and, if asked, nginx."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from .remote import Narrator
from .server import ROOT, Process, clean_env, free_port

PASSWORD = "owls at half past six"
NAME = "tales.example.org"
# What the proxy adds, for talking straight to one process.
AS_PROXIED = {"Host": NAME, "Origin": f"https://{NAME}", "X-Forwarded-Proto": "https"}


def program(name):
    debian = sorted(str(path) for path in Path("/usr/lib/postgresql").glob("*/bin"))
    found = shutil.which(name, path=os.pathsep.join([*debian, os.environ["PATH"], "/usr/sbin"]))
    assert found, f"The hosted tests need {name}: see docs/developers/development.md."
    return found


@contextmanager
def paused(server):
    """One of our servers and its workers hold their connections, and say nothing."""
    parent = psutil.Process(server.process.pid)
    with ExitStack() as waking:

        def pause(process):
            with suppress(psutil.NoSuchProcess):
                process.suspend()
                waking.callback(process.resume)

        pause(parent)
        for worker in parent.children(recursive=True):
            pause(worker)
        yield


@contextmanager
def postgres():
    """Yields a DATABASE_URL."""
    with _postgres() as server:
        yield server.url


@contextmanager
def _postgres():
    who = {"user": "postgres"} if os.geteuid() == 0 else {}  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if who:
            shutil.chown(folder, "postgres")
        port, data = free_port(), f"{folder}/data"
        initdb = [
            program("initdb"),
            "-D",
            data,
            "-U",
            "tales",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
        ]
        subprocess.run(initdb, check=True, capture_output=True, cwd=folder, **who)
        command = [program("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", folder]
        server = Process(command, f"{folder}/log", "ready to accept", cwd=folder, **who).start()
        server.url = f"postgres://tales@127.0.0.1:{port}/postgres"
        try:
            yield server
        finally:
            server.stop(signal.SIGINT)


class Site(ExitStack):
    def __init__(self, folder, python=sys.executable):
        super().__init__()
        self.folder, self.python = Path(folder), python
        self.folder.mkdir(parents=True, exist_ok=True)

    def __enter__(self):
        with ExitStack() as starting:
            port = free_port()
            command = [program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
            self.redis = starting.enter_context(
                Process(command, self.folder / "redis.log", "Ready to accept")
            )
            self.postgres = starting.enter_context(_postgres())
            self.env = clean_env(
                DATABASE_URL=self.postgres.url,
                REDIS_URL=f"redis://127.0.0.1:{port}",
                SECRET_KEY=secrets.token_urlsafe(50),
                ALLOWED_HOSTS=f"{NAME},127.0.0.1",
            )
            self.prepare_database()
            self.processes = [starting.enter_context(self._process(n)) for n in (1, 2)]
            started = starting.pop_all()
        self.push(started)
        return self

    def prepare_database(self):
        self.manage("migrate")

    def _process(self, number):
        port = free_port()
        command = [self.python, ROOT / "manage.py", "serve", "--port", port]
        process = Process(command, self.folder / f"serve-{number}.log", "Serving on", self.env)
        process.port, process.origin = port, f"http://127.0.0.1:{port}"
        return process

    def manage(self, *words, **env):
        command = [self.python, ROOT / "manage.py", *words]
        done = subprocess.run(command, env=self.env | env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def add_admin(self, name):
        self.manage(
            "createsuperuser",
            "--noinput",
            "--username",
            name,
            "--email",
            "a@example.org",
            DJANGO_SUPERUSER_PASSWORD=PASSWORD,
        )

    def sign_in(self, name, process=0):
        narrator = Narrator(self.processes[process].origin, AS_PROXIED)
        narrator.request("/sign-in/")
        narrator.request("/sign-in/", {"username": name, "password": PASSWORD})
        assert narrator.path != "/sign-in/"
        return narrator

    def start_nginx(self):
        """Returns the origin."""
        port, (first, second) = free_port(), self.processes
        ports = {":8001 ": f":{first.port} ", ":8002 ": f":{second.port} "}
        self.enter_context(nginx(self.folder, "nginx.conf", port, ports))
        return f"https://127.0.0.1:{port}"


def nginx(folder, documented, port, ports):
    """A documented configuration, with other ports and paths."""
    certificate = [
        "-keyout",
        folder / "privkey.pem",
        "-out",
        folder / "fullchain.pem",
        "-subj",
        f"/CN={NAME}",
    ]
    subprocess.run(
        [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *certificate],
        check=True,
        capture_output=True,
    )
    site = (ROOT / "docs/hosting" / documented).read_text()
    for theirs, ours in (
        ("listen 443", f"listen 127.0.0.1:{port}"),
        *ports.items(),
        ("/etc/ssl/tales", folder),
        ("/var/log/nginx", folder),
    ):
        assert theirs in site
        site = site.replace(theirs, str(ours))
    scratch = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; pid {folder}/nginx.pid; error_log stderr notice;"
        f"{'user root;' if os.geteuid() == 0 else ''} worker_rlimit_nofile 16384;"
        f"events {{ worker_connections 16384; }} http {{ {scratch}\n{site} }}"
    )
    command = [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    return Process(command, folder / "nginx.log", "start worker process ")
