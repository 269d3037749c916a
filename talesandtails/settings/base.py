"""What every way of running shares."""

from pathlib import Path

import font_fredoka_one

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries templates and static files inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DEBUG = False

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
    "talesandtails.web.middleware.health",
    "django.middleware.security.SecurityMiddleware",
    "talesandtails.web.middleware.secure_cookies",
    "django.middleware.locale.LocaleMiddleware",
    "talesandtails.web.middleware.Safeguards",
    "talesandtails.web.sessions.earlier_cookies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "encounters.drawings.serving.galleries",
]

ROOT_URLCONF = "talesandtails.urls"
ASGI_APPLICATION = "talesandtails.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "encounters.templatetags.controls",
                "encounters.templatetags.drafts",
                "encounters.templatetags.drawings",
                "encounters.templatetags.pictures",
                "encounters.templatetags.words",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "encounters.access.guards.came_from",
                "encounters.access.guards.usual_look",
            ],
        },
    }
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static", ("fonts", font_fredoka_one.font_directory)]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "talesandtails.web.assets.StampedStorage"},
}

LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 5 * 60  # how long the "Narrate from my phone" code works
CSRF_FAILURE_VIEW = "talesandtails.web.errors.stale_form"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

# Stated limits: see docs/promises.md.
MAX_IMPORT_BYTES = 140 * 1024 * 1024  # a party's drawings take up to 40 of it
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1
DATA_UPLOAD_MAX_NUMBER_FIELDS = 1500  # a scene with a full cast and every cue sends about 1,200
MAX_SOCKET_MESSAGE_BYTES = 1024

LANGUAGE_CODE = "en"
LOCALE_PATHS = [PACKAGE / "locale", *sorted(PACKAGE.parent.glob("encounters/tales/*/locale"))]
# A compiled catalogue is all that makes a language. Its folder pt_BR is a browser's pt-br.
CATALOGUES = sorted(PACKAGE.glob("locale/*/LC_MESSAGES/django.mo"))
_codes = [LANGUAGE_CODE, *(path.parts[-3].lower().replace("_", "-") for path in CATALOGUES)]
LANGUAGES = [(code, code) for code in _codes]
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600  # the longest that browsers allow
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"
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
        # It would write a traceback for each second that Redis is down. The relay says so once.
        "channels_redis": {"level": "CRITICAL"},
    },
}
