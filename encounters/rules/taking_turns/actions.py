"""What someone does for themselves on their own turn (2.6, 4.2, 5.7)."""

from encounters.rules import book
from encounters.rules.book import Stat
from encounters.rules.events import Kind
from encounters.rules.powers import pending
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from encounters.rules.rolling import dice
from encounters.rules.rolling.dice import Cast, Challenge, Outcome, Throw
from encounters.rules.rulebook import Escape
from encounters.rules.table import Character, Condition, Table
from encounters.rules.troubles import conditions, specks
from encounters.rules.who.eligibility import spend, why_not_in_play, why_not_spend, why_not_turn


def why_not_attack(table: Table, who: Character, target: Character) -> Why | None:
    if why := why_not_spend(table, who, "action") or why_not_in_play(target):
        return why
    if target is who:
        return Why(Reason.ATTACKS_SELF)
    if who.charm_by(target):
        return Why(Reason.ATTACKS_CHARMER, who.name, target.name)
    return pending.why_too_much_waits(table, who, "amount")


def attack_challenge(table: Table, who: Character, target: Character, stat: Stat) -> Challenge:
    edges = [rule.attacked for rule in table.rules_on(target)]
    return dice.challenge(table, who, "attack", stat, target.dodge, edges=edges)


def strike(table: Table, who: Character, target: Character, cast: Cast) -> None:
    """What any attack roll does, a power's too."""
    dice.record(table, who, cast, secret=target.hidden)
    table.tell(Kind.HIT if cast.outcome.success else Kind.MISS, target, who)
    conditions.break_charm(table, target, who, Kind.CHARMER_ATTACKED)


def attack(
    table: Table, who: Character, target: Character, stat: Stat | None, throw: Throw
) -> Outcome:
    refuse_if(why_not_attack(table, who, target))
    cast = dice.judge(
        table, who, attack_challenge(table, who, target, stat or who.best_stat), throw
    )
    spend(who, "action")
    strike(table, who, target, cast)
    if cast.outcome.success:
        pending.owe_hit(table, who, target)
    return cast.outcome


def bonds(table: Table, who: Character) -> tuple[Condition, Escape] | None:
    """The condition that someone would try to escape from, and how."""
    for condition in who.conditions:
        if way := table.rule_of(condition).escape:
            return condition, way
    return None


def why_not_escape(table: Table, who: Character) -> Why | None:
    held = bonds(table, who)
    if held is None:
        return Why(Reason.NOTHING_TO_ESCAPE, who.name)
    if why := why_not_turn(table, who):
        return why
    return Why(Reason.ESCAPE_NEXT_TURN, who.name) if held[0].fresh or who.tried_escape else None


def escape_challenge(table: Table, who: Character, way: Escape, stat: Stat) -> Challenge:
    return dice.challenge(table, who, "escape", stat, way.dc)


def escape(table: Table, who: Character, stat: Stat, throw: Throw) -> Outcome:
    refuse_if(why_not_escape(table, who))
    held = bonds(table, who)
    assert held
    condition, way = held
    if stat not in way.stats:
        raise Refusal(Why(Reason.ESCAPE_STAT, terms=way.stats))
    outcome = dice.resolve(table, who, escape_challenge(table, who, way, stat), throw)
    who.tried_escape = True
    if outcome.success:
        conditions.end_with(table, who, condition, Kind.BROKE_FREE)
    return outcome


def why_not_courage(table: Table, who: Character) -> Why | None:
    if not who.overwhelmed:
        return Why(Reason.NOT_HELD, who.name, condition=table.rule(book.OVERWHELMED))
    if why := why_not_turn(table, who):
        return why
    return Why(Reason.COURAGE_NEXT_TURN, who.name) if who.spent_action else None


def courage_challenge(table: Table, who: Character) -> Challenge:
    return dice.challenge(table, who, "courage", "warm", table.rulebook.house.speck_dc)


def courage(table: Table, who: Character, throw: Throw) -> Outcome:
    refuse_if(why_not_courage(table, who))
    outcome = dice.resolve(table, who, courage_challenge(table, who), throw)
    who.spent_action = who.spent_quick = True
    if outcome.success:
        table.tell(Kind.COURAGE, who)
        specks.lift(table, who, thanks_to=who)
    return outcome
