"""The rolls that wait, as the narrator is asked for them."""

from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules.powers.definition import HIT
from encounters.rules.rolling import rolls as rolling
from encounters.rules.story import cues, spotlight
from encounters.rules.table import Roll, Table
from encounters.rules.taking_turns import players
from encounters.screens import prompts
from encounters.screens.parts import Named, Part, panel, part, query

ROOM_FOR_LINES = {"phone": 2, "tall-phone": 4}  # where one of them is an open pad


class Waiting(NamedTuple):
    lines: list[Part]
    panels: list[Part]
    is_open: bool  # on a phone too


class Extras(NamedTuple):
    """What only the narrator can do with a waiting roll."""

    withdraw: str = ""
    is_owed: bool = False
    hurts: bool = False  # so it has the fire switch
    hurts_a_hero: bool = False  # and the speck switch
    corrupted: bool = False
    by_hand: str = ""  # what the Damage panel is filled with


def _extras(table: Table, roll: Roll) -> Extras:
    extras = Extras(roll.key if rolling.can_withdraw(roll) else "", roll.kind == "amount")
    if not (extras.is_owed and roll.effect and roll.effect.power.change == "damage"):
        return extras
    targets = roll.effect.targets
    return extras._replace(
        hurts=True,
        hurts_a_hero=any(table.get(key).is_hero for key in targets),
        corrupted=table.get(roll.who).corrupted,
        by_hand=query(who=targets[0], by=roll.who) if roll.effect.power.id == HIT.id else "",
    )


def _is_on_a_tablet(game: Game, roll: Roll) -> bool:
    roller = game.table.find(players.roller(game.table, roll))
    seat = roller and game.seat_of(roller.player or roller.key)
    return bool(seat and seat.here)


def _instead(game: Game, roll: Roll) -> tuple[Named, ...]:
    """The spotlight only suggests, so a script's roll can go to another hero. Each key is a tap."""
    table, scene = game.table, game.under_way[1] if game.under_way else None
    asked = [
        cue for cue in (scene.cues if scene else ()) if table.cued[-1:] == [cue.key + roll.who]
    ]
    return tuple(
        Named(query(do="cue", cue=cue.key, who=hero.key, instead=roll.key), hero.name)
        for cue in asked
        for hero in spotlight.queue(table)
        if roll.stakes and hero.key != roll.who and not cues.why_not_try(table, cue, hero)
    )


def rolls(game: Game, *, other_lines: int, in_script: bool) -> Waiting:
    """On a laptop the first pad is open. On a phone it is the first that no tablet is asked for."""
    table, lines, panels = game.table, [], []
    waiting = rolling.answerable(table)
    first = [] if game.paused else waiting[:1]
    unasked = [roll for roll in waiting if first and not _is_on_a_tablet(game, roll)][:1]
    count = 0 if in_script else len(waiting) + other_lines
    fits = [size for size, most in ROOM_FOR_LINES.items() if count <= most]
    for roll in waiting:
        name, prompt = f"roll-{roll.key}", prompts.waiting(table, roll, secrets=True)
        facts = {"prompt": prompt, "extras": _extras(table, roll)}
        open_on = ["laptop"] * (roll in first) + fits * (roll in unasked)
        instead = _instead(game, roll) if in_script else ()
        lines.append(part(name, "narrator/roll", open_on=tuple(open_on), instead=instead, **facts))
        panels.append(panel(name, "narrator/roll_panel", **facts))
    if len(asked := [roll.key for roll in waiting if roll.kind == "check"]) > 1:
        tap = query(do="withdraw", roll=asked)
        lines.append(part("withdraw-all", "narrator/nudges/withdraw_all", tap=tap))
    return Waiting(lines, panels, bool(unasked))
