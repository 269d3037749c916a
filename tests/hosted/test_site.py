"""A hosted site, with the narrator on one process and the children on another."""

import asyncio
import json
import ssl
from contextlib import closing
from http.client import HTTPSConnection
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
import redis
from playwright.sync_api import expect, sync_playwright

from tests.harness import family, paper, sockets, studio
from tests.harness.remote import Narrator, Remote, child
from tests.harness.server import wait_for
from tests.harness.site import AS_PROXIED, PASSWORD, Site
from tests.tools import chaos

pytestmark = pytest.mark.hosted


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        site.add_admin("admin")
        yield site
        assert not any("Traceback" in process.output for process in site.processes)


def test_check_deploy_is_clean(site):
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING")


def test_plain_http_other_hosts_and_the_owners_link_get_nowhere(site):
    origin = site.processes[0].origin
    link = site.manage(
        "shell", "-v0", "-c", "from encounters.access import links; print(links.owner(''))"
    ).strip()
    for path, headers, status in (
        ("/", {}, 301),
        ("/", AS_PROXIED | {"Host": "elsewhere.example"}, 400),
        (link, AS_PROXIED, 404),
    ):
        stranger = Remote(origin, headers)
        stranger.request(path)
        assert stranger.status == status


def test_the_admin_makes_a_narrator_who_sees_only_their_own(site):
    admin = site.sign_in("admin").new_party("The Admin's Own", "Pip")
    admin.request(
        "/admin/auth/user/add/", {"username": "sam", "password1": PASSWORD, "password2": PASSWORD}
    )
    sam = site.sign_in("sam", process=1).new_party("Sam's Squirrels", "Fen")
    for viewer, other, theirs in ((sam, admin, "Own"), (admin, sam, "Squirrels")):
        assert theirs not in viewer.request("/parties/") + viewer.request("/admin/heroes/party/")
        viewer.request(other.party)
        assert viewer.status == 404
    sam.request("/admin/auth/user/")
    assert sam.status == 403


def test_a_family_moves_from_home_and_back(site, demo_server):
    home = Narrator(demo_server.origin).enter(demo_server.link("Narrator"))
    home.tap("damage", who="Mira", amount=9)
    exported = home.export()
    site.add_admin("mover")
    hosted = site.sign_in("mover")
    for narrator in (hosted, home):
        narrator.upload("/import/", json.dumps(exported).encode())
        narrator.party = narrator.path
        assert narrator.export() == exported
        exported = narrator.export()


def test_a_drawing_sent_to_one_process_is_served_by_the_other(site):
    narrator = site.sign_in("admin").new_party("Painters", "Mira")
    mira = child(narrator, "Mira", origin=site.processes[1].origin)
    picture = studio.draw_hero(narrator, "Mira")

    def served():
        address, (image,) = studio.address(narrator, picture), studio.images(narrator).values()
        assert address in mira.request(f"{narrator.party}hero/")
        assert studio.fetch(mira, address) == image
        return address

    first = served()
    studio.turn(narrator, picture)
    mended, exported = served(), narrator.export()
    assert studio.fetch(mira, first) is None
    studio.delete(narrator, picture)
    assert studio.fetch(mira, mended) is None
    assert ".webp" not in mira.request(f"{narrator.party}hero/")
    narrator.upload("/import/", json.dumps(exported).encode())
    narrator.party = narrator.path
    mira = child(narrator, "Mira", origin=site.processes[1].origin)
    served()


def test_rate_limits_hold_across_processes_and_ignore_a_forged_address(site):
    def guess(n, address):
        forwarded = {"X-Forwarded-For": f"192.0.2.{n}, {address}"}
        stranger = Remote(site.processes[n % 2].origin, AS_PROXIED | forwarded)
        stranger.request("/join/?code=WRONG")
        return stranger.status

    assert [guess(n, "198.51.100.1") for n in range(12)] == [404] * 10 + [429] * 2
    assert guess(0, "198.51.100.2") == 404


def test_play_goes_on_without_redis(site):
    narrator = site.sign_in("admin").new_party("Night Owls", "Mira")
    mira = child(narrator, "Mira", origin=site.processes[1].origin)

    def health():
        return json.loads(Remote(narrator.origin).request("/healthz"))["status"]

    async def play():
        async with sockets.client() as session:
            socket = await sockets.connect(session, mira, narrator.party, "hero")
            for amount, change in ((1, lambda: None), (2, site.redis.kill), (3, site.redis.start)):
                change()
                narrator.tap("damage", who="Mira", amount=amount)
                assert "Mira" in await sockets.until(socket, f"takes {amount} damage")
                assert health() == ("degraded" if amount == 2 else "ok")
                latecomer = Remote(narrator.origin, AS_PROXIED)
                assert "Who are you?" in latecomer.request(f"/join/?code={narrator.codes()[0]}")

    asyncio.run(play())


def test_announcements_resume_for_a_process_that_lost_redis_and_one_that_never_had_it(site):
    narrator = site.sign_in("admin").new_party("Early Birds", "Mira")
    site.redis.kill()
    site.processes[1].stop()
    site.processes[1].start()
    site.redis.start()
    group = "asgi__group__parties"
    with redis.from_url(site.env["REDIS_URL"]) as client, client.pubsub() as overheard:
        wait_for(lambda: client.pubsub_numsub(group)[0][1] == 2, what="both processes to listen")
        overheard.subscribe(group)

        def announced():
            narrator.tap("eyes_up", on=1)
            return overheard.get_message(ignore_subscribe_messages=True, timeout=1)

        assert narrator.party.split("/")[2].encode() in wait_for(announced)["data"]


def test_a_browser_plays_through_the_documented_proxy(site):
    origin = site.start_nginx()
    site.add_admin("teacher")
    teacher = site.sign_in("teacher").new_party("Class Two", "Mira")
    code = teacher.codes()[0]
    with sync_playwright() as playwright:
        browser = family.launch(playwright)
        narrator, mira = (
            browser.new_page(base_url=origin, ignore_https_errors=True) for _ in range(2)
        )
        narrator.goto("/admin/")
        narrator.get_by_label("Username").fill("teacher")
        narrator.get_by_label("Password").fill(PASSWORD)
        family.button(narrator, "Sign in").click()
        narrator.get_by_role("link", name="View site").click()
        mira.goto(f"/join/?code={code}")
        family.button(mira, "Mira").click()
        expect(narrator.get_by_label("Tablet connected")).to_be_visible()
        family.use(narrator, "Mira", "Damage", 5)
        family.expect_hp(mira, "Mira", 15)
        assert all(
            cookie["secure"] for page in (narrator, mira) for cookie in page.context.cookies()
        )
    any_certificate = ssl.create_default_context()
    any_certificate.check_hostname, any_certificate.verify_mode = False, ssl.CERT_NONE
    teacher.origin, teacher.opener = (
        origin,
        build_opener(HTTPSHandler(context=any_certificate), ProxyHandler({})),
    )
    assert studio.photograph(teacher, "creature", paper.monster_photo().ljust(30 << 20, b"\0"))
    with closing(
        HTTPSConnection(origin.removeprefix("https://"), context=any_certificate)
    ) as https:
        https.request("POST", "/import/", b"x" * (141 << 20))
        too_big = https.getresponse()
        assert too_big.status == 413 and b"140 MB" in too_big.read()
    assert "/join/" in (log := (site.folder / "tales.log").read_text()) and code not in log


def test_short_chaos_across_two_processes(tmp_path):
    assert chaos.hosted(tmp_path, seed=1, moves=300, kills=4).faults == {}
