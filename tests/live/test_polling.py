"""Following the game without a socket."""

from datetime import timedelta

from django.utils import timezone

from encounters import play
from encounters.models import Encounter, LogEntry, Seat
from tests.harness import sockets
from tests.harness.evening import Evening
from tests.harness.markup import parse


def test_a_poll_gives_what_changed_and_keeps_the_seat(evening):
    tablet, screen = evening.child("Mira"), sockets.Screen()
    for amount in (1, 2):
        evening.do("damage", who="Mira", amount=amount)
        answer = tablet.get(f"{evening.url}hero/poll/", HTTP_SHOWN=screen.stamp).content.decode()
        assert screen.apply(answer)
    assert screen.differences(tablet.get(f"{evening.url}hero/").content) == []
    assert "#seat" not in answer and evening.game.seats[0].here

    Seat.objects.update(here_until=timezone.now() - timedelta(seconds=1))
    tablet.get(f"{evening.url}hero/poll/")
    play.keep_connected([])
    assert evening.game.seats[0].here


def test_a_childs_other_pages_keep_their_hero_and_hear_eyes_up(evening):
    tablet = evening.child("Mira")
    for path in ("storybook/", "recap/", "join/"):
        address = evening.page(tablet, path).one(id="quiet").attrs["hx-get"]
    assert tablet.get(address).status_code == 204
    assert "On another tablet" in evening.page(evening.child(), "join/").text
    evening.do("eyes_up", on=1)
    cover = parse(tablet.get(address).content).one(id="quiet", open=True)
    assert tablet.get(cover.attrs["hx-get"]).status_code == 204


def test_a_party_that_cannot_be_loaded_keeps_no_other_partys_seat_taken(evening):
    other = Evening(Pip={})
    for party, name in ((evening, "Mira"), (other, "Pip")):
        party.child(name).get(f"{party.url}hero/poll/")
    LogEntry.unversioned.filter(party=evening.party).update(events=[{"kind": "nonsense"}])
    Encounter.unversioned.filter(party=evening.party).update(stamp="changed")
    Seat.unversioned.update(here_until=timezone.now() - timedelta(seconds=1))
    play.keep_connected([])
    assert not other.game.seats[0].here
