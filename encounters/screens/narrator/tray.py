"""The narrator's tray: whose turn it is, and a line for all that waits. None holds up play."""

from collections.abc import Iterator
from typing import NamedTuple

from encounters.art.portraits import Portrait, face
from encounters.play.store import Game
from encounters.rules.events import Kind
from encounters.rules.kindness import winning
from encounters.rules.powers.definition import HIT
from encounters.rules.rolling import rolls
from encounters.rules.story import challenges
from encounters.rules.table import Character, Question, Roll, Table
from encounters.rules.taking_turns import players
from encounters.rules.troubles import specks
from encounters.rules.who import eligibility
from encounters.screens import offers, prompts
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Named, Part, names, panel, part, query
from encounters.screens.plays import Play

from . import card_panels, script

MOST_TARGETS = 5  # that a creature's line offers by name
MOST_MOVES = 7  # that fit that line on a phone; the rest are under More
ROOM_FOR_LINES = {"phone": 2, "tall-phone": 4}  # where one of them is an open pad


class Extras(NamedTuple):
    """What only the narrator can do with a waiting roll."""

    withdraw: str = ""
    is_owed: bool = False
    hurts: bool = False  # so it has the fire switch
    hurts_a_hero: bool = False  # and the speck switch
    corrupted: bool = False
    by_hand: str = ""  # what the Damage panel is filled with


def _extras(table: Table, roll: Roll) -> Extras:
    extras = Extras(roll.key if rolls.can_withdraw(roll) else "", roll.kind == "amount")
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


def _rolls(game: Game, other_lines: int) -> tuple[list[Part], list[Part]]:
    """On a laptop the first pad is open. On a phone it is the first that no tablet is asked for."""
    table, lines, panels = game.table, [], []
    waiting = rolls.answerable(table)
    unasked = [roll for roll in waiting if not _is_on_a_tablet(game, roll)]
    fits = [size for size, most in ROOM_FOR_LINES.items() if len(waiting) + other_lines <= most]
    for roll in waiting:
        name, prompt = f"roll-{roll.key}", prompts.waiting(table, roll, secrets=True)
        facts = {"prompt": prompt, "extras": _extras(table, roll)}
        open_on = ["laptop"] * (roll is waiting[0]) + fits * (roll in unasked[:1])
        lines.append(part(name, "narrator/roll", open_on=tuple(open_on), **facts))
        panels.append(panel(name, "narrator/roll_panel", **facts))
    if len(asked := [roll.key for roll in waiting if roll.kind == "check"]) > 1:
        tap = query(do="withdraw", roll=asked)
        lines.append(part("withdraw-all", "narrator/nudges/withdraw_all", tap=tap))
    return lines, panels


def _question(table: Table, question: Question) -> Iterator[Part]:
    name, who, by = f"question-{question.key}", table.get(question.who), table.find(question.by)
    facts = {"question": question.key, "who": Named(who.key, who.name)}
    if question.kind == "idea":
        yield part(name, "narrator/nudges/idea", **facts)
    elif question.kind == "fire":
        rule = table.rule_of(who.condition(question.condition))
        yield part(name, "narrator/nudges/fire", rule=rule, **facts)
    elif question.kind == "hope" and by and not specks.why_not_give_hope(by):
        yield part(name, "narrator/nudges/hope", helper=Named(by.key, by.name), **facts)


def _yes_and(table: Table, idea: Question) -> Part:
    who = table.get(idea.who)
    return panel(
        f"idea-{idea.key}",
        "narrator/idea",
        question=idea.key,
        who=Named(who.key, who.name),
        stats=prompts.stat_choices(who),
        targets=names(one for one in table.present if not one.out),
        rules=table.rulebook.applicable,
        has_track=challenges.is_under_way(table),
    )


