"""A home behind nginx, as docs/far-away.md sets it up. Everything is on loopback."""

import asyncio

import aiohttp
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.family import HOST, Family, button, expect_hp, launch, panel, use
from tests.harness.server import Home, free_port
from tests.harness.site import nginx

pytestmark = pytest.mark.hosted
WRONG_TRIES = 10


@pytest.fixture
def home(tmp_path):
    port = free_port()
    with Home(tmp_path, "--demo", "--public-url", f"https://{HOST}:{port}/") as server:
        server.public, server.by_address = f"https://{HOST}:{port}", f"https://127.0.0.1:{port}"
        with nginx(tmp_path, "nginx-at-home.conf", port, {":8000;": f":{server.port};"}):
            yield server
    assert "Traceback" not in server.output


def test_a_cousin_plays_from_far_away_while_the_wifi_still_works(home):
    with sync_playwright() as playwright:
        family = Family(launch(playwright), home)
        narrator, cousin = (family.device(ignore_https_errors=True) for _ in range(2))
        sockets = []
        cousin.on(
            "websocket",
            lambda socket: socket.on("framereceived", lambda _: sockets.append(socket.url)),
        )
        assert home.link("Narrator").startswith(f"{home.public}/enter/")
        narrator.goto(home.link("Narrator"))
        cousin.goto(home.link("Players"))
        button(cousin, "Theo").click()
        at_home = family.child("Mira")
        use(narrator, "Theo", "Damage", 5)
        for page in (cousin, at_home):
            expect_hp(page, "Theo", 15)
        cousin.wait_for_timeout(500)
        assert sockets and sockets[0].startswith("wss://")
        for page in (narrator, cousin, at_home):
            secure = {cookie["secure"] for cookie in page.context.cookies()}
            assert secure == {page is not at_home}

        button(narrator, "Tablets", exact=False).first.click()
        expect(panel(narrator)).to_contain_text(home.public)
        expect(panel(narrator)).not_to_contain_text("Wi-Fi")
        assert f'href="{home.public}/enter/?key=' in family.remote.request("/phone/")
        family.close()


def guesses(url, source, count, **headers):
    """The status of each wrong code. Each claims to come from somewhere new."""

    async def guess():
        connector = aiohttp.TCPConnector(ssl=False, local_addr=(source, 0))
        async with aiohttp.ClientSession(connector=connector) as session:
            claims = ({"X-Forwarded-For": f"203.0.113.{n}", **headers} for n in range(count))
            return [(await session.get(f"{url}/join/?code=X", headers=c)).status for c in claims]

    return asyncio.run(guess())


def test_wrong_codes_are_limited_by_the_real_address(home):
    limited = [404] * WRONG_TRIES + [429]
    assert guesses(home.by_address, "127.0.0.2", WRONG_TRIES + 1) == limited
    assert guesses(home.by_address, "127.0.0.3", 1) == [404]
    # Straight to the game, from an address that is not the proxy's.
    assert guesses(home.origin, "127.0.0.4", 1) == [403]
