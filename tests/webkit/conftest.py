import pytest

from tests.harness.webkit import Family, hidden_display


def pytest_itemcollected(item):
    item.add_marker("webkit")


@pytest.fixture(scope="package")
def display(tmp_path_factory):
    with hidden_display(tmp_path_factory.mktemp("display")) as name:
        yield name


@pytest.fixture
def family(display, demo_server, tmp_path):
    """The demo party."""
    with Family(display, demo_server, tmp_path) as family:
        yield family
