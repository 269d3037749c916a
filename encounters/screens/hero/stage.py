"""The middle of a child's screen: a roll, a call for help, and the hand."""

from typing import Literal, NamedTuple

from encounters.play.store import Game
from encounters.rules.rolling import rolls
from encounters.rules.table import Character, Roll, Table
from encounters.rules.taking_turns import players
from encounters.screens import prompts
from encounters.screens.offers import Offer
from encounters.screens.parts import Part
from encounters.screens.prompts import Prompt

from . import calls, hand, pictures
from .calls import Call
from .hand import Hand, Mark


class Stage(NamedTuple):
    roll: str
    prompt: Prompt | None
    call: Call | None
    marks: tuple[Mark, ...]
    hand: Hand | None
    panels: list[Part]
    dealt: tuple[Offer, ...]  # the hand's cards, before Pictures folds any away


class Pause(NamedTuple):
    """Someone of mine who is here, and has nothing to do for now."""

    kind: Literal["tired", "tagging"]
    key: str
    name: str


def pause_of(game: Game, one: Character) -> Pause | None:
    if game.paused or one.away or not (one.out or one.tagging):
        return None
    return Pause("tired" if one.out else "tagging", one.key, one.name)


def rolls_for(game: Game, me: Character) -> list[Roll]:
    if me.away or game.paused:
        return []
    return [r for r in rolls.answerable(game.table) if players.roller(game.table, r) == me.key]


def _prompt(table: Table, me: Character, roll: Roll) -> Prompt:
    prompt = prompts.waiting(table, roll, secrets=False)
    return prompt if roll.who == me.key else prompts.for_its_user(prompt)


def _in_pictures(game: Game, me: Character, stage: Stage) -> Stage:
    """One thing at a time: a roll comes alone, and a turn before what something looks like."""
    stage, call = stage._replace(marks=()), stage.call
    if stage.prompt:
        return stage._replace(prompt=stage.prompt._replace(in_pictures=True), call=None, hand=None)
    if not stage.hand:
        return stage
    if call and call.kind == "describe" and game.table.in_encounter:
        call = None
    folded, opened = pictures.fold(me, stage.hand, call)
    call = call and call._replace(offers=())
    return stage._replace(call=call, hand=folded, panels=stage.panels + opened)


def stage_for(game: Game, me: Character, help_for: calls.HelpFor, *, playing: bool) -> Stage:
    table, waiting = game.table, rolls_for(game, me)
    dealt, opened = (
        hand.deal(game, me, help_for) if playing and table.is_turn_of(me) else (None, [])
    )
    stage = Stage(
        waiting[0].key if waiting else "",
        _prompt(table, me, waiting[0]) if waiting else None,
        calls.call(game, me, help_for) if playing else None,
        hand.marks(table, me) if playing else (),
        dealt,
        opened,
        dealt.cards if dealt else (),
    )
    return _in_pictures(game, me, stage) if players.is_in_pictures(table, me) else stage
