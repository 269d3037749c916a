"""The moves that are possible now. Each is offered by the same check that would refuse it."""

from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from encounters.art.portraits import Portrait
from encounters.play.store import Game
from encounters.rules import able, actions, book, friends
from encounters.rules.book import TurnPart
from encounters.rules.friends import Aid
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Table
from encounters.wording import terms

from .parts import query


class Does(Enum):
    """What an offer is, with its usual picture and words."""

    picture: str
    label: Any
    note: Any

    def __new__(cls, picture: str, label: Any, note: Any = "") -> "Does":
        does = object.__new__(cls)
        does._value_ = len(cls.__members__)
        does.picture, does.label, does.note = picture, label, note
        return does

    ATTACK = "attack", _("Attack")
    ESCAPE = "escape", _("Wriggle free")
    COURAGE = "courage", _("Find courage")
    IDEA = "other", _("Something else")
    TELL_IDEA = "other", _("Something else"), _("Tell your idea!")
    DESCRIBE = "describe", _("What does it look like?")
    # Friends
    ENCOURAGE = "encourage", _("Encourage")
    CURE = "help", _("Help out")
    REMIND = "remind", _("Remind")
    HELP = "help", _("Help")
    # An Overwhelmed child's ways back
    ASK_A_FRIEND = "friend", _("Ask a friend")
    COURAGE_LATER = "courage", _("Find courage"), _("on your turn")
    USE_HOPE = "hope", _("Use a Hope star")
    NO_HOPE = "hope", _("Hope"), _("none left")
    # The narrator's own
    TRICK = "condition", _("Trick")
    END = "close", _("End {condition}")
    GIVE_SPECK = "speck", _("Give a speck")
    LIFT_SPECK = "sun", _("Lift a speck")
    GIVE_HOPE = "hope", _("Give Hope")
    SPEND_HOPE = "hope", _("Spend Hope")
    GO_NEXT = "next", _("Go next"), _("ends this turn")
    CHECK = "d20", _("Make a check")
    CORRECT = "note", _("Correct a number")
    HIDE = "eye", _("Hide")
    REVEAL = "eye", _("Reveal")
    CORRUPT = "speck", _("Make corrupted")
    LIFT_SHADOW = "speck", _("Lift the shadow")
    KEEP = "friend", _("Stay as a companion")
    PART = "friend", _("No longer a companion")
    LEAVE = "back", _("Leave")


AIDS = {"encourage": Does.ENCOURAGE, "cure": Does.CURE, "remind": Does.REMIND, "help": Does.HELP}


class Offer(NamedTuple):
    """A button. It posts `tap`, or opens `panel` with `fill` put in; both are query strings."""

    does: Does
    tap: str = ""
    panel: str = ""
    fill: str = ""
    takes: TurnPart | None = None
    whom: str = ""  # the name of the one that it is aimed at
    face: Portrait | None = None
    charmer: str = ""  # for a reminder, where there are several
    rule: ConditionRule | None = None  # the condition that it gives or ends
    way: book.Encouragement | None = None
    trick: str = ""

    @property
    def picture(self) -> str:
        if self.rule and self.rule.rescue and self.does is Does.CURE:
            return self.rule.rescue.picture
        if self.rule and self.does is Does.TRICK:
            return self.rule.picture
        return self.way or self.does.picture

    @property
    def label(self) -> str:
        if self.rule and self.rule.rescue and self.does is Does.CURE:
            return terms.shipped(self.rule.rescue.label)
        condition = terms.condition_name(self.rule) if self.rule else ""
        own = terms.term(self.way) if self.way else self.trick
        return own or str(self.does.label.format(condition=condition))

    @property
    def note(self) -> str:
        if self.charmer:
            return _("{whom}, about {charmer}").format(whom=self.whom, charmer=self.charmer)
        if self.does is Does.IDEA and self.takes:
            return terms.term(self.takes)
        return self.whom or str(self.does.note)


@lru_cache(maxsize=4)
def _needs(game: Game) -> dict[str, list[Aid]]:
    return {one.key: friends.needs(game.table, one) for one in game.table.present}


def aids(game: Game, who: Character, target: Character) -> list[Aid]:
    table = game.table
    if not table.is_turn_of(who):
        return []
    return [a for a in _needs(game)[target.key] if not friends.why_not_aid(table, a, who, target)]


def aid(help: Aid, who: Character, target: Character) -> Offer:
    cures = help.cures.id if help.cures else ""
    tap = query(do=help.kind, who=who.key, target=target.key, condition=cures, by=help.charmer)
    return Offer(AIDS[help.kind], tap, takes=help.takes, whom=target.name, rule=help.cures)


def targets(table: Table, who: Character) -> list[Character]:
    if able.why_not_spend(table, who, "action"):
        return []
    return [one for one in table.characters if not actions.why_not_attack(table, who, one)]


def escape(table: Table, who: Character) -> list[Offer]:
    return (
        []
        if actions.why_not_escape(table, who)
        else [Offer(Does.ESCAPE, panel=f"escape-{who.key}")]
    )


def courage(table: Table, who: Character) -> list[Offer]:
    if actions.why_not_courage(table, who):
        return []
    return [Offer(Does.COURAGE, panel=f"courage-{who.key}", takes="action")]


def describe(who: Character, condition: str) -> Offer:
    return Offer(Does.DESCRIBE, panel="describe", fill=query(who=who.key, condition=condition))


def idea(table: Table, who: Character, part: TurnPart) -> list[Offer]:
    if able.why_not_spend(table, who, part):
        return []
    return [Offer(Does.IDEA, query(do="something_else", who=who.key, part=part), takes=part)]
