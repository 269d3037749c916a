"""The creatures that the book names. Their first tricks are the book's; the rest is ours."""

from typing import Any, NamedTuple

from encounters.rules.book import passage


class Beast(NamedTuple):
    name: str
    max_hp: int
    dodge: int
    best_stat: str
    damage_die: int
    powers: tuple[str, ...]
    manner: str


# By id, which is also the name of each one's picture.
BEASTS = {
    "wolf": Beast("Frostfang Wolf", 14, 12, "might", 6, ("ice_breath", "lonely_howl"),
        "Proud and lonely. It growls first, and goes for whoever is loudest."),
    "hopper": Beast("Honey Hopper", 6, 11, "swift", 4, ("honey_glob",),
        "It can't keep still, and thinks that everyone is after its honey."),
    "siren": Beast("Marsh Siren", 12, 11, "warm", 6, ("siren_song", "soothing_song"),
        "She sings everything she says, and only wants an audience."),
    "mushmellow": Beast("Mushmellow", 5, 8, "warm", 4, ("spores",),
        "Slow, squishy and half asleep. It yawns between words."),
    "wisp": Beast("Rune Wisp", 4, 14, "keen", 4, ("glitter", "shrinking_fizz"),
        "A show-off that talks in riddles, and hates to be ignored."),
    "shadowfox": Beast("Shadow Fox", 10, 13, "keen", 6, ("gaze", "dark_veil"),
        "It flatters one hero, and tries to lead them away from the rest."),
    "hare": Beast("Snowfluff Hare", 5, 13, "swift", 4, ("frost_blast",),
        "More frightened than fierce. It blasts, and then hides behind its ears."),
    "tortoise": Beast("Thornback Tortoise", 18, 9, "might", 8, ("shell_slam",),
        "Old, grumpy and in the way. It will listen to anyone who says please."),
}  # fmt: skip


def sheet(id: str) -> dict[str, Any]:
    values: dict[str, Any] = BEASTS[id]._asdict()
    values[values.pop("best_stat")] = 2
    words = {
        "name_id": passage(f"creatures/{id}.name"),
        "manner": passage(f"creatures/{id}.manner"),
    }
    return values | words | {"picture": id, "powers": list(values["powers"])}


def english() -> dict[str, str]:
    return {
        f"creatures/{id}.{field}": getattr(beast, field)
        for id, beast in BEASTS.items()
        for field in ("name", "manner")
    }
