"""A shared adventure carries only the drawings that its narrator ticks.

A drawing keeps its key wherever it goes, so a party knows one that it has already.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from encounters.art.gallery import Hung
from encounters.drawings import keeping
from encounters.models import Adventure, Drawing
from encounters.play import store
from encounters.rules import pictures
from encounters.wording.stored import story
from heroes.models import Party

from . import drawings, schema

Plain = dict[str, Any]


def _uses(thing: Any) -> Iterator[tuple[Plain, str]]:
    """Every field that names a drawing, with the object that holds it."""
    if isinstance(thing, dict):
        for field in ("picture", "place"):
            if pictures.drawing_in(thing.get(field, "")):
                yield thing, field
    if isinstance(thing, dict | list | tuple):
        for part in thing.values() if isinstance(thing, dict) else thing:
            yield from _uses(part)


def pack(file: Plain, party: Party, ticked: Collection[str]) -> list[Hung]:
    """Into a `schema.SharedAdventure` as plain data. Returns all that could be ticked."""
    ours = {one.key: one for one in store.gallery(party.pk).drawings if not one.is_waiting}
    used: dict[str, Hung] = {}
    packed: dict[str, Plain] = {}
    for holder, field in list(_uses(file)):
        key = pictures.drawing_in(holder[field])
        if key in ours and key not in used:
            used[key] = ours[key]
            fields = schema.SharedDrawing.__struct_fields__
            if key in ticked and (found := drawings.read(party, key, fields)):
                # Its own name may be a child's, so it is called after what it shows.
                packed[key] = found | {"name": story(holder["name"])[: schema.TITLE]}
        if key not in packed:
            holder[field] = pictures.ours(holder[field])
    file["drawings"] = list(packed.values())
    return list(used.values())


def take_in(row: Adventure, sent: Sequence[schema.SharedDrawing]) -> dict[str, str]:
    """Returns the digest of each that this adventure has ever brought, by key.

    Its next version may mend those, but none that the family has mended or deleted since.
    """
    brought: dict[str, str] = dict(row.came_as.get("drawings", {}))
    theirs = Drawing.objects.filter(party=row.party)
    have = dict(theirs.values_list("key", "digest"))
    new = [drawings.row(row.party, one) for one in sent if one.key not in {*have, *brought}]
    if new:
        drawings.require_room(row.party, len(new))
        Drawing.objects.bulk_create(new)
    for one in sent:
        digest = keeping.digest(one.image)
        if one.key in have and have[one.key] == brought.get(one.key) != digest:
            theirs.filter(key=one.key).update(
                image=one.image, digest=digest, is_framed=one.is_framed
            )
            brought[one.key] = digest
    return brought | {one.key: one.digest for one in new}
