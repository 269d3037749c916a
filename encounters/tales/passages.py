"""The words that we ship into a family's game. It stores their ids, so they can be mended."""

import re
from functools import cache

from encounters.rules.book import PASSAGE, passage
from encounters.rules.powers.book_powers import POWERS

from . import creatures, deck, shelf

PATTERN = re.compile(f"{PASSAGE}([a-z0-9_./-]*)")
OF_A_POWER = "powers/"  # its name, as the cause of a condition
LOOSE = passage("loose/tale.name")  # the adventure that holds scenes which were made by themselves
# For a narrator who is off the script.
WONDERINGS = {
    "wonder/sense.words": "What can you see, hear or smell that nobody else has noticed?",
    "wonder/pocket.words": "What have you got in your pocket?",
    "wonder/next.words": "What do you think is round the corner?",
    "wonder/friend.words": "What would you like to say to the friend beside you?",
}
QUESTIONS = tuple(map(passage, WONDERINGS))


def outside_tales() -> dict[str, str]:
    return {LOOSE.removeprefix(PASSAGE): "Prepared encounters", **WONDERINGS, **creatures.english()}


@cache
def english() -> dict[str, str]:
    """By id."""
    found = outside_tales() | {OF_A_POWER + id: power.name for id, power in POWERS.items()}
    for tale in shelf.tales().values():
        found |= tale.english
    return found | deck.cards().english


def in_english(words: str) -> str:
    return PATTERN.sub(lambda found: english().get(found[1], found[1]), words)
