"""Anything else that a player thinks of, and what the narrator says comes of it (3.1)."""

from dataclasses import replace
from typing import Literal, NamedTuple

from encounters.rules import book
from encounters.rules.book import Edge, Stat
from encounters.rules.events import Kind
from encounters.rules.kindness import befriending
from encounters.rules.powers import effects, pending
from encounters.rules.powers.definition import IDEA, Power, Takes
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if, require_range
from encounters.rules.rolling import dice, questions
from encounters.rules.story import challenges, spotlight
from encounters.rules.table import Character, Effect, Question, Roll, Table, new_key
from encounters.rules.who.eligibility import (
    regain,
    spend,
    why_not_awake,
    why_not_foe,
    why_not_hero,
    why_not_in_play,
    why_not_spend,
)

Reward = Literal["heart", "step", "advantage"]


class Try(NamedTuple):
    """The roll that an idea has to pass."""

    stat: Stat
    dc: int = book.DC
    edge: Edge | None = None


def why_not_have(table: Table, who: Character, part: Takes) -> Why | None:
    if table.questions and questions.find(table, "idea", who=who.key):
        return Why(Reason.ONE_IDEA, who.name)
    return why_not_spend(table, who, part) if table.in_encounter else why_not_awake(table, who)


def part_to_spend(table: Table, who: Character) -> Takes:
    """The Action while there is one."""
    if why_not_have(table, who, "action") and not why_not_have(table, who, "quick"):
        return "quick"
    return "action"


def have(table: Table, who: Character, part: Takes) -> None:
    refuse_if(why_not_have(table, who, part))
    spent = part if table.in_encounter else None
    if spent:
        spend(who, spent)
    table.questions.append(Question(new_key(), who.key, "idea", spent=spent, turn=table.turn))
    spotlight.moment(table, who)
    table.tell(Kind.IDEA, who)


def _waiting(table: Table, key: str) -> Question:
    for question in questions.find(table, "idea", key=key):
        return question
    raise Refusal(Reason.QUESTION_DONE)


def try_something_else(table: Table, key: str) -> None:
    idea = _waiting(table, key)
    who = table.get(idea.who)
    table.questions.remove(idea)
    if idea.spent and idea.turn == table.turn:
        regain(who, idea.spent)
    table.tell(Kind.TRY_AGAIN, who)


def yes_and(
    table: Table,
    key: str,
    name: str = "",
    *,
    roll: Try | None = None,
    does: Power = IDEA,
    heart: bool = False,
    targets: tuple[Character, ...] = (),
    for_track: bool = False,
) -> None:
    """What the idea `does` to its targets lands at once, or when its roll is passed."""
    idea = _waiting(table, key)
    who, effect = table.get(idea.who), None
    if does.has_effect or heart:
        refuse_if(why_not_in_play(*targets) if targets else Why(Reason.NO_TARGET))
        keys = tuple([one.key for one in targets])
        effect = Effect(replace(does, name=name), who.key, keys, heart=heart)
    if roll:
        require_range("dc", roll.dc, 1, book.MAX_DC)
        refuse_if(pending.why_too_much_waits(table, who, "check"))
    elif effect:
        effects.require_landing(table, effect)

    table.questions.remove(idea)
    table.tell(Kind.YES_AND, who, typed=name)
    if roll:
        check = Roll(new_key(), who.key, "check", **roll._asdict(), purpose=name, effect=effect)
        check.for_track = for_track and challenges.is_under_way(table)
        table.rolls.append(check)
        table.tell(Kind.ASKED, others=(who.mention,), term=roll.stat)
        return
    if effect:
        effects.land(table, effect)
    if for_track:
        challenges.step_on(table, who)


def reward(table: Table, who: Character, what: Reward, foe: Character | None = None) -> None:
    """An idea and its answer in one. It takes what an idea takes, if they have that to spend."""
    refuse_if(why_not_hero(who))
    if what == "heart":
        refuse_if(why_not_foe(foe) if foe else Why(Reason.NO_TARGET))
    elif what == "step" and not challenges.is_under_way(table):
        raise Refusal(Reason.NO_TRACK)
    part = part_to_spend(table, who)
    if table.in_encounter and not why_not_have(table, who, part):
        # Advantage is for the roll that they are about to make, so that has to be left to them.
        spend(who, "quick" if what == "advantage" else part)
    questions.settle(table, "idea", who=who.key)
    spotlight.moment(table, who)
    table.tell(Kind.YES_AND, who)
    if foe and what == "heart":
        befriending.fill_heart(table, foe, who)
    elif what == "step":
        challenges.step_on(table, who)
    else:
        dice.give_edge(table, who, "advantage")
