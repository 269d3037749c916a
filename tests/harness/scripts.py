"""Scenes for the tests, made straight in the database."""

from encounters.models import Adventure, CastMember, Cue, Scene
from encounters.play import shelving, store
from encounters.play.store import scripts
from encounters.play.store.scripts import Script
from encounters.tales.dealing import Hand
from encounters.tales.passages import LOOSE, in_english
from tests.harness.server import ROOT

SHARED_BY_2_0 = ROOT / "tests/releases/format-2/the-smudge.adventure.json"


def scene(party, name, *, cast=(), cues=(), **fields):
    adventure = party.adventures.first() or Adventure(party=party, name=LOOSE)
    row = Scene(adventure=adventure, name=name, **fields)
    members = [CastMember(**{"max_hp": 9, "dodge": 10, **sheet}) for sheet in cast]
    Script(row, members, [Cue(**cue) for cue in cues]).save()
    return row


def smudge(party):
    return shelving.add_tale(party, "smudge")


def dealt(party, **more):
    return shelving.add_dealt(store.current(party.pk), Hand("moon", "mayor", "sock", **more))


def called(party, name):
    """A scene's script, whether the party wrote it or we did."""
    every = (one for _, its_scripts in scripts.of_party(party) for one in its_scripts)
    (script,) = [one for one in every if in_english(one.scene.name) == name]
    return script


def page_of(member):
    return f"prepared/{member.scene.key}/cast/{member.key}/"
