"""The adventure that we ship. It is a file like any that a family shares."""

from importlib import resources

from encounters.archive import sharing
from encounters.models import Adventure
from heroes.models import Party

FILE = resources.files("encounters.adventures") / "the-smudge.json"


def opened() -> sharing.Opened:
    return sharing.read(FILE.read_bytes())


def add_once(party: Party) -> Adventure:
    """Raises UnreadableError where the party has no room."""
    return party.adventures.filter(ours=True).first() or sharing.add(party, opened(), ours=True)
