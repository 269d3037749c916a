"""What a file's album, gifts and clothes must hold to."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from encounters import limits
from encounters.models.library import PICTURES
from encounters.play.store.formats import StoredEvent
from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.growing import album, gifts
from encounters.rules.growing.wardrobe import WARDROBE, WEAR
from encounters.rules.table import Character, Friend, Table

from . import causes
from .causes import say
from .pictured import stand_in
from .schema import KEY

LENGTHS = {
    "name": book.NAME_LENGTH,
    "was": book.NAME_LENGTH,
    "name_id": limits.PASSAGE_LENGTH,
    "scene": limits.TITLE_LENGTH,
    "manner": limits.SENTENCE_LENGTH,
}
POWER_ID_LENGTH = 20


def _page_faults(friend: Friend) -> Iterator[str]:
    page = ("album", friend.name.strip() or friend.picture)
    if not friend.name.strip():
        yield say(causes.EMPTY, page, "name")
    if not KEY.fullmatch(friend.key):
        yield say(causes.NOT_A_KEY, page, "key")
    for field, most in LENGTHS.items():
        if len(getattr(friend, field)) > most:
            yield say(causes.TOO_LONG, page, field, most)
    if stand_in(friend.picture) not in PICTURES:
        yield say(causes.UNDRAWN, page, "picture", friend.picture)
    if not 1 <= friend.max_hp <= book.MAX_HP:
        yield say(causes.UNUSABLE, page, "max_hp")
    # One that the library lacks is passed over.
    powers = {id for id in friend.powers if len(id) <= POWER_ID_LENGTH}
    if not len(friend.powers) == len(powers) <= album.MOST_POWERS:
        yield say(causes.UNUSABLE, page, "powers")


def _clothes_faults(one: Character) -> Iterator[str]:
    """They may still have on what they have handed over, which is not drawn."""
    worn = one.wearing.split()
    for id in worn:
        if id not in WARDROBE:
            yield say(causes.UNDRAWN, one.name, "wearing", id)
    if len({WARDROBE[id].slot for id in worn if id in WARDROBE}) < len(worn):
        yield say(causes.UNUSABLE, one.name, "wearing")
    garments = [gift for gift in one.gifts if gift.startswith(WEAR)]
    if len(set(garments)) < len(garments):
        yield say(causes.UNUSABLE, one.name, "gifts")


def event_faults(event: StoredEvent, where: str) -> Iterator[str]:
    """A child's screen names whatever they were just given."""
    kind = event.sentence.was if event.sentence else event.kind
    if kind is Kind.GREW and event.term not in gifts.EVERY:
        yield say(causes.NO_SUCH, where, "term", event.term)
    elif kind is not Kind.GREW and kind.meaning.gift and not event.power:
        yield say(causes.EMPTY, where, "power")


def faults(table: Table) -> Iterator[str]:
    if len(table.album) > album.MOST_FRIENDS:
        yield _("The table holds more than any game can.")
    keys = Counter(friend.key for friend in table.album)
    for friend in table.album:
        yield from _page_faults(friend)
        if keys[friend.key] > 1:
            yield say(causes.TAKEN, ("album", friend.name), "key")
    for one in table.characters:
        yield from _clothes_faults(one)
