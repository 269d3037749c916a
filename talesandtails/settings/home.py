"""A family's own computer: one process, SQLite, and nothing to configure."""

import hashlib
import os
from typing import Any

from . import folder
from .base import *  # noqa: F403

HOSTED = False
DATA_FOLDER = folder.location()
SECRET_KEY = folder.prepare(DATA_FOLDER)
# A laptop's address changes. Nothing trusts the host: cookies decide who gets in.
ALLOWED_HOSTS = ["*"]
LISTEN_HOST = os.environ.get("TALESANDTAILS_LISTEN_HOST", "")
PUBLIC_URL = os.environ.get("TALESANDTAILS_PUBLIC_URL", "")
PROXIES = os.environ.get("TALESANDTAILS_PROXY", "").split() or ["127.0.0.1", "::1"]
PROXY_COUNT = 0  # web.proxy has put the real address in place, before Django sees a request

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / folder.DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL because laptops run out of battery, and a Mac flushes its drive only with
            # fullfsync; secure_delete so that deleted means gone.
            "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; "
            "PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; PRAGMA cache_size=-512",
        },
    }
}
CHANNEL_LAYERS: dict[str, Any] = {}  # one process has nobody else to tell
RATE_LIMIT_STORAGE = "memory://"

HEARTBEAT_SECONDS = 1
PARTIES_IN_MEMORY = 16

# A browser sends a computer's cookies to all of its ports, so each game names its own.
_game = hashlib.sha256(f"{SECRET_KEY}{str(DATA_FOLDER)!a}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"sessionid-{_game}"
SESSION_COOKIE_AGE = 365 * 24 * 3600
SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # browsers ignore it on plain http
