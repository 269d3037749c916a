"""Open screens, when one of them is in trouble or the database goes back."""

import asyncio

import pytest

from encounters.access import seats
from encounters.live import database, frames, heartbeat
from encounters.live.hub import Hub
from encounters.live.rooms import OpenScreen
from encounters.models import Encounter, LogEntry
from encounters.play import store
from tests.harness import sockets
from tests.harness.evening import Evening


@pytest.fixture
def hub(db, monkeypatch):
    async def at_once(seconds):
        pass

    async def on_this_thread(work, *args):
        return work(*args)

    monkeypatch.setattr(database, "call", on_this_thread)
    monkeypatch.setattr(asyncio, "sleep", at_once)
    return Hub()


def run(work):
    """With no event loop, so that it stays inside the test's transaction."""
    with pytest.raises(StopIteration):
        while True:
            work.send(None)


class Watcher:
    def __init__(self, hub, evening, role):
        party, self.messages, self.hub = evening.party, [], hub
        proof = seats.code_proof(party, party.table_code) if role == "tv" else evening.narrator.pk
        visitor = seats.Visitor(role, str(proof), "testserver")
        self.party, self.screen = party.pk, OpenScreen(visitor, None, self.send, self.close)
        run(hub.enter(evening.game, self.screen))
        assert self.stamps() == {evening.game.stamp}

    async def send(self, message):
        self.messages.append(message)

    async def close(self):
        self.hub.leave(self.party, self.screen)

    def stamps(self):
        """Those that it has been sent since it was last asked."""
        sent, self.messages = self.messages, []
        return {sockets.head(message)[1] for message in sent}


def test_a_screen_that_cannot_be_drawn_stops_no_other(hub, evening, monkeypatch):
    other = Evening(Pip={})
    tv, narrator = Watcher(hub, evening, "tv"), Watcher(hub, evening, "narrator")
    neighbour = Watcher(hub, other, "narrator")
    monkeypatch.setitem(frames.SCREENS, "tv", lambda game, viewer: 1 / 0)
    evening.do("start")
    for _ in range(2):
        run(heartbeat.beat(dict(hub.rooms)))
        assert narrator.stamps() == {evening.game.stamp}
        assert neighbour.stamps() == {other.game.stamp}
        assert tv.stamps() == set()


def test_a_party_that_cannot_be_loaded_is_not_told_it_is_current_and_stops_no_other(hub, evening):
    other = Evening(Pip={})
    narrator, neighbour = Watcher(hub, evening, "narrator"), Watcher(hub, other, "narrator")
    LogEntry.unversioned.filter(party=evening.party).update(events=[{"kind": "nonsense"}])
    Encounter.unversioned.filter(party=evening.party).update(stamp="changed")
    run(heartbeat.beat(dict(hub.rooms)))
    assert (narrator.stamps(), neighbour.stamps()) == (set(), {other.game.stamp})


@pytest.mark.parametrize("back", [0, 1])
def test_screens_follow_a_database_that_goes_back(hub, evening, back):
    narrator = Watcher(hub, evening, "narrator")
    Encounter.unversioned.update(version=evening.game.version - back, stamp="restored")
    run(heartbeat.beat(dict(hub.rooms)))
    assert narrator.stamps() == {"restored"}


def test_a_late_announcement_takes_no_screen_back(hub, evening):
    old = store.current(evening.party.pk)
    evening.do("start")
    narrator = Watcher(hub, evening, "narrator")
    run(hub.show(old))
    assert narrator.stamps() == set()
