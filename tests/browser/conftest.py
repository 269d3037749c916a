import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.family import Family, launch
from tests.harness.proxy import Proxy

expect.set_options(timeout=15_000)


# Not for the whole session: while Playwright is running, Django refuses to use the database.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def wifi(demo_server):
    with Proxy(demo_server.port) as proxy:
        yield proxy


@pytest.fixture
def family(browser, demo_server, wifi):
    """The demo party. Browsers go through `wifi`; `family.remote` goes straight to the server."""
    family = Family(browser, demo_server, wifi.port)
    yield family
    family.close()
    assert family.errors == []
