import signal
from functools import cache
from pathlib import Path

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from talesandtails.web import counters

from .harness.evening import Evening
from .harness.server import Home, migrate

FLAGS = ("hosted", "webkit", "installs")
DATABASE_FIXTURES = {"db", "transactional_db", "django_db_setup", "live_server"}

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A run in the background ignores Ctrl-C, and the servers that it starts would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--cases", type=Path, metavar="DIR", help="run the rule cases in DIR instead")
    parser.addoption("--hosted", action="store_true", help="run the hosted site's tests too")
    parser.addoption("--webkit", action="store_true", help="run the tests in WebKit too")
    parser.addoption("--installs", action="store_true", help="install as families do too")
    parser.addoption("--database-only", action="store_true", help="only tests that use a database")


def pytest_configure(config):
    config.addinivalue_line("markers", "webkit: needs WebKitGTK and Xvfb; runs with --webkit")


def _uses_the_database(item):
    """pytest-django refuses the database to any other test."""
    return item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames)


def _is_wanted(item, config):
    if config.getoption("database_only") and not _uses_the_database(item):
        return False
    return all(config.getoption(flag) for flag in FLAGS if item.get_closest_marker(flag))


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _is_wanted(item, config)])
    items[:] = [item for item in items if _is_wanted(item, config)]
    if config.getoption("database_only"):  # it ends CI, so no long test may come last
        items.sort(key=lambda item: not item.get_closest_marker("thorough"))


@pytest.fixture(autouse=True, scope="session")
def _migrate_once(tmp_path_factory):
    Home.migrated = cache(lambda: migrate(tmp_path_factory.mktemp("migrated")))


@pytest.fixture(autouse=True)
def _no_wrong_tries_yet():
    counters.forget()


@pytest.fixture(autouse=True)
def _in_english():
    """Django's client leaves the language of its last request active."""
    translation.deactivate()


@pytest.fixture
def evening(db):
    """Mira, Theo and a Wolf with 37 HP, in story mode."""
    evening = Evening(Mira={"max_hp": 12, "warm": 2}, Theo={"max_hp": 20})
    evening.do("new_creature", called="Wolf", hp=37)
    return evening


@pytest.fixture
def demo_server(tmp_path):
    with Home(tmp_path, "--demo") as server:
        yield server
    assert "Traceback" not in server.output
