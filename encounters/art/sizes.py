"""How big everyone is beside each other, on the stage and in the storybook."""

MIDDLING = 1.0  # most heroes, and whoever is not listed
SIZES = {
    "mouse": 0.72,
    "frog": 0.82,
    "hedgehog": 0.85,
    "turtle": 0.9,
    "owl": 0.92,
    "dog": 1.08,
    "bear": 1.25,
    "inkling": 0.6,
    "wisp": 0.65,
    "snail": 0.7,
    "moth": 0.75,
    "spider": 0.75,
    "bat": 0.75,
    "hopper": 0.8,
    "mushmellow": 0.8,
    "crab": 0.8,
    "kid": 0.8,
    "magpie": 0.85,
    "mayor": 1.2,
    "granny": 1.15,
    "ferry": 1.15,
    "guide": 1.15,
    "siren": 1.2,
    "robot": 1.2,
    "octopus": 1.4,
    "tortoise": 1.5,
    "wolf": 1.5,
    "troll": 1.8,
    "yeti": 1.9,
    "dragon": 2.6,
    "smudge": 3.0,
}
# Only a family knows how big their drawing is, and its HP is how they tell us.
BY_HP = ((30, 3.0), (20, 2.2), (13, 1.6), (6, 1.2), (3, 0.9), (0, 0.65))


def size_of(picture: str, max_hp: int | None = None) -> float:
    """Give `max_hp` for a creature only: a hero does not swell with their HP."""
    stand_in, _, drawing = picture.partition("~")
    if drawing and max_hp:
        return next(size for least, size in BY_HP if max_hp >= least)
    return SIZES.get(stand_in, MIDDLING)
