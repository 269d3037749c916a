"""The creatures that the book names. Their first tricks are the book's; the rest is ours."""

from typing import Any, NamedTuple

from django.contrib.auth.models import User

from encounters import limits
from encounters.models import Creature
from encounters.play.store import shelves
from encounters.rules.book_conditions import BOOK
from encounters.rules.table import Character


class Beast(NamedTuple):
    picture: str
    max_hp: int
    dodge: int
    best_stat: str
    damage_die: int
    powers: tuple[str, ...]
    manner: str


NAMED = {
    "Frostfang Wolf": Beast("wolf", 14, 12, "might", 6, ("ice_breath", "lonely_howl"),
        "Proud and lonely. It growls first, and goes for whoever is loudest."),
    "Honey Hopper": Beast("hopper", 6, 11, "swift", 4, ("honey_glob",),
        "It can't keep still, and thinks that everyone is after its honey."),
    "Marsh Siren": Beast("siren", 12, 11, "warm", 6, ("siren_song", "soothing_song"),
        "She sings everything she says, and only wants an audience."),
    "Mushmellow": Beast("mushmellow", 5, 8, "warm", 4, ("spores",),
        "Slow, squishy and half asleep. It yawns between words."),
    "Rune Wisp": Beast("wisp", 4, 14, "keen", 4, ("glitter", "shrinking_fizz"),
        "A show-off that talks in riddles, and hates to be ignored."),
    "Shadow Fox": Beast("shadowfox", 10, 13, "keen", 6, ("gaze", "dark_veil"),
        "It flatters one hero, and tries to lead them away from the rest."),
    "Snowfluff Hare": Beast("hare", 5, 13, "swift", 4, ("frost_blast",),
        "More frightened than fierce. It blasts, and then hides behind its ears."),
    "Thornback Tortoise": Beast("tortoise", 18, 9, "might", 8, ("shell_slam",),
        "Old, grumpy and in the way. It will listen to anyone who says please."),
}  # fmt: skip


def sheets() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for name, beast in NAMED.items():
        sheet: dict[str, Any] = beast._asdict() | {"name": name, "powers": list(beast.powers)}
        found[name] = {sheet.pop("best_stat"): 2} | sheet
    return found


def creature(name: str) -> Character:
    return shelves.creature(sheets()[name], BOOK)


def missing(narrator: User) -> list[dict[str, Any]]:
    """The ones that this narrator's library lacks and has room for."""
    have = list(Creature.objects.filter(narrator=narrator).values_list("name", flat=True))
    room = max(0, limits.LIBRARY - len(have))
    return [sheet for name, sheet in sheets().items() if name not in have][:room]


def stock(narrator: User) -> None:
    Creature.objects.bulk_create(
        Creature(narrator=narrator, suggested=True, **sheet) for sheet in missing(narrator)
    )
