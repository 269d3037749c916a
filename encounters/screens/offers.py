"""The moves that are possible now. Each is offered by the same check that would refuse it."""

from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from encounters.art.portraits import Portrait
from encounters.play.store import Game
from encounters.rules import book
from encounters.rules.book import TurnPart
from encounters.rules.powers.definition import Power, Takes
from encounters.rules.refusals import Reason, Why
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Condition, Table
from encounters.rules.taking_turns import actions, ideas
from encounters.rules.troubles import helping
from encounters.rules.troubles.helping import Aid
from encounters.wording import refusals, terms

from .parts import Part, panel, query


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

    BEFRIEND = "befriend", _("Befriend")
    USE = "lightning", ""
    USE_IT = "check", _("Use it")
    POWERS = "cards", _("Powers and things")
    BACKPACK = "backpack", _("My backpack")
    MORE = "more", _("More")
    HAND_OVER = "gift", _("Give it to")
    ATTACK = "attack", _("Attack")
    ESCAPE = "escape", _("Wriggle free")
    COURAGE = "courage", _("Find courage")
    IDEA = "idea", _("I have an idea!")
    THEIR_IDEA = "idea", _("An idea")
    DESCRIBE = "describe", _("What does it look like?")
    # Friends
    ENCOURAGE = "encourage", _("Encourage")
    CURE = "help", _("Help out")
    REMIND = "remind", _("Remind")
    HELP = "help", _("Help")
    HELP_A_FRIEND = "help", _("Help a friend")
    OWN_WORDS = "describe", _("My own words")
    # An Overwhelmed child's ways back
    ASK_A_FRIEND = "friend", _("Ask a friend")
    COURAGE_LATER = "courage", _("Find courage"), _("on your turn")
    USE_HOPE = "hope", _("Use a Hope star")
    NO_HOPE = "hope", _("Hope"), _("none left")
    # The narrator's own
    TRICK = "condition", ""
    ASK = "d20", _("Ask for a roll")
    GIVE = "gift", _("Give a thing or a power")
    KIT = "backpack", _("Powers and backpack")
    SPRING = "trap", _("Spring a trap")
    ADVANTAGE = "advantage", _("Give Advantage"), _("on the next d20")
    DISADVANTAGE = "disadvantage", _("Give Disadvantage"), _("on the next d20")
    NO_EDGE = "d20", _("Make the next d20 ordinary")
    WIN_OVER = "befriend", _("Win over")
    TURN_FOE = "attack", _("Make a foe")
    ADOPT = "tablet", _("Give to a player")
    NAME = "pencil", _("Give a name")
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
    GLIMPSE = "bush", _("Let them glimpse it"), _("something in the bushes")
    UNGLIMPSE = "eye-closed", _("Hide it altogether")
    CORRUPT = "speck", _("Make corrupted")
    LIFT_SHADOW = "speck", _("Lift the shadow")
    KEEP = "friend", _("Stay as a companion")
    PART = "friend", _("No longer a companion")
    LEAVE = "back", _("Leave")


AIDS = {"encourage": Does.ENCOURAGE, "cure": Does.CURE, "remind": Does.REMIND, "help": Does.HELP}

WHY_NOT = {
    Reason.ASLEEP: "sleepy",
    Reason.ATTACKS_CHARMER: "charmed",
    Reason.SPENT: "later",
    Reason.NO_USES: "camp",
    Reason.ONE_IDEA: "describe",
}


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
    power: Power | None = None
    left: int | None = None  # of its uses, or of an item
    why: Why | None = None  # it can't be played

    @property
    def picture(self) -> str:
        if self.rule and self.rule.rescue and self.does is Does.CURE:
            return self.rule.rescue.picture
        return self.power.picture if self.power else self.way or self.does.picture

    @property
    def is_an_aid(self) -> bool:
        return self.does in AIDS.values()

    @property
    def is_a_fold(self) -> bool:
        return self.does in (Does.POWERS, Does.MORE)

    @property
    def why_picture(self) -> str:
        assert self.why
        if self.why.condition:
            return self.why.condition.picture
        return WHY_NOT.get(self.why.reason, "close")

    @property
    def label(self) -> str:
        if self.rule and self.rule.rescue and self.does is Does.CURE:
            return terms.shipped(self.rule.rescue.label)
        if self.power:
            return terms.power_name(self.power)
        condition = terms.condition_name(self.rule) if self.rule else ""
        return terms.term(self.way) if self.way else self.does.label.format(condition=condition)

    @property
    def note(self) -> str:
        if self.why:
            return refusals.briefly(self.why)
        if self.left is not None:
            return ngettext("{count} left", "{count} left", self.left).format(count=self.left)
        if self.rule and self.rule.made_up and self.does is Does.CURE:
            words = _("{whom}, who is {condition}")
            return words.format(whom=self.whom, condition=terms.condition_name(self.rule))
        if self.charmer:
            return _("{whom}, about {charmer}").format(whom=self.whom, charmer=self.charmer)
        if self.does is Does.THEIR_IDEA and self.takes:
            return terms.term(self.takes)
        return self.whom or str(self.does.note)


@lru_cache(maxsize=4)
def _needs(game: Game) -> dict[str, list[Aid]]:
    return {one.key: helping.needs(game.table, one) for one in game.table.present}


def aids(game: Game, who: Character, target: Character) -> list[Aid]:
    table = game.table
    if not table.is_turn_of(who):
        return []
    return [a for a in _needs(game)[target.key] if not helping.why_not_aid(table, a, who, target)]


def encouraging(friend: Character) -> Part:
    """The page fills in who it is that encourages."""
    tap = query(do="encourage", target=friend.key)
    return panel(f"encourage-{friend.key}", "shared/encourage", friend=friend.name, tap=tap)


def aid(help: Aid, who: Character, target: Character) -> Offer:
    if help.kind == "encourage":
        name, fill = f"encourage-{target.key}", query(who=who.key)
        return Offer(Does.ENCOURAGE, panel=name, fill=fill, takes=help.takes, whom=target.name)
    cures = help.cures.id if help.cures else ""
    tap = query(do=help.kind, who=who.key, target=target.key, condition=cures, by=help.charmer)
    return Offer(AIDS[help.kind], tap, takes=help.takes, whom=target.name, rule=help.cures)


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


def describe(held: Condition) -> Offer:
    return Offer(Does.DESCRIBE, panel=f"describe-{held.key}")


def describing(who: Character) -> list[Part]:
    return [
        panel(
            describe(held).panel,
            "shared/describe",
            tap=query(do="describe", who=who.key, condition=held.key),
            words=held.look,
            picture=held.look_picture,
        )
        for held in who.conditions
    ]


def ideas_for(table: Table, who: Character) -> list[Offer]:
    """The narrator's way to note an idea that was only said. In story mode it takes nothing."""
    parts: tuple[Takes, ...] = ("action", "quick") if table.in_encounter else ("action",)
    return [
        Offer(
            Does.THEIR_IDEA,
            query(do="idea", who=who.key, part=part),
            takes=part if table.in_encounter else None,
        )
        for part in parts
        if not ideas.why_not_have(table, who, part)
    ]
