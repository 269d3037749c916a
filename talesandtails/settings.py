"""Home play needs no configuration. `hosting` overrides these for a hosted site."""

import os
from pathlib import Path
from typing import Any

import font_fredoka_one

from . import folder, hosting

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DEBUG = False
HOSTED = hosting.is_wanted()
DATA_FOLDER = folder.location()
SECRET_KEY = "" if HOSTED else folder.prepare(DATA_FOLDER)
# A laptop's address changes. Nothing trusts the host: cookies decide who gets in.
ALLOWED_HOSTS = ["*"]
LISTEN_HOST = os.environ.get("TALESANDTAILS_LISTEN_HOST", "")
PROXY_COUNT = 0

INSTALLED_APPS = [
    "heroes",
    "encounters",
    "talesandtails.apps.NarratorAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "talesandtails.middleware.health",
    "django.middleware.security.SecurityMiddleware",
    "talesandtails.middleware.Safeguards",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "talesandtails.urls"
ASGI_APPLICATION = "talesandtails.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["encounters.templatetags.pictures", "encounters.templatetags.controls"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / folder.DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL because laptops run out of battery; secure_delete so that deleted means gone.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
            "PRAGMA secure_delete=ON; PRAGMA cache_size=-512",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS: dict[str, Any] = {}  # one process has nobody else to tell

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static", ("fonts", font_fredoka_one.font_directory)]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "talesandtails.assets.StampedStorage"},
}

LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 365 * 24 * 3600
PASSWORD_RESET_TIMEOUT = 5 * 60  # how long the "Narrate from my phone" code works
CSRF_FAILURE_VIEW = "talesandtails.errors.stale_form"
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None  # browsers ignore it on plain http
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
RATE_LIMIT_STORAGE = "memory://"

# Stated limits: see docs/promises.md.
MAX_IMPORT_BYTES = 20 * 1024 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1
MAX_SOCKET_MESSAGE_BYTES = 1024

HEARTBEAT_SECONDS = 1
PARTIES_IN_MEMORY = 16

USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # These are strangers' mistakes, and `play` words its own message for a busy port.
        "django.security": {"level": "CRITICAL"},
        "daphne.server": {"level": "ERROR"},
    },
}

if HOSTED:
    globals().update(hosting.settings())
