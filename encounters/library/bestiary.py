"""The creatures that the book names. Their tricks are the book's; their numbers are ours."""

from typing import Any

from django.contrib.auth.models import User

from encounters import limits, play
from encounters.models import Creature
from encounters.rules.table import Character

# Name, picture, HP, Dodge, best stat, trick, and the condition that it brings.
NAMED = (
    ("Frostfang Wolf", "wolf", 14, 12, "might", "Ice Breath", "frozen"),
    ("Honey Hopper", "hopper", 6, 11, "swift", "Honey Glob", "stuck"),
    ("Marsh Siren", "siren", 12, 11, "warm", "Siren Song", "sleepy"),
    ("Mushmellow", "mushmellow", 5, 8, "warm", "Spores", "sleepy"),
    ("Rune Wisp", "wisp", 4, 14, "keen", "Glitter", "blinded"),
    ("Shadow Fox", "shadowfox", 10, 13, "keen", "Gaze", "charmed"),
    ("Snowfluff Hare", "hare", 5, 13, "swift", "Frost Blast", "frozen"),
    ("Thornback Tortoise", "tortoise", 18, 9, "might", "Shell Slam", "stuck"),
)


def sheets() -> dict[str, dict[str, Any]]:
    return {
        name: {
            "name": name,
            "picture": picture,
            "max_hp": hp,
            "dodge": dodge,
            stat: 2,
            "trick": trick,
            "trick_condition": condition,
        }
        for name, picture, hp, dodge, stat, trick, condition in NAMED
    }


def creature(name: str) -> Character:
    sheet = sheets()[name]
    return Character(key="", is_hero=False, hp=sheet["max_hp"], **sheet)


def missing(narrator: User) -> list[dict[str, Any]]:
    """The ones that this narrator's library lacks and has room for."""
    have = list(Creature.objects.filter(narrator=narrator).values_list("name", flat=True))
    room = max(0, limits.LIBRARY - len(have))
    return [sheet for name, sheet in sheets().items() if name not in have][:room]


def stock(narrator: User) -> None:
    Creature.objects.bulk_create(
        Creature(narrator=narrator, suggested=True, **sheet) for sheet in missing(narrator)
    )
    play.sheets_changed(*narrator.parties.values_list("pk", flat=True))
