"""What a tale remembers, and the words that come of it (12.3)."""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from encounters.rules.book import Fillings
from encounters.rules.table import Character, Memory, Table

from .script import Cue, Scene, SceneKind, Tale

Outcome = Literal["clean", "scrape", "kindness", "blows"]
OUTCOMES: dict[SceneKind, tuple[Outcome, ...]] = {
    "story": (),
    "challenge": ("clean", "scrape"),
    "encounter": ("kindness", "blows"),
}
MOST_MEMORIES = 400  # past it, the oldest is forgotten


class Passage(NamedTuple):
    """Words to read, with whatever goes into their places."""

    words: str
    fillings: Fillings = ()


def of_outcome(scene: str, outcome: Outcome) -> str:
    """As a script names that memory."""
    return f"{scene}:{outcome}"


def rekeyed(memory: str, key_of: Callable[[str], str]) -> str:
    """The same memory, in a copy of its tale whose parts have other keys."""
    key, colon, outcome = memory.partition(":")
    return key and key_of(key) + colon + outcome


def recall(table: Table, memory: str) -> list[Memory]:
    return [one for one in table.memories if one.of == memory]


def answer_of(table: Table, question: Cue, hero: str) -> str:
    return next((one.words for one in recall(table, question.key) if one.hero == hero), "")


def _keep(table: Table, *new: Memory, instead_of: Collection[Memory]) -> None:
    kept = [one for one in table.memories if one not in instead_of]
    table.memories = [*kept, *new][-MOST_MEMORIES:]


def answered(table: Table, question: Cue, who: Character, words: str) -> None:
    earlier = [one for one in recall(table, question.key) if one.hero == who.key]
    new = [Memory(table.scene, question.key, who.key, words)] if words else []
    _keep(table, *new, instead_of=earlier)


def chose(table: Table, scene: Scene, chosen: Cue) -> None:
    """The children may change their minds."""
    rivals = [cue.key for cue in scene.cues if cue.kind == chosen.kind]
    earlier = [one for one in table.memories if one.of in rivals]
    _keep(table, Memory(scene.key, chosen.key), instead_of=earlier)


def came_out(table: Table, kind: SceneKind, outcome: Outcome | None) -> None:
    """How the scene's challenge or encounter went, or with none, that it is open again."""
    if table.scene:
        either = [of_outcome(table.scene, one) for one in OUTCOMES[kind]]
        new = [Memory(table.scene, of_outcome(table.scene, outcome))] if outcome else []
        _keep(table, *new, instead_of=[one for one in table.memories if one.of in either])


def forget(table: Table, tale: Tale) -> None:
    _keep(table, instead_of=[one for one in table.memories if tale.scene(one.scene)])


def passage(table: Table, tale: Tale, part: Scene | Cue) -> Passage:
    """Its usual words, unless the tale remembers what it recalls."""
    memories = recall(table, part.recalls) if part.recalled else []
    answers = tuple([("answer", one.words) for one in memories if one.words])
    return Passage(part.recalled if memories else part.words, tale.names + answers)
