"""Our creatures, as a narrator's library is stocked with them."""

from django.contrib.auth.models import User

from encounters import limits
from encounters.models import Creature
from encounters.play.store import shelves
from encounters.rules.table import Character
from encounters.rules.troubles.book_conditions import BOOK
from encounters.tales import creatures


def creature(id: str) -> Character:
    return shelves.creature(creatures.sheet(id), BOOK)


def missing(narrator: User) -> list[str]:
    """The ids of those that this narrator's library has no namesake of, and has room for."""
    have = list(Creature.objects.filter(narrator=narrator).values_list("name", flat=True))
    room = max(0, limits.LIBRARY - len(have))
    return [id for id, beast in creatures.BEASTS.items() if beast.name not in have][:room]


def stock(narrator: User) -> None:
    Creature.objects.bulk_create(
        Creature(narrator=narrator, suggested=True, origin=id, **creatures.sheet(id))
        for id in missing(narrator)
    )


def stock_if_empty(narrator: User) -> None:
    if not Creature.objects.filter(narrator=narrator).exists():
        stock(narrator)