def _seats(game: Game) -> Iterator[Part]:
    for seat in game.seats:
        for key in seat.wants:
            newcomer, hero = seat.made(key), game.table.find(key)
            if who := newcomer or hero:
                yield part(
                    f"nudge-seat-{seat.id[:8]}-{key}",
                    "narrator/nudges/seat",
                    seat=seat.id,
                    hero=Named(key, who.name),
                    face=newcomer and Portrait(newcomer.picture, "natural"),
                    until_now=hero.name if hero else "",
                )


def _aimed_attacks(table: Table, play: Play) -> list[Offer]:
    """A creature's turn starts with its target."""
    usual = play.aim.usual if play.aim else ()
    if not 0 < len(usual) <= MOST_TARGETS:
        return [play.offer]
    return [
        play.offer._replace(fill=query(target=key), whom=name, face=face(table.get(key)))
        for key, name, _ in usual
    ]


def _turn(game: Game, up: Character) -> Part:
    table = game.table
    moves = [card_panels.mark(up, "hidden")] if up.hidden and not up.out else []
    moves += offers.escape(table, up) + offers.courage(table, up)
    possible = card_panels.possible_plays(game, up)
    for play in possible:
        if play.offer.does is not Does.USE:
            moves += [play.offer] if up.is_hero else _aimed_attacks(table, play)
    moves += [play.offer for play in possible if play.offer.does is Does.USE]
    if up.is_hero:
        moves = moves[: MOST_MOVES - 1] + offers.ideas_for(table, up)[:1]
    facts = {"name": up.name, "manner": up.manner, "sleep": eligibility.sleep(table, up)}
    has_script = bool(game.scene(table.scene))
    fitting = tuple(moves[: MOST_MOVES - has_script])
    return part(
        "nudge-turn", "narrator/nudges/turn", offers=fitting, has_script=has_script, **facts
    )


def _now(game: Game) -> Iterator[Part]:
    table, has_won = game.table, winning.has_won(game.table)
    scene, following = game.scene(table.scene), script.up_next(game)
    lurking = any(one.hidden and not (one.out or one.friend) for one in table.creatures)
    if has_won:
        yield part(
            "nudge-hooray", "narrator/nudges/hooray", lurking=lurking, has_script=bool(scene)
        )
    if table.in_encounter and (lurking or not has_won):
        yield _turn(game, table.get(table.current))
    elif not has_won and table.heroes and (scene or following):
        name = scene.name if scene else ""
        yield part("nudge-script", "narrator/nudges/script", scene=name, next=following)
    elif not has_won:
        foes = any(not one.friend for one in table.creatures)
        yield part("nudge-story", "narrator/nudges/story", heroes=bool(table.heroes), foes=foes)


def tray(game: Game) -> tuple[list[Part], list[Part]]:
    """Its lines, and the panels that they open. What changes least comes first."""
    table = game.table
    asking = [line for question in table.questions for line in _question(table, question)]
    asking += _seats(game)
    asking += script.lines(game)
    if specks.all_overwhelmed(table):
        asking.append(part("nudge-overwhelmed", "narrator/nudges/overwhelmed"))
    waiting, panels = _rolls(game, len(asking))
    panels += [_yes_and(table, one) for one in table.questions if one.kind == "idea"]
    return [*_now(game), *waiting, *asking], panels


def _began_a_scene(game: Game) -> bool:
    if not game.log or game.log[0].number != game.version:  # this tap told no story
        return False
    return any(event.kind is Kind.SCENE for event in game.log[0].events)


def what_follows(before: Table, game: Game) -> str:
    """The panel that a narrator's own move leads straight to: a hit's damage, an idea, a script."""
    if _began_a_scene(game):
        return "script"
    after = game.table
    known = {one.key for things in (before.rolls, before.questions) for one in things}
    owed = [f"roll-{r.key}" for r in after.rolls if r.kind == "amount" and r.key not in known]
    ideas = [f"idea-{q.key}" for q in after.questions if q.kind == "idea" and q.key not in known]
    return next(iter(owed + ideas), "")
