"""Choosing a tale from the shelf or dealing one from the deck, and drawing a twist."""

from django.utils.translation import gettext_lazy as _

from encounters.art import gallery
from encounters.drawings import keeping
from encounters.drawings.fields import Picture, name_for
from encounters.models import Adventure
from encounters.models.library import PICTURES
from encounters.play import Session, shelving
from encounters.rules import book
from encounters.rules.refusals import Reason, Refusal, refuse_if
from encounters.rules.story import picking
from encounters.rules.table import Deal, Table
from encounters.rules.taking_turns import turns
from encounters.tales import dealing, deck, shelf
from talesandtails.web.fields import Key, OneOf, Words

from .base import Move, OnThisTurn, dice, named, roll_die


@named("begin_tale")
class BeginTale(OnThisTurn):
    """One of ours: from the start, or from where it was put aside."""

    tale = Key()
    row: Adventure

    def clean_tale(self) -> str:
        return str(OneOf(shelf.tales()).clean(self.given("tale")))

    def run(self, session: Session) -> None:
        turns.require_turn(self.game.table, self.given("turn"))
        self.row = shelving.add_tale(self.game.party, self.given("tale"))
        self.game = session.game
        super().run(session)

    def make(self, table: Table) -> None:
        shelving.begin(self.game, table, self.row)


@named("deal")
class LayOut(Move):
    def make(self, table: Table) -> None:
        places, villagers, troubles = deck.cards().piles
        offered = picking.freshest(table, troubles, roll_die)[: picking.OFFERED]
        taken = dealing.names_in_use(offered)
        friends = [one.key for one in table.album if (one.was or one.name) not in taken]
        drawn = [one.picture for one in self.game.gallery.of_kind("place") if one.is_shown]
        somewhere = picking.own_first(table, drawn, places, roll_die)
        picking.lay_out(table, (somewhere, (*villagers, *friends), offered), roll_die)


@named("put_cards_away")
class PutCardsAway(Move):
    def make(self, table: Table) -> None:
        picking.put_away(table)


@named("name_foe")
class NameFoe(Move):
    called = Words(book.NAME_LENGTH)
    picture = Picture(PICTURES)

    def clean(self) -> None:
        """A drawing needs a name to be in a tale, and may have one."""
        if "called" in self.cleaned_data and gallery.find(self.cleaned_data.get("picture", "")):
            self.cleaned_data["called"] = name_for(self.cleaned_data, book.NAME_LENGTH)
            if not self.given("called"):
                self.add_error("called", _("Give the creature a name."))

    def run(self, session: Session) -> None:
        keeping.name_if_unnamed(self.game.party, self.given("picture"), self.given("called"))
        # Leaving a field keeps it, and so does Enter. Both are one move.
        deal = picking.under_way(self.game.table)
        if (deal.foe, deal.foe_picture) != (self.given("called"), self.given("picture")):
            super().run(session)

    def make(self, table: Table) -> None:
        picking.name_the_foe(table, self.given("called"), self.given("picture"))


@named("pick_card")
class PickCard(Move):
    """The last card begins the tale."""

    for_players = True
    who = Key(required=False)
    card = Key(required=False)
    deal: Deal
    row: Adventure | None = None

    def _picked(self, table: Table) -> Deal:
        if not self.by_narrator:
            self.require_own(self.actor())
            refuse_if(picking.why_not_pick(table, self.one(table), self.given("card")))
        return picking.with_card(picking.under_way(table), self.given("card"))

    def _hand(self) -> dealing.Hand:
        (place, friend, trouble), foe = self.deal.picks, self.deal.foe
        hand = dealing.Hand(place, friend, trouble, foe, self.deal.foe_picture if foe else "")
        for page in [one for one in self.game.table.album if one.key == friend]:
            looks = {"helped": page.name, "helped_id": page.name_id, "helped_picture": page.picture}
            hand = hand._replace(friend=dice.choice([*deck.cards().visitors]), **looks)
        if not hand.is_in_the_deck:
            raise Refusal(Reason.GONE)
        return hand

    def run(self, session: Session) -> None:
        self.deal = self._picked(self.game.table)
        if all(self.deal.picks):
            self.row = shelving.add_dealt(self.game, self._hand())
            self.game = session.game
        super().run(session)

    def make(self, table: Table) -> None:
        picking.pick(table, self.deal)
        if self.row:
            shelving.begin(self.game, table, self.row)


@named("surprise")
class SurpriseUs(PickCard):
    for_players = False

    def _picked(self, table: Table) -> Deal:
        return picking.with_a_surprise(table, picking.under_way(table), roll_die)


@named("twist")
class Twist(Move):
    def make(self, table: Table) -> None:
        picking.twist(table, deck.twists(), roll_die)
