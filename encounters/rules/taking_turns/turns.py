"""The order of play, rounds and story mode (3.2, 3.3)."""

from collections.abc import Mapping

from encounters.rules.events import Audience, Event, Kind
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from encounters.rules.rolling import dice, questions
from encounters.rules.story import spotlight
from encounters.rules.table import Character, Table, new_key
from encounters.rules.troubles import conditions
from encounters.rules.who.eligibility import refresh, sleep

Faces = Mapping[str, int]  # the d20 that each character rolled for the order


def up_next(table: Table, *, seen_only: bool = False) -> list[Character]:
    """Those who may have the next turn, in order. Once all have gone, that is everyone.

    `seen_only` answers as if hidden creatures were not there.
    """
    able = [w for w in table.characters if w.takes_turns and not (seen_only and w.hidden)]
    return [one for one in able if one.key not in table.gone] or able


def begin_next_turn(table: Table, to: Character | None = None) -> None:
    who = to or up_next(table)[0]
    if who.key in table.gone:
        table.round += 1
        table.gone = []
        table.tell(Kind.ROUND, amount=table.round)
    table.gone.append(who.key)
    table.current, table.turn = who.key, new_key()
    spotlight.moment(table, who)
    questions.lapse_with_the_turn(table)

    if who.hidden:
        # Children see that the turn has moved on, and no more.
        table.events.append(Event(Kind.TURN, Audience.GIST, who.mention))
    else:
        table.tell(Kind.SNORES if sleep(table, who) else Kind.TURN, who)


def next_turn(table: Table, *, to: Character | None = None) -> None:
    if to and not (table.in_encounter and any(one is to for one in up_next(table))):
        raise Refusal(Why(Reason.HAS_HAD_TURN, to.name))
    table.clear_the_words()
    if table.in_encounter:
        conditions.end_turn(table, table.get(table.current))
        begin_next_turn(table, to)
        return
    table.turn, table.won = new_key(), False
    questions.lapse_with_the_turn(table)
    table.tell(Kind.MOMENT)
    for who in table.present:
        conditions.end_turn(table, who)


def require_turn(table: Table, turn: str) -> None:
    """Refuse a tap that was meant for an earlier turn."""
    if turn != table.turn:
        raise Refusal(Reason.MOVED_ON)


def order_total(who: Character) -> int:
    return who.order_roll + who.swift


def _arrange(table: Table, order: list[Character], faces: Faces) -> None:
    """With `faces`, the highest d20 plus Swift goes first, and ties keep `order`."""
    if sorted(one.key for one in order) != sorted(one.key for one in table.present):
        raise Refusal(Reason.ORDER_INCOMPLETE)
    for one in order:
        one.order_roll = faces.get(one.key, 0)
    places = iter(sorted(order, key=lambda one: -order_total(one)) if faces else order)
    # Those who are away keep their places for next time.
    table.characters = [one if one.away else next(places) for one in table.characters]


def _tell_order(table: Table) -> None:
    # A secret, because moving only a hidden creature is a change that children cannot see.
    others = tuple(one.mention for one in table.present)
    totals = tuple(order_total(one) for one in table.present if one.order_roll)
    table.tell(Kind.ORDERED, audience=Audience.NARRATOR, others=others, totals=totals)


def why_not_start(table: Table) -> Why | None:
    if table.in_encounter:
        return Why(Reason.ENCOUNTER_UNDER_WAY)
    return None if table.heroes else Why(Reason.NO_HERO)


def start(table: Table, order: list[Character], faces: Faces | None = None) -> None:
    refuse_if(why_not_start(table))
    _arrange(table, order, faces or {})
    for who in order:
        refresh(who)
    table.round, table.gone, table.won, table.at_home = 1, [], False, False
    table.tell(Kind.STARTED, others=table.in_view)
    if faces:
        _tell_order(table)
    begin_next_turn(table)


def reorder(table: Table, order: list[Character], faces: Faces | None = None) -> None:
    if not table.in_encounter:
        raise Refusal(Reason.NO_ORDER)
    _arrange(table, order, faces or {})
    _tell_order(table)


def roll_for_order(order: list[Character], typed: Faces, roller: dice.Roller) -> Faces:
    """`roller` throws for anyone with no face."""
    return {one.key: typed.get(one.key) or roller(20) for one in order}
