"""The order of play, rounds and story mode (3.2, 3.3)."""

from collections.abc import Mapping

from . import conditions, dice
from .able import refresh, why_not_in_play
from .state import Combatant, Refusal, Table, new_key, refuse_if


def up_next(table: Table, *, seen_only: bool = False) -> list[Combatant]:
    """Those who may have the next turn, in order. Once all have gone, that is everyone.

    `seen_only` answers as if hidden creatures were not there.
    """
    able = [w for w in table.combatants if not (why_not_in_play(w) or (seen_only and w.hidden))]
    return [one for one in able if one.key not in table.gone] or able


def begin_next_turn(table: Table, to: Combatant | None = None) -> None:
    who = to or up_next(table)[0]
    if who.key in table.gone:
        table.round += 1
        table.gone = []
        table.tell("round", "Round {round} begins.", round=table.round)
    table.gone.append(who.key)
    table.current, table.turn = who.key, new_key()
    dozing = who.has("sleepy")
    table.tell("turn", "{who} snores through this turn." if dozing else "It is {who}'s turn.", who)


def next_turn(table: Table, *, to: Combatant | None = None) -> None:
    if to and not (table.in_encounter and any(one is to for one in up_next(table))):
        raise Refusal(f"The next turn can't go to {to.name}: choose someone who is still to go.")
    if table.in_encounter:
        conditions.end_turn(table, table.get(table.current))
        begin_next_turn(table, to)
        return
    table.turn = new_key()
    table.tell("moment", "A moment passes.")
    for who in table.present:
        conditions.end_turn(table, who)


def require_turn(table: Table, turn: str) -> None:
    """Refuse a tap that was meant for an earlier turn."""
    if turn != table.turn:
        raise Refusal("The story has just moved on, so that tap was left out.")


def _arrange(table: Table, order: list[Combatant]) -> None:
    if sorted(one.key for one in order) != sorted(one.key for one in table.present):
        raise Refusal("Someone has joined or left. The order needs everyone who is here, once.")
    # Those who are away keep their places for next time.
    places = iter(order)
    table.combatants = [one if one.away else next(places) for one in table.combatants]


def why_not_start(table: Table) -> str | None:
    if table.in_encounter:
        return "An encounter is already under way."
    return None if table.heroes else "An encounter needs a hero."


def start(table: Table, order: list[Combatant]) -> None:
    refuse_if(why_not_start(table))
    _arrange(table, order)
    for who in order:
        refresh(who)
    table.round, table.gone = 1, []
    table.tell("start", "An encounter begins!")
    begin_next_turn(table)


def reorder(table: Table, order: list[Combatant]) -> None:
    if not table.in_encounter:
        raise Refusal("In story mode it is everyone's turn, so there is no order to change.")
    _arrange(table, order)
    # Not public: moving only a hidden creature would be a change that children cannot see.
    table.tell("order", "New order: {names}.", public="", names=", ".join(w.name for w in order))


def rolled_order(
    order: list[Combatant], faces: Mapping[str, int], roller: dice.Roller
) -> list[Combatant]:
    """Highest d20 plus Swift first. `roller` throws for anyone with no face; ties keep `order`."""
    totals = {one.key: (faces.get(one.key) or roller(20)) + one.swift for one in order}
    return sorted(order, key=lambda one: -totals[one.key])
