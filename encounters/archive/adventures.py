"""An adventure's rows to its shape in a file, and back. Both kinds of file use it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from encounters import models
from encounters.models.library import PICTURES
from encounters.play.store import scripts
from encounters.play.store.scripts import Script
from encounters.rules import book
from encounters.tales import dealing, deck, shelf
from encounters.wording.stored import story
from heroes.models import Party

from . import causes, schema
from .pictured import stand_in

HEAD = ("key", "own", "name", "about", "order", "tale", "deal", "names", "fingerprint")
Library = dict[str, list[models.Creature]]  # by name


def _values(thing: Any, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(thing, name) for name in names}


def _followed(member: models.CastMember) -> str:
    return member.follows.name if member.follows and not member.follows.removed_at else ""


def _scene(script: Script, also: Sequence[str]) -> schema.Scene:
    return schema.Scene(
        cast=[
            schema.Member(follows=_followed(one), **one.written(), **_values(one, also))
            for one in script.cast
        ],
        cues=[schema.Cue(**cue.written(), **_values(cue, also)) for cue in script.cues],
        **script.scene.written(),
        **_values(script.scene, also),
    )


def to_share(row: models.Adventure, whole: list[Script], names: dict[Any, str]) -> schema.Adventure:
    """All of it, as if its family had written it."""
    return schema.Adventure(row.name, [_scene(one, ["key"]) for one in whole], row.about, names)


def _left_out(row: models.Adventure) -> list[str]:
    removed = (
        models.Scene.removed(adventure=row),
        models.CastMember.removed(scene__adventure=row),
        models.Cue.removed(scene__adventure=row),
    )
    return sorted(
        {*row.left_out, *(one.key for of in removed for one in of if one.own is not None)}
    )


def to_export(row: models.Adventure) -> schema.Adventure:
    """What is stored, which of a tale of ours is only what the family changed."""
    stored = scripts.Rows([row]).over(row, [])
    scenes = [_scene(script, ["key", "own"]) for script in stored]
    followed = msgspec.convert(
        [*row.follows.all()], list[schema.LibrarySheet], from_attributes=True
    )
    came_as = msgspec.convert(row.came_as, schema.CameAs)
    head: dict[str, Any] = _values(row, HEAD) | {"left_out": _left_out(row), "came_as": came_as}
    return schema.Adventure(scenes=scenes, follows=followed, **head)


def _cue_faults(scene: schema.Scene) -> Iterator[str]:
    for cue in scene.cues:
        if cue.kind in ("words", "riddle", "question") and not cue.words.strip():
            yield _("A cue in “{scene}” has no words.").format(scene=story(scene.name))


def _is_one_that_we_ship(adventure: schema.Adventure) -> bool:
    """Or else one that doesn't claim to be."""
    if adventure.tale != deck.ID:
        return adventure.tale in ("", *shelf.tales()) and not adventure.deal
    if not {"place", "friend", "trouble"} <= adventure.deal.keys() <= set(dealing.Hand._fields):
        return False
    hand = dealing.Hand(**adventure.deal)
    are_drawn = stand_in(hand.foe_picture) in ("", *PICTURES) and (
        not hand.helped or stand_in(hand.helped_picture) in PICTURES
    )
    names = (hand.foe, hand.helped)
    are_named = not any(name.isspace() or len(name) > book.NAME_LENGTH for name in names)
    return are_drawn and are_named and hand.is_in_the_deck and stand_in(hand.place) in book.PLACES


def faults(adventure: schema.Adventure) -> Iterator[str]:
    keys = [scene.key for scene in adventure.scenes]
    if not adventure.name.strip():
        yield causes.say(causes.EMPTY, "adventure", "name")
    if not _is_one_that_we_ship(adventure):
        yield _("That file is from a newer version of Tales & Tails. Upgrade, then try again.")
    for number, scene in enumerate(adventure.scenes, 1):
        if not scene.name.strip():
            yield causes.say(causes.EMPTY, (adventure.name, f"scenes {number}"), "name")
        parts = Counter(filter(None, [one.key for one in scene.cast] + [q.key for q in scene.cues]))
        if keys.count(scene.key) > 1 or max(parts.values(), default=1) > 1:
            yield causes.say(causes.TAKEN, scene.name, "key")
        if sum(member.copies for member in scene.cast) > book.MAX_CREATURES:
            yield _("“{scene}” has too many creatures.").format(scene=story(scene.name))
        yield from _cue_faults(scene)


def _most_like(sheet: schema.Sheet, namesakes: list[models.Creature]) -> models.Creature | None:
    def likeness(one: models.Creature) -> int:
        return sum(getattr(sheet, name) == value for name, value in one.sheet().items())

    return max(namesakes, key=likeness, default=None)


def _member(sheet: schema.Member, library: Library) -> models.CastMember:
    member = models.CastMember(**_values(sheet, ("key", "own", *models.CastMember.SCRIPT)))
    member.follows = _most_like(sheet, library.get(sheet.follows, []) if sheet.follows else [])
    member.note_overrides()
    return member


def read(row: models.Adventure, adventure: schema.Adventure, library: Library) -> list[Script]:
    """A file's scenes, as rows that are not saved yet."""
    return [
        Script(
            models.Scene(adventure=row, **_values(scene, ("key", "own", *models.Scene.SCRIPT))),
            [_member(sheet, library) for sheet in scene.cast],
            [
                models.Cue(order=order, **_values(cue, ("key", "own", *models.Cue.SCRIPT)))
                for order, cue in enumerate(scene.cues, 1)
            ],
        )
        for scene in adventure.scenes
    ]


def create(its_scripts: list[Script]) -> None:
    models.Scene.objects.bulk_create(script.scene for script in its_scripts)
    cast = [member for script in its_scripts for member in script.cast]
    cues = [cue for script in its_scripts for cue in script.cues]
    models.CastMember.objects.bulk_create(cast, batch_size=500)
    models.Cue.objects.bulk_create(cues, batch_size=500)


def add(party: Party, adventure: schema.Adventure, library: Library) -> None:
    """From a party's file. It keeps its keys, because the table names them."""
    values = _values(adventure, (*HEAD, "left_out"))
    came_as = msgspec.to_builtins(adventure.came_as)
    row = models.Adventure.objects.create(party=party, came_as=came_as, **values)
    for sheet in adventure.follows:
        if creature := _most_like(
            sheet, [one for one in library.get(sheet.name, []) if one.origin]
        ):
            row.follows.add(creature)
    create(read(row, adventure, library))
