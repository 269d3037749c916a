"""Scenes for the tests, made straight in the database."""

from encounters.models import Adventure, CastMember, Cue, Scene


def scene(party, name, *, cast=(), cues=(), **fields):
    adventure = party.adventures.first() or Adventure(party=party, name=Adventure.LOOSE)
    row = Scene(adventure=adventure, name=name, **fields)
    members = [CastMember(**{"max_hp": 9, "dodge": 10, **sheet}) for sheet in cast]
    row.save_with(members, [Cue(**cue) for cue in cues])
    return row
