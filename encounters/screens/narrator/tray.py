"""The narrator's tray: what waits for an answer, then suggestions. None of it holds up play."""

from collections.abc import Iterator

from encounters.play.store import Game
from encounters.rules import able, scenes, specks
from encounters.rules.rolls import answerable
from encounters.rules.table import Question, Table
from encounters.screens import offers, prompts
from encounters.screens.parts import Named, Part, panel, part, query

from . import card_panels


def damage_after_hit(by: str, who: str) -> str:
    """What the Damage panel is filled with."""
    return query(who=who, by=by)


def rolls(table: Table) -> tuple[list[Part], list[Part]]:
    """The oldest roll for the tray, and a panel for each so that any can be answered first."""
    waiting = answerable(table)
    if not waiting:
        return [], []
    asked = {roll.key: roll.key for roll in waiting if roll.kind == "check"}
    pads = [(roll.key, prompts.waiting(table, roll)) for roll in waiting]
    panels = [
        panel(f"roll-{key}", "narrator/roll_panel", prompt=pad, withdraw=asked.get(key))
        for key, pad in pads
    ]
    key, first = pads[0]
    tray = [part(f"roll-{key}", "narrator/roll", prompt=first, withdraw=asked.get(key))]
    if others := tuple(pads[1:]):
        withdraw_all = query(do="withdraw", roll=list(asked)) if len(asked) > 1 else ""
        tray.append(
            part("also-waiting", "narrator/also_waiting", others=others, withdraw_all=withdraw_all)
        )
    return tray, panels


def _question(table: Table, question: Question) -> Iterator[Part]:
    name, who, by = f"question-{question.key}", table.get(question.who), table.find(question.by)
    facts = {"question": question.key, "who": Named(who.key, who.name)}
    if question.kind == "damage" and by:
        fill = damage_after_hit(by.key, who.key)
        yield part(name, "narrator/nudges/hit", by=by.name, fill=fill, **facts)
    elif question.kind == "fire":
        rule = table.rule(who.condition(question.condition).kind)
        yield part(name, "narrator/nudges/fire", rule=rule, **facts)
    elif question.kind == "hope" and by and not specks.why_not_give_hope(by):
        yield part(name, "narrator/nudges/hope", helper=Named(by.key, by.name), **facts)


def _turn(table: Table) -> Part:
    up = table.get(table.current)
    moves = [card_panels.mark(up, "hidden")] if up.hidden and not up.out else []
    moves += offers.escape(table, up) + offers.courage(table, up)
    if offers.targets(table, up):
        moves.append(card_panels.attack(up))
    if not able.why_not_turn(table, up):
        moves += card_panels.trick(table, up)
    facts = {"name": up.name, "sleep": able.sleep(table, up), "offers": tuple(moves)}
    return part("nudge-turn", "narrator/nudges/turn", **facts)


def nudges(game: Game) -> Iterator[Part]:
    """Most pressing first."""
    table = game.table
    for seat in game.seats:
        if hero := table.find(seat.wants):
            asked = {"seat": seat.id, "hero": Named(hero.key, hero.name)}
            yield part(f"nudge-seat-{seat.id[:8]}", "narrator/nudges/seat", **asked)
    for question in table.questions:
        yield from _question(table, question)
    if specks.all_overwhelmed(table):
        yield part("nudge-overwhelmed", "narrator/nudges/overwhelmed")
    if scenes.all_creatures_out(table):
        lurking = any(one.hidden and not one.out for one in table.creatures)
        yield part("nudge-hooray", "narrator/nudges/hooray", lurking=lurking)
    if table.in_encounter:
        yield _turn(table)
    else:
        foes = any(not one.companion for one in table.creatures)
        yield part("nudge-story", "narrator/nudges/story", heroes=bool(table.heroes), foes=foes)
