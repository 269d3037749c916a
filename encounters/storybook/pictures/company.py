"""Which creatures were there at each line of a scene, and which of them its words are about."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from encounters.play.store import Entry
from encounters.rules.events import Event, Kind, Mention
from encounters.tales.passages import in_english

from .tableau import Figure, Pose

AT_PEACE = (Kind.CALMED, Kind.FREED, Kind.WON_OVER)
GONE = (Kind.LEFT, Kind.HIDES, Kind.GOODBYE)
SPEECH = re.compile('["“„«]')
PART_OF_A_NAME = re.compile(r"(?!The\b)[^\W\d_a-z]\w{2,}")


class Company(NamedTuple):
    creatures: tuple[Mention, ...]
    calm: frozenset[str]
    newcomers: frozenset[str]
    is_a_fight: bool  # that begins here
    rustles: bool  # someone is hiding

    def _named_in(self, event: Event) -> list[Mention]:
        words = event.title if event.kind is Kind.ANSWERED else event.typed
        words = in_english(words)
        words += in_english(" ".join(it for place, it in event.fillings if f"{{{place}}}" in words))
        return [
            one
            for one in self.creatures
            if any(
                part in words
                for part in PART_OF_A_NAME.findall(in_english(one.name_id) or one.name)
            )
        ]

    def spoken_of(self, event: Event) -> list[Figure]:
        """Whoever has just come on, or is named, or else one who has made peace."""
        if new := [one for one in self.creatures if one.key in self.newcomers]:
            return [Figure(one, Pose.LOOM if self.is_a_fight else Pose.STAND) for one in new]
        calmed = [one for one in self.creatures if one.key in self.calm]
        afterwards = calmed[:1] if event.kind is Kind.READ else []
        named = [Figure(one) for one in self._named_in(event) or afterwards]
        if len(named) == 1 and event.kind is Kind.READ and SPEECH.search(in_english(event.typed)):
            return [named[0]._replace(pose=Pose.SPEAK)]
        return named


def at_each(entries: Iterable[Entry], numbers: Collection[int]) -> dict[int, Company]:
    """By entry, as each of those `numbers` left things."""
    found = {}
    there: dict[str, Mention] = {}
    calm: set[str] = set()
    for entry in entries:
        for event in entry.events:
            if event.kind is Kind.SCENE:
                there.clear()
            for one in (*event.others, event.who, event.by):
                if one and one.picture and not one.is_hero:
                    there[one.key] = one
            if event.who and event.kind in GONE:
                there.pop(event.who.key, None)
            elif event.who and event.kind in AT_PEACE:
                calm.add(event.who.key)
            elif event.who and event.kind is Kind.TURNED:
                calm.discard(event.who.key)
        if entry.number in numbers:
            new = [one.who.key for one in entry.events if one.kind is Kind.APPEARS and one.who]
            kinds = {one.kind for one in entry.events}
            found[entry.number] = Company(
                tuple(there.values()),
                frozenset(calm),
                frozenset(new),
                is_a_fight=Kind.STARTED in kinds,
                rustles=Kind.GLIMPSED in kinds,
            )
    return found
