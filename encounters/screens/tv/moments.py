"""What fills the whole screen for a moment: a title card, a shout and The End."""

from collections.abc import Sequence
from typing import NamedTuple

from encounters.art.portraits import Portrait, face, remembered
from encounters.play.store import Game
from encounters.rules.book import Fillings
from encounters.rules.events import Event, Kind
from encounters.tales import passages
from encounters.wording import shouts, stored
from encounters.wording.grammar import names_together

SPOKEN = (Kind.SCENE, Kind.READ, Kind.TALE_ENDED, Kind.TRIUMPH, Kind.MISHAP, Kind.ANSWERED)
MOST_FACES = 8


class Run(NamedTuple):
    """Words that are read, then shouted, then read again."""

    before: str
    shout: str
    after: str


class Passage(NamedTuple):
    """Its properties are in the reader's language."""

    words: str
    fillings: Fillings
    names: tuple[str, ...]  # which may be in capitals, and are no shout

    def _split(self, text: str) -> Run:
        is_ours = bool(passages.PATTERN.search(self.words))
        return Run(*shouts.split(text, self.names, is_ours=is_ours))

    @property
    def paragraphs(self) -> list[Run]:
        lines = stored.read_aloud(self.words, self.fillings).splitlines()
        return [self._split(line) for line in lines if line.strip()]

    @property
    def shout(self) -> str:
        return self._split(stored.read_aloud(self.words, self.fillings)).shout


class Title(NamedTuple):
    tale: str  # empty after its first scene
    chapter: str

    @property
    def main(self) -> str:
        return stored.story(self.tale or self.chapter)

    @property
    def subtitle(self) -> str:
        """A tale of one night has one chapter, with the same name."""
        chapter = stored.story(self.chapter)
        return "" if chapter == self.main else chapter


class TitleCard(NamedTuple):
    title: Title
    place: str
    faces: tuple[Portrait, ...]
    names: tuple[str, ...]

    @property
    def starring(self) -> str:
        return names_together(list(self.names))


class Moments(NamedTuple):
    title_card: TitleCard | None
    spoken: Passage | None
    bowing: tuple[Portrait, ...]  # at The End

    @property
    def shout(self) -> str:
        return self.spoken.shout if self.spoken else ""


def passage(game: Game, words: str, fillings: Fillings) -> Passage:
    names = [one.name for one in game.table.in_view if one.name.isupper()]
    return Passage(words, fillings, tuple(sorted(names)))


def title(game: Game) -> Title | None:
    """Of the scene under way, if a tale or a chapter begins with it."""
    if not (game.under_way and game.is_in_a_tale):
        return None
    tale, scene = game.under_way
    name = tale.name if scene == tale.scenes[0] else ""
    return Title(name, scene.chapter) if name or scene.chapter else None


def _title_card(game: Game, events: Sequence[Event]) -> TitleCard | None:
    scene, named = next((one for one in events if one.kind is Kind.SCENE), None), title(game)
    if not (scene and named):
        return None
    heroes = [one for one in scene.others if one.is_hero][:MOST_FACES]
    faces, names = tuple(map(remembered, heroes)), tuple([one.name for one in heroes])
    return TitleCard(named, game.table.place, faces, names)


def of(game: Game, events: Sequence[Event]) -> Moments:
    said = [one for one in events if one.kind in SPOKEN and one.typed]
    ends = any(one.kind is Kind.TALE_ENDED for one in events)
    heroes = game.table.heroes[:MOST_FACES] if ends else []
    return Moments(
        _title_card(game, events),
        passage(game, said[-1].typed, said[-1].fillings) if said else None,
        tuple([face(hero)._replace(expression="glad") for hero in heroes]),
    )
