"""One of our tales joins a party: from the shelf, or dealt from the deck."""

from encounters.models import Adventure, Creature
from encounters.tales import dealing, deck, shelf
from heroes.models import Party

from .versions import editing


@editing()
def add_tale(party: Party, id: str) -> Adventure:
    """Unless the party has it already."""
    if row := Adventure.objects.filter(party=party, tale=id).first():
        return row
    tale = shelf.tales()[id]
    row = Adventure.objects.create(party=party, tale=id, name=tale.name, about=tale.about)
    ours = Creature.objects.filter(narrator=party.narrator_id, origin__in=tale.creatures)
    row.follows.set({one.origin: one for one in ours.order_by("-pk")}.values())
    return row


@editing()
def add_dealt(party: Party, hand: dealing.Hand) -> Adventure:
    tale, cards = dealing.deal(hand), {"deal": hand._asdict(), "names": dealing.names(hand)}
    return Adventure.objects.create(
        party=party, tale=deck.ID, name=tale.name, about=tale.about, **cards
    )
