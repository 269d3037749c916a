"""Taps that are no moves: seats, codes, looks and Eyes up."""

from encounters.access import seating
from encounters.drawings import allowing
from encounters.play import Session
from encounters.rules import pictures
from encounters.rules.refusals import Reason, Refusal
from heroes import looks
from heroes.models import Hero
from talesandtails.web import network
from talesandtails.web.fields import Key, OneOf, Switch

from .base import Tap, named


@named("choose_look")
class ChooseLook(Tap):
    """One of the hero's drawings, or else one of our animals, which alone have a colour."""

    for_players = True
    who = Key()
    picture = OneOf(looks.ANIMALS, required=False)
    colour = OneOf(looks.COLOURS, required=False)
    drawing = Key(required=False)

    def run(self, session: Session) -> None:
        self.require_own(self.given("who"))
        party, hero = self.game.party, self.game.table.get(self.given("who"))
        picture = self.given("picture") or pictures.ours(hero.picture)
        if key := self.given("drawing"):
            if all(one.key != key for one in allowing.looks_of(hero, self.game.gallery)):
                raise Refusal(Reason.MOVED_ON)
            picture = pictures.with_drawing(picture, key)
        allowing.keep_as_theirs(party.pk, hero.key, hero.picture)
        colour = self.given("colour") or hero.colour
        Hero.objects.filter(party=party, key=hero.key).update(picture=picture, colour=colour)


@named("accept_no")
class AcceptNo(Tap):
    for_players = True

    def run(self, session: Session) -> None:
        seating.accept_no(session, self.viewer.seat)


@named("stop_asking")
class StopAsking(Tap):
    for_players = True
    who = Key()

    def run(self, session: Session) -> None:
        if not self.by_narrator:
            seating.stop_asking(session, self.viewer.seat, self.given("who"))


@named("free_seat")
class FreeSeat(Tap):
    for_players = True
    who = Key()

    def run(self, session: Session) -> None:
        self.require_own(self.given("who"))
        seating.free(session, self.given("who"))


@named("eyes_up")
class EyesUp(Tap):
    on = Switch()

    def run(self, session: Session) -> None:
        session.set_eyes_up(on=self.given("on"))


@named("answer_seat")
class AnswerSeat(Tap):
    seat = Key()
    who = Key()
    allow = Switch()

    def run(self, session: Session) -> None:
        seating.answer_request(
            session, self.given("seat"), self.given("who"), allow=self.given("allow")
        )


@named("change_code")
class ChangeCode(Tap):
    old = Key()

    def run(self, session: Session) -> None:
        if self.given("old") == self.game.party.code:
            seating.change_code(session)


@named("pick_address")
class PickAddress(Tap):
    host = Key()

    def run(self, session: Session) -> None:
        if all(self.given("host") != address.host for address in network.addresses()):
            raise Refusal(Reason.ADDRESS_GONE)
        network.pick(self.given("host"))
        session.reload()
