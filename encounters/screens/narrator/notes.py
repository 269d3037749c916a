"""The small print on a narrator's card: what someone can't do now and why, and their marks."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from encounters.rules import book
from encounters.rules.book import Edge, TurnPart
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Table
from encounters.rules.who import eligibility
from encounters.screens.cards import Chip
from encounters.wording.terms import condition_name, look, term

# Letters that fit beside a name on a phone. A card keeps its height by saying less.
TAG_ROOM, ONE_LINE, TWO_LINES = 21, 26, 56
TAG_PICTURE = 5


class Lack(NamedTuple):
    part: TurnPart | None  # none while asleep, when the whole turn is lost
    blocker: ConditionRule | None  # none where it is spent

    @property
    def words(self) -> str:
        if self.blocker is None:
            return _("{part} used").format(part=term(self.part or ""))
        words = _("No {part}: {condition}") if self.part else _("No turn: {condition}")
        return words.format(part=term(self.part or ""), condition=condition_name(self.blocker))


class Notes(NamedTuple):
    out: bool
    lacks: tuple[Lack, ...]
    helped: bool
    edge: Edge | None
    glimpsed: bool
    corrupted: bool
    freed: bool
    friend: bool
    companion: bool
    tagging: bool
    player: str  # the name of the hero who looks after it

    @property
    def words(self) -> str:
        if self.out:
            return _("Freed") if self.freed else _("Calmed")
        marks = (
            (self.tagging, _("Tagging along")),
            (self.helped or self.edge == "advantage", _("Advantage")),
            (self.edge == "disadvantage", _("Disadvantage")),
            (self.glimpsed, _("Glimpsed")),
            (self.corrupted, _("Corrupted")),
            (self.friend and not self.companion, _("Friend")),
            (self.companion and not self.player, _("Companion")),
            (self.player, _("{name}'s companion").format(name=self.player)),
        )
        return ". ".join([lack.words for lack in self.lacks] + [word for on, word in marks if on])


class Tag(NamedTuple):
    chip: Chip
    word: str


class SmallPrint(NamedTuple):
    words: str
    looks: tuple[str, ...]
    has_more: bool  # in the panel that it opens

    @property
    def is_long(self) -> bool:
        return len(self.words) + sum(map(len, self.looks)) > ONE_LINE


def tags(chips: tuple[Chip, ...]) -> list[Tag]:
    """With their charmers, without, or as pictures alone."""
    room = TAG_ROOM - TAG_PICTURE * len(chips)
    for words in ([one.name for one in chips], [condition_name(one.rule) for one in chips]):
        if sum(map(len, words)) <= room:
            return [Tag(chip, word) for chip, word in zip(chips, words, strict=True)]
    return [Tag(chip, "") for chip in chips]


def small_print(notes: Notes, chips: tuple[Chip, ...]) -> SmallPrint:
    looks = tuple(filter(None, [chip.look or look(chip.look_picture) for chip in chips]))
    fit = len(notes.words) + sum(map(len, looks)) <= TWO_LINES
    return SmallPrint(notes.words, looks if fit else (), bool(looks) and not fit)


def _lacks(table: Table, one: Character) -> tuple[Lack, ...]:
    if sleep := eligibility.sleep(table, one):
        return (Lack(None, sleep),)
    found = [
        Lack(part, blocker)
        for part in book.TURN_PARTS
        if (blocker := eligibility.blocker(table, one, part)) or eligibility.is_spent(one, part)
    ]
    # There is little room, so the Quick Action is left out once the Action is named.
    no_action = any(lack.part == "action" for lack in found)
    return tuple([lack for lack in found if not (no_action and lack.part == "quick")])


def notes(table: Table, one: Character) -> Notes:
    player = table.get(one.player).name if one.player else ""
    marks = (one.helped, one.edge, one.glimpsed, one.corrupted, one.freed, one.friend)
    return Notes(one.out, _lacks(table, one), *marks, one.companion, one.tagging, player)
