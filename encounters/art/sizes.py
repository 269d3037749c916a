"""How big everyone is beside each other, on the stage and in the storybook."""

from encounters.rules.pictures import drawing_in, ours

from .portraits import Portrait

GIANT = 3.0  # as big as a barn
MIDDLING = 1.0  # most heroes, and whoever is not listed
SMALL = 0.8
CUBS_HP = 4  # a wolf with no more is a cub
SIZES = {
    "mouse": 0.7,
    "frog": 0.8,
    "hedgehog": 0.9,
    "turtle": 0.9,
    "owl": 0.9,
    "dog": 1.1,
    "bear": 1.2,
    "inkling": 0.6,
    "wisp": 0.6,
    "snail": 0.7,
    "moth": 0.8,
    "spider": 0.8,
    "bat": 0.8,
    "hopper": 0.8,
    "mushmellow": 0.8,
    "crab": 0.8,
    "kid": 0.8,
    "magpie": 0.9,
    "mayor": 1.2,
    "granny": 1.1,
    "ferry": 1.1,
    "guide": 1.1,
    "siren": 1.2,
    "robot": 1.2,
    "octopus": 1.5,
    "tortoise": 1.5,
    "wolf": 1.5,
    "troll": 1.8,
    "yeti": 1.8,
    "dragon": GIANT,
    "smudge": GIANT,
}
# Only a family knows how big their drawing is, and its HP is how they tell us.
BY_HP = ((30, GIANT), (20, 1.8), (13, 1.5), (6, 1.1), (3, 0.9), (0, 0.6))


def size_of(picture: str, max_hp: int | None = None) -> float:
    """Give `max_hp` for a creature only: a hero does not swell with their HP."""
    if max_hp and drawing_in(picture):
        return next(size for least, size in BY_HP if max_hp >= least)
    if max_hp and picture == "wolf" and max_hp <= CUBS_HP:
        return SMALL
    return SIZES.get(ours(picture), MIDDLING)


def size_now(portrait: Portrait, max_hp: int | None = None) -> float:
    """Without its shadow, the Smudge is only a small blue blot."""
    if portrait.picture == "smudge" and not portrait.shadowy:
        return SMALL
    return size_of(portrait.picture, max_hp)
