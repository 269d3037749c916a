"""One of our tales joins a party: from the shelf, or dealt from the deck."""

from encounters.models import Adventure, Creature
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.story import tales
from encounters.rules.story.script import Tale
from encounters.rules.table import Table
from encounters.tales import dealing, deck, shelf
from heroes.models import Party

from .store import Game, adventures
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


def was_taken_back(table: Table, tale: Tale) -> bool:
    """A dealt tale that is not under way, put aside or over: its last card was undone."""
    is_known = tale.scene(table.scene) or tales.reached(table, tale) or tale.key in table.ended
    return tale.origin == deck.ID and not is_known


@editing()
def add_dealt(game: Game, hand: dealing.Hand) -> Adventure:
    """Any that was taken back makes way, unless the family has edited it."""
    unwanted = [tale.key for tale in game.adventures if was_taken_back(game.table, tale)]
    Adventure.objects.filter(party=game.party, key__in=unwanted, scenes=None).delete()
    tale, cards = dealing.deal(hand), {"deal": hand._asdict(), "names": dealing.names(hand)}
    return Adventure.objects.create(
        party=game.party, tale=deck.ID, name=tale.name, about=tale.about, **cards
    )


def begin(game: Game, table: Table, row: Adventure) -> None:
    """At its first scene, or where it was put aside."""
    (tale,) = [one for one in game.adventures if one.key == row.key]
    if not tale.scenes:
        raise Refusal(Reason.SCENE_REMOVED)
    scene = tales.where_to_begin(table, tale)
    tales.begin(table, tale, scene, adventures.cast(game.party.pk, scene, table))
