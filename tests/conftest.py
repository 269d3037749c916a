import signal
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from talesandtails.web import counters

from .harness.evening import Evening
from .harness.server import Home, migrate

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


def pytest_configure(config):
    config.addinivalue_line("markers", "webkit: needs WebKitGTK and Xvfb; runs with --webkit")


def pytest_collection_modifyitems(config, items):
    for flag in ("hosted", "webkit", "installs"):
        if not config.getoption(flag):
            config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker(flag)])
            items[:] = [item for item in items if not item.get_closest_marker(flag)]


@pytest.fixture(autouse=True, scope="session")
def _migrate_once(tmp_path_factory):
    Home.migrated = cache(lambda: migrate(tmp_path_factory.mktemp("migrated")))


@pytest.fixture(autouse=True)
def _no_wrong_tries_yet():
    counters.forget()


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
