"""The settings of a hosted site, read from the environment and checked before anything starts."""

import os
import re
from importlib.util import find_spec
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from .base import *  # noqa: F403


def _hosts() -> list[str]:
    return [host.strip() for host in os.environ.get("ALLOWED_HOSTS", "").split(",") if host.strip()]


def _is_url(variable: str, *schemes: str) -> bool:
    try:
        url = urlsplit(os.environ.get(variable, ""))
        return url.scheme in schemes and url.port != 0
    except ValueError:
        return False


def _problems() -> list[str]:
    get = os.environ.get
    secret = get("SECRET_KEY", "")
    hosts = _hosts()
    checks = {
        "DATABASE_URL must be a postgres:// URL.": _is_url(
            "DATABASE_URL", "postgres", "postgresql"
        ),
        "REDIS_URL must be a redis:// or rediss:// URL.": _is_url("REDIS_URL", "redis", "rediss"),
        "SECRET_KEY must be at least 50 random characters.": len(secret) >= 50
        and len(set(secret)) >= 10
        and not secret.startswith("django-insecure"),
        "ALLOWED_HOSTS must list the site's host names, with no *, scheme or port.": bool(hosts)
        and all(re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]*", host) for host in hosts),
        "PROXY_COUNT must be a number from 1 to 9.": re.fullmatch("[1-9]", get("PROXY_COUNT", "1")),
        "The hosting packages are missing: install requirements-hosting.txt.": find_spec("psycopg")
        and find_spec("channels_redis"),
    }
    return [problem for problem, fine in checks.items() if not fine]


if problems := _problems():
    raise ImproperlyConfigured(
        "DATABASE_URL or REDIS_URL is set, which asks for a hosted site, but:\n  - "
        + "\n  - ".join(problems)
        + "\nSee docs/hosting.md. To play at home, unset both."
    )

HOSTED = True
PUBLIC_URL = ""
SECRET_KEY = os.environ["SECRET_KEY"]
ALLOWED_HOSTS = _hosts()
PROXY_COUNT = int(os.environ.get("PROXY_COUNT", "1"))

_database = environ.Env.db_url_config(os.environ["DATABASE_URL"])
_database.setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
DATABASES = {"default": {**_database, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}
CHANNEL_LAYERS = {
    "default": {
        # The default layer takes ten round trips to pass one message on.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [
                {
                    "address": os.environ["REDIS_URL"],
                    "socket_timeout": 15,
                    "health_check_interval": 10,
                }
            ]
        },
    }
}
RATE_LIMIT_STORAGE = os.environ["REDIS_URL"]

HEARTBEAT_SECONDS = 2
PARTIES_IN_MEMORY = 400

SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
SECURE_SSL_REDIRECT = True
SECURE_HSTS_SECONDS = 365 * 24 * 3600
SECURE_HSTS_INCLUDE_SUBDOMAINS = True
SECURE_HSTS_PRELOAD = True
SESSION_COOKIE_SECURE = True
SESSION_COOKIE_AGE = 30 * 24 * 3600
CSRF_COOKIE_SECURE = True
