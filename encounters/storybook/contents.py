"""Which nights are chapters. A night that is over is read once, and its answer is kept."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any

import msgspec
from django.db import OperationalError, transaction
from django.db.models import Max

from encounters.models import Night
from encounters.play import store
from encounters.play.store import Entry
from encounters.rules.events import Kind, timing
from heroes.models import Party
from talesandtails.web.right_of_way import giving_way

from . import moments
from .stretches import Stretch, begins_a_scene, stretches

BATCH = 25  # nights that are kept at a time
GLANCE = 100  # entries that are read at a time, because a night may be of any length


def is_game_night(entries: Iterable[Entry]) -> bool:
    """Something was played, and something is worth telling. Getting ready is neither."""
    played = worth_telling = False
    for entry in entries:
        played = played or timing(entry.events) == "play"
        worth_telling = worth_telling or any(map(moments.is_worth_telling, entry.events))
        if played and worth_telling:
            return True
    return False


def scripted_titles(entries: Iterable[Entry]) -> list[str]:
    """One for each tale that was begun. The first is the chapter's."""
    titles = (e.title for one in entries for e in one.events if e.kind is Kind.CHAPTER)
    return list(dict.fromkeys(titles))


def _read(party_id: str, night: int) -> Night:
    standing = store.standing(party_id)
    numbers = sorted(standing.filter(night=night).values_list("number", flat=True))

    @lru_cache(maxsize=1)
    def glance(start: int) -> list[Entry]:
        some = store.entries(standing.filter(number__in=numbers[start : start + GLANCE]))
        return [one.for_children() for one in sorted(some, key=lambda one: one.number)]

    def entries() -> Iterator[Entry]:
        for start in giving_way(range(0, len(numbers), GLANCE)):
            yield from glance(start)

    is_a_chapter = is_game_night(entries())
    # Getting ready for a tale is part of that tale.
    opens_with_play = is_game_night(takewhile(lambda one: not begins_a_scene(one), entries()))
    told = [one for one in stretches(entries()) if one.is_a_scene or one.ends or opens_with_play]
    outline = msgspec.json.encode(told).decode()
    return Night(party_id=party_id, night=night, is_a_chapter=is_a_chapter, outline=outline)


def _nights_after(party_id: str, last: int) -> Iterator[Night]:
    later = store.standing(party_id).order_by("night").values_list("night", flat=True)
    while (night := later.filter(night__gt=last).first()) is not None:
        yield _read(party_id, last := night)


def _last_kept(party_id: str) -> int:
    last = Night.objects.filter(party=party_id).aggregate(last=Max("night"))["last"]
    return -1 if last is None else int(last)


def _keep(game: store.Game, after: int, over: list[Night]) -> None:
    """Unless something has happened since they were read, which may have been an undo."""
    party_id = game.party.pk
    # A full disk must not keep the book from opening.
    with suppress(OperationalError, Party.DoesNotExist), transaction.atomic():
        if store.lock(party_id) == game.stamp and _last_kept(party_id) == after:
            Night.unversioned.bulk_create(over)


def nights(party_id: str, *more: str) -> list[tuple[Any, ...]]:
    """Each night that has anything: its number, whether it is a chapter, and any `more` fields."""
    fields = ("night", "is_a_chapter", *more)
    found = list(Night.objects.filter(party=party_id).order_by("night").values_list(*fields))
    while True:
        game, last = store.current(party_id), found[-1][0] if found else -1
        some = list(islice(_nights_after(party_id, last), BATCH))
        if over := [one for one in some if one.night < game.night]:
            _keep(game, last, over)
        found += [tuple([getattr(one, field) for field in fields]) for one in some]
        if len(some) < BATCH:
            return found


def game_nights(party_id: str) -> list[int]:
    """The night that each chapter ends with."""
    return [night for night, is_a_chapter in nights(party_id) if is_a_chapter]


def outlines(party_id: str) -> dict[int, list[Stretch]]:
    """Each chapter's stretches, by the night that it ends with."""
    found: dict[int, list[Stretch]] = {}
    so_far: list[Stretch] = []
    for night, is_a_chapter, outline in nights(party_id, "outline"):
        so_far += msgspec.json.decode(outline, type=list[Stretch])
        if is_a_chapter:
            found[night], so_far = so_far, []
    return found
