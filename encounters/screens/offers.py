"""The moves that are possible now. Each is offered by the same check that would refuse it."""

from functools import lru_cache

from encounters.play.store import Game
from encounters.rules import able, actions, book, friends
from encounters.rules.state import Combatant, Table

from .parts import Offer, query


@lru_cache(maxsize=4)
def _needs(game: Game) -> dict[str, list[str]]:
    table = game.table
    return {
        one.key: [aid for aid in friends.AIDS if not friends.why_not_needed(table, aid, one)]
        for one in table.present
    }


def aids(game: Game, who: Combatant, target: Combatant) -> list[str]:
    if able.why_not_turn(game.table, who):
        return []
    return [
        a for a in _needs(game)[target.key] if not friends.why_not_aid(game.table, a, who, target)
    ]


def aid(name: str, who: Combatant, target: Combatant, *, by: str = "") -> Offer:
    tap = query(do=name, who=who.key, target=target.key, by=by)
    return Offer(friends.AIDS[name].label, name, tap, note=target.name)


def encouragements(who: Combatant, target: Combatant) -> tuple[Offer, ...]:
    return tuple(
        Offer(way.label, how, query(do="encourage", who=who.key, target=target.key, how=how))
        for how, way in friends.ENCOURAGEMENTS.items()
    )


def targets(table: Table, who: Combatant) -> list[Combatant]:
    if able.why_not_spend(table, who, "action"):
        return []
    return [one for one in table.combatants if not actions.why_not_attack(table, who, one)]


def own_rolls(table: Table, who: Combatant) -> list[Offer]:
    """Escape and courage, which open a panel of the same name."""
    offers = []
    if not actions.why_not_escape(table, who):
        offers.append(Offer("Wriggle free", "escape", panel=f"escape-{who.key}"))
    if not actions.why_not_courage(table, who):
        offers.append(Offer("Find courage", "courage", panel=f"courage-{who.key}"))
    return offers


def attack(who: Combatant) -> Offer:
    return Offer("Attack", "attack", panel=f"attack-{who.key}")


def trick(who: Combatant) -> Offer:
    return Offer(who.trick or "Trick", who.trick_condition, panel=f"trick-{who.key}")


def describe(who: Combatant, condition: str) -> Offer:
    fill = query(who=who.key, condition=condition)
    return Offer("What does it look like?", "describe", panel="describe", fill=fill)


def something_else(table: Table, who: Combatant, part: str) -> list[Offer]:
    if able.why_not_spend(table, who, part):
        return []
    tap = query(do="something_else", who=who.key, part=part)
    return [Offer("Something else", "other", tap, note=book.PARTS[part])]


def same_side(one: Combatant, other: Combatant) -> bool:
    """Screens offer help between these first (4.8)."""
    return (one.is_hero or one.companion) == (other.is_hero or other.companion)
