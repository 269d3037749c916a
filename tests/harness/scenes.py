"""Ready-made moments of play, for the layout tests and the screenshots."""

from encounters.rules.troubles.book_conditions import BOOK

LONG_NAME = "W" * 40
ANIMALS = ("rabbit", "otter", "frog")


def under_everything(remote, name):
    for rule in BOOK.applicable:
        remote.tap("apply", who=name, condition=rule.id, by="Frostfang Wolf")
    remote.tap("correct", who=name, number="specks", value=3)


def crowd(remote):
    """From the demo: 8 heroes, 12 creatures, the widest name, and every condition on it."""
    remote.add_hero(LONG_NAME, "raccoon", max_hp=999)
    for animal in ANIMALS:
        remote.add_hero(animal.title(), animal)
    library = remote.library()
    for name in list(library)[1:]:
        remote.tap("add_creature", creature=library[name])
    remote.tap("new_creature", called="M" * 40, hp=999, copies=4, corrupted=1)
    under_everything(remote, LONG_NAME)
    remote.tap("correct", who=LONG_NAME, number="hope", value=9)
    remote.tap("next_turn", to=LONG_NAME)


def overnight(server):
    """For a real server with one party."""
    server.shell("from tests.harness.nights import later; later(Party.objects.get().pk, days=1)")
