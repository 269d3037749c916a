"""What comes to a home through a tunnel or proxy. Its headers stand in for it, on loopback."""

import asyncio
import html

import aiohttp
import pytest

from tests.harness import sockets
from tests.harness.remote import Remote
from tests.harness.server import Home

from .household import enter, set_password, signs_in

FORWARDED = {"X-Forwarded-For": "203.0.113.7", "X-Forwarded-Proto": "https"}
PUBLIC = ("--demo", "--public-url", "https://Tales.Example.org:443/")
FROM_ITS_PAGE = {"Origin": "https://tales.example.org"}
HEADERS = [
    "Forwarded",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
    "Via",
    "CF-Ray",
    "CF-Connecting-IP",
    "True-Client-IP",
    "X-Client-IP",
    "Fly-Client-IP",
    "Tailscale-Funnel-Request",
]


def socket_opens(narrator):
    async def connect():
        async with sockets.client() as session:
            try:
                await sockets.connect(session, narrator, narrator.party, "narrator")
            except aiohttp.WSServerHandshakeError:
                return False
            return True

    return asyncio.run(connect())


@pytest.mark.parametrize(
    ("flags", "advice"),
    [(["--demo"], "--public-url"), ([*PUBLIC, "--proxy", "127.0.0.9"], "--proxy")],
    ids=["without the flag", "from another proxy"],
)
def test_an_uninvited_proxy_is_turned_away_and_told_why(tmp_path, flags, advice):
    with Home(tmp_path, *flags) as server:
        narrator = enter(server)
        for header in HEADERS:
            narrator.extra = {header: "203.0.113.7"}
            for page in (narrator.party, f"{narrator.party}poll/", "/join/", "/healthz"):
                assert advice in narrator.request(page) and narrator.status == 403, header
            assert not socket_opens(narrator)
        narrator.extra = {}
        assert "Mira" in narrator.request(narrator.party) and socket_opens(narrator)
    (said,) = [line for line in server.output.splitlines() if "turned away" in line]
    assert advice in said and "Traceback" not in server.output


@pytest.fixture(scope="module")
def visited(tmp_path_factory):
    with Home(tmp_path_factory.mktemp("visited"), *PUBLIC) as server:
        yield server


@pytest.mark.parametrize("headers", [FORWARDED, {"X-Real-IP": "203.0.113.7"}], ids=str)
def test_whatever_the_familys_proxy_passes_on_is_secure(visited, headers):
    device = Remote(visited.origin, headers)
    device.request("/sign-in/")
    assert "Secure" in device.headers["Set-Cookie"]
    assert "wss://tales.example.org" in device.headers["Content-Security-Policy"]


def test_wrong_codes_count_against_the_last_hop_and_never_against_the_house(visited):
    device = Remote(visited.origin)
    for number in range(11):
        device.request("/join/?code=X", **{"X-Forwarded-For": f"192.0.2.1, 203.0.113.{number}"})
    assert device.status == 404
    for _ in range(11):  # this proxy names nobody, so its visitors have the computer's address
        device.request("/join/?code=X", **{"X-Forwarded-Proto": "https"})
    assert device.status == 429
    device.request("/join/?code=X")
    assert device.status == 404


def test_strangers_wrong_passwords_lock_nobody_out_at_home(visited):
    set_password(enter(visited), "new newts nap")
    stranger = Remote(visited.origin, FORWARDED | FROM_ITS_PAGE)
    stranger.request("/sign-in/")
    for _ in range(11):
        stranger.request("/sign-in/", {"password": "a guess"})
    assert stranger.status == 429 and visited.origin not in stranger.body
    assert signs_in(visited, "new newts nap")


def test_both_addresses_show(visited):
    narrator = enter(visited)
    assert visited.link("Narrator").startswith("https://tales.example.org/enter/")
    assert visited.link("Narrator, at home").startswith(f"{visited.origin}/enter/")
    assert visited.link("Players, at home").startswith(f"{visited.origin}/join/")
    for page in (f"{narrator.party}panel/invite/", "/phone/"):
        shown = html.unescape(narrator.request(page))
        assert "https://tales.example.org/" in shown and f"<b>{visited.origin}</b>" in shown
