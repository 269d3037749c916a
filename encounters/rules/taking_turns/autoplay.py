"""Play its turn: a creature's whole turn, with the app's dice. Heroes still roll their own."""

from encounters.rules.events import Kind
from encounters.rules.powers import using
from encounters.rules.refusals import Reason, Why, refuse_if
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Roller, Throw
from encounters.rules.table import Character, Holding, Roll, Table
from encounters.rules.who.eligibility import same_side, sleep, why_not_spend

from . import actions, players, turns


def why_not_play(table: Table) -> Why | None:
    up = table.find(table.current)
    return Why(Reason.FOR_CREATURES) if up is None or up.is_hero else None


def _fair_game(table: Table, among: list[Character], roller: Roller) -> list[Character]:
    """Whoever has gone longest without its attention is first, and the dice settle a tie."""
    able = [one for one in among if not (one.tagging or one.out or table.waiting(one, "surge"))]
    places = {key: place for place, key in enumerate(table.aimed_at)}
    return sorted(able, key=lambda one: (places.get(one.key, -1), roller(20)))


def _opponents(table: Table, who: Character) -> list[Character]:
    """Bystanders are left alone."""
    seen = [one for one in table.present if one.takes_turns and not one.hidden]
    return [one for one in seen if not same_side(who, one)]


def _targets(table: Table, who: Character, held: Holding, roller: Roller) -> list[Character]:
    """Those on whom the power would do something. A speck is only ever the narrator's to leave."""
    power = held.power
    if power.speck == "leave" or using.why_not_use(table, who, held):
        return []
    if players.hurts(power) or players.hinders(table, power) or power.resist:
        among = _opponents(table, who)
    else:
        among = [one for one in table.present if same_side(who, one) and not one.hidden]
    if power.change == "healing":
        among = [one for one in among if one.hp < one.max_hp]
    elif not power.change:
        among = [one for one in among if power.condition and power.condition not in one.kinds]
    fair = [w for w in _fair_game(table, among, roller) if not using.why_not_aim(who, power, w)]
    return fair if using.reaches_several(power) else fair[:1]


def _choose(table: Table, who: Character, roller: Roller) -> tuple[Holding | None, list[Character]]:
    """Round by round it goes through the powers on its sheet, and then a plain attack."""
    ways: list[Holding | None] = [*who.holdings, None]
    first = (table.round - 1) % len(ways)
    for held in ways[first:] + ways[:first]:
        if held:
            targets = _targets(table, who, held, roller)
        else:
            fair = _fair_game(table, _opponents(table, who), roller)
            targets = [one for one in fair if not actions.why_not_attack(table, who, one)][:1]
        if targets:
            return held, targets
    return None, []


def _roll_its_own(table: Table, who: Character, throw: Throw) -> None:
    while waiting := [roll for roll in table.waiting(who) if not _is_held_up(table, roll)]:
        rolls.answer(table, waiting[0], throw)


def _is_held_up(table: Table, roll: Roll) -> bool:
    """By a hero's d6 for new HP (5.5)."""
    targets = roll.effect.targets if roll.effect else ()
    return any(table.waiting(table.get(key), "surge") for key in targets)


def _act(table: Table, who: Character, throw: Throw, roller: Roller) -> None:
    if not actions.why_not_escape(table, who) and (held := actions.bonds(table, who)):
        actions.escape(table, who, max(held[1].stats, key=who.stat), throw)
    power, targets = (None, []) if who.hidden else _choose(table, who, roller)
    if power and targets:
        using.use(table, who, power.key, targets, throw)
    elif targets:
        actions.attack(table, who, targets[0], None, throw)
    elif not (who.out or sleep(table, who) or why_not_spend(table, who, "action")):
        table.tell(Kind.DITHERS, who)
    if len(targets) == 1:
        others = [key for key in table.aimed_at if key != targets[0].key and table.find(key)]
        table.aimed_at = [*others, targets[0].key]


def play_its_turn(table: Table, roller: Roller) -> None:
    refuse_if(why_not_play(table))
    who, throw = table.get(table.current), Throw(roller=roller)
    table.tell(Kind.PLAYED, who, term="asleep" if sleep(table, who) else "")
    _roll_its_own(table, who, throw)
    _act(table, who, throw, roller)
    _roll_its_own(table, who, throw)
    turns.next_turn(table)
    _roll_its_own(table, who, throw)
