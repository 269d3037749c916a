"""A party's gallery, and which of its drawings the children have seen."""

from collections.abc import Iterable, Iterator

from encounters.art.gallery import Gallery
from encounters.models import Drawing
from encounters.rules import pictures
from encounters.rules.events import Event
from encounters.rules.table import Table

from .game import Game


def gallery(party_id: str) -> Gallery:
    return Gallery(party_id, tuple(Drawing.hung_where(party=party_id)))


def _on_the_table(table: Table) -> Iterator[str]:
    yield table.place
    if table.shown and table.shown.power:
        yield table.shown.power.picture
    for one in table.characters:
        if not one.hidden:
            yield one.picture
        if one.is_hero or one.companion:
            yield from (held.power.picture for held in one.holdings)


def _told(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        yield event.picture
        yield from (one.picture for one in (event.who, event.by, *event.others) if one)


def note_shown(game: Game) -> Gallery:
    """The game's gallery, once whatever this version shows the children is theirs to fetch."""
    unseen = {one.key for one in game.drawings if not (one.is_shown or one.is_waiting)}
    if not unseen:
        return game.gallery
    seen = [*_on_the_table(game.table), *_told(game.heard[0].events if game.heard else ())]
    keys = unseen.intersection(map(pictures.drawing_in, seen))
    if not keys:
        return game.gallery
    Drawing.unversioned.filter(party=game.party.pk, key__in=keys).update(is_shown=True)
    return gallery(game.party.pk)
