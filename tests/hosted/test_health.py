"""/healthz, while what the site stands on is silent."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.remote import Remote
from tests.harness.server import wait_for
from tests.harness.site import AS_PROXIED, Site, paused

pytestmark = pytest.mark.hosted


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site
        assert not any("Traceback" in process.output for process in site.processes)


def health(site):
    balancer = Remote(site.processes[0].origin)
    said = json.loads(balancer.request("/healthz"))["status"]
    return balancer.status, said


def test_a_silent_database_is_down_even_with_every_thread_stuck_on_it(site):
    def join(_):
        return Remote(site.processes[0].origin, AS_PROXIED).request("/party/0123456789/join/")

    with ThreadPoolExecutor(40) as crowd:
        # Open connections are the hard case: no timeout for connecting ends their wait.
        list(crowd.map(join, range(60)))
        assert health(site) == (200, "ok")
        with paused(site.postgres):
            stuck = [crowd.submit(join, number) for number in range(24)]
            for _ in range(2):
                assert set(crowd.map(health, [site] * 8)) == {(503, "down")}
            assert not all(request.done() for request in stuck)
        wait_for(lambda: health(site) == (200, "ok"))


def test_a_silent_redis_keeps_the_process_in_service(site):
    with ThreadPoolExecutor(8) as crowd, paused(site.redis):
        assert set(crowd.map(health, [site] * 8)) == {(200, "degraded")}
