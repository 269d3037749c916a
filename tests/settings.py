"""The real settings, on a throwaway data folder. TEST_DATABASE_URL puts the tests on PostgreSQL."""

import atexit
import os
import shutil
import tempfile

import environ

os.environ["TALESANDTAILS_DATA"] = _folder = tempfile.mkdtemp(prefix="talesandtails-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)

from talesandtails.settings.home import *  # noqa: E402, F403
from talesandtails.settings.home import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if _url := os.environ.get("TEST_DATABASE_URL"):
    DATABASES["default"] = environ.Env.db_url_config(_url)
else:
    # A file, because threads can't wait their turn on a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    DATABASES["default"]["CONN_MAX_AGE"] = 0
