"""Open sockets against the real server."""

import asyncio

import pytest

from encounters import limits
from tests.harness import sockets
from tests.harness.remote import Narrator, Remote, child


@pytest.fixture
def narrator(demo_server):
    return Narrator(demo_server.origin).enter(demo_server.link("Narrator"))


def after(narrator, device, role, action, wanted=None):
    async def run():
        async with sockets.client() as session:
            socket = await sockets.connect(session, device, narrator.party, role)
            await sockets.until(socket, "Mira")
            result = action(socket)
            if asyncio.iscoroutine(result):
                await result
            return await sockets.until(socket, wanted)

    return asyncio.run(run())


def test_a_change_that_is_never_announced_still_arrives(demo_server, narrator):
    rename = "h = Hero.objects.get(name='Theo'); h.name = 'Teddy'; h.save()"
    message = after(
        narrator,
        child(narrator, "Mira"),
        "hero",
        lambda _: demo_server.shell(rename),
        "Teddy",
    )
    assert 'aria-label="Teddy"' in message


@pytest.mark.parametrize("role", ["hero", "table"])
def test_a_new_code_closes_open_sockets(demo_server, narrator, role):
    device = child(narrator, "Mira")
    device.request(demo_server.link("Table"))
    assert (
        after(
            narrator, device, role, lambda _: narrator.tap("change_code", old=narrator.codes()[0])
        )
        == 4403
    )


@pytest.mark.parametrize("path", ["/sign-out/", "{}delete/"])
def test_signing_out_or_deleting_closes_the_narrators_socket(narrator, path):
    assert (
        after(
            narrator,
            narrator,
            "narrator",
            lambda _: narrator.request(path.format(narrator.party), {}),
        )
        == 4403
    )


@pytest.mark.parametrize("change", ["set_password('another one')", "is_active = False"])
def test_a_new_password_or_a_closed_account_closes_the_socket(demo_server, narrator, change):
    code = f"user = User.objects.get(); user.{change}; user.save()"
    assert after(narrator, narrator, "narrator", lambda _: demo_server.shell(code)) == 4403


def test_an_oversized_socket_message_closes_it(narrator):
    assert after(narrator, narrator, "narrator", lambda socket: socket.send_str("x" * 2000)) in (
        1006,
        1009,
    )


def test_screens_are_limited_but_never_at_the_narrators_cost(demo_server, narrator):
    tv = Remote(demo_server.origin)
    tv.request(demo_server.link("Table"))

    async def run():
        async with sockets.client() as session:
            held = [
                await sockets.connect(session, tv, narrator.party, "table")
                for _ in range(limits.SOCKETS + 1)
            ]
            held.append(await sockets.connect(session, narrator, narrator.party, "narrator"))
            return [await sockets.until(socket, "Mira") for socket in held]

    *allowed, refused, narrators = asyncio.run(run())
    assert refused == 4429 and all("Mira" in message for message in [*allowed, narrators])
