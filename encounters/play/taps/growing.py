"""Gifts, dressing up, and friends from the album."""

from encounters.play import Session
from encounters.rules.growing import gifts
from encounters.rules.table import Table
from encounters.rules.who import cast
from heroes.models import Hero
from talesandtails.web.fields import Key, Number, Switch

from .base import Move, OnOne, Tap, named


@named("pick_gift")
class PickGift(OnOne):
    for_players = True
    gift = Key()
    number = Number(0, 999)

    def require_play(self) -> None:
        """A gift can be picked between nights, and begins none."""

    def make(self, table: Table) -> None:
        gifts.pick(table, self.one(table), self.given("gift"), number=self.given("number"))


@named("owe_gifts")
class OweGifts(Move):
    def make(self, table: Table) -> None:
        gifts.owe_everyone(table)


@named("dress")
class Dress(Tap):
    for_players = True
    who = Key()
    garment = Key()
    on = Switch()

    def run(self, session: Session) -> None:
        self.require_own(self.given("who"))
        hero = self.game.table.get(self.given("who"))
        wearing = gifts.dressed(hero, self.given("garment"), on=self.given("on"))
        Hero.objects.filter(party=self.game.party, key=hero.key).update(wearing=wearing)


@named("invite_friend")
class InviteFriend(Move):
    friend = Key()

    def make(self, table: Table) -> None:
        cast.invite(table, self.given("friend"))


@named("goodbye")
class SayGoodbye(OnOne):
    def make(self, table: Table) -> None:
        cast.say_goodbye(table, self.one(table))
