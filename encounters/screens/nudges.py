"""Suggestions in the narrator's tray, most pressing first. None of them holds up play."""

from collections.abc import Iterator
from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules import able, scenes, specks
from encounters.rules.state import Combatant, Table
from encounters.storybook import chapters

from . import offers
from .parts import Offer, query


class Nudge(NamedTuple):
    id: str
    icon: str
    words: str
    offers: tuple[Offer, ...] = ()


def damage_after_hit(by: str, who: str) -> Offer:
    return Offer("How much?", "damage", panel="damage", fill=query(who=who, by=by))


def reveal(who: Combatant) -> Offer:
    return Offer("Reveal", "eye", query(do="mark", who=who.key, mark="hidden"))


def _devices(game: Game) -> Iterator[Nudge]:
    for seat in game.seats:
        if hero := game.table.find(seat.wants):
            tap = query(do="answer_seat", seat=seat.id, who=hero.key)
            answers = (Offer("Allow", "check", f"{tap}&allow=1"), Offer("No", "close", tap))
            yield Nudge(
                f"seat-{seat.id[:8]}", "tablet", f"Another device asks for {hero.name}.", answers
            )


def _loose_ends(game: Game) -> Iterator[Nudge]:
    """Things that this turn has raised and that nobody has followed up."""
    later: set[tuple[str, str]] = set()
    for event in chapters.this_turn(game):
        who = game.table.find(event.who)
        if who is None or able.why_not_in_play(who) or (event.kind, who.key) in later:
            continue
        name = f"{event.kind}-{who.key}"
        if event.kind == "hit" and ("damage", who.key) not in later:
            yield Nudge(name, "attack", event.text, (damage_after_hit(event.by, who.key),))
        elif event.kind == "singed" and who.has("stuck"):
            burn = Offer("Yes, free", "fire", query(do="end", who=who.key, condition="stuck"))
            yield Nudge(name, "stuck", f"Does the fire burn {who.name} free?", (burn,))
        elif event.kind in ("aid", "courage") and ("rescued", who.key) in later:
            hero = game.table.find(event.by or event.who)
            if (
                hero
                and ("hope_given", hero.key) not in later
                and not specks.why_not_give_hope(hero)
            ):
                give = Offer(f"Yes, to {hero.name}", "hope", query(do="give_hope", who=hero.key))
                yield Nudge(name, "sun", f"{who.name} is back! Give a Hope Token?", (give,))
            later.remove(("rescued", who.key))
        later.add((event.kind, who.key))


def _turn(table: Table) -> Nudge:
    up = table.get(table.current)
    moves = [reveal(up)] if up.hidden and not up.out else []
    moves += offers.own_rolls(table, up)
    if offers.targets(table, up):
        moves.append(offers.attack(up))
    if up.trick_condition and not able.why_not_turn(table, up):
        moves.append(offers.trick(up))
    if up.has("sleepy"):
        return Nudge("turn", "sleepy", f"{up.name} snores through this turn.", tuple(moves))
    return Nudge("turn", "flag", f"{up.name} is up.", tuple(moves))


def _story_mode(game: Game) -> Nudge:
    table = game.table
    if not table.heroes:
        return Nudge("story", "add-hero", "Add a hero under Menu, Heroes and settings.")
    if any(not one.companion for one in table.creatures):
        second = Offer("Order", "order", panel="order")
    else:
        second = Offer("Add creatures", "paw", panel="creatures")
    start = Offer("Start encounter", "flag", query(do="start"))
    return Nudge("story", "book", "Ready for some action?", (second, start))


def nudges(game: Game) -> Iterator[Nudge]:
    table = game.table
    yield from _devices(game)
    yield from _loose_ends(game)
    if specks.all_overwhelmed(table):
        words = "Everyone is Overwhelmed, and the story goes on: try courage, Hope or a rest."
        yield Nudge("overwhelmed", "courage", words)
    if scenes.all_creatures_out(table):
        ending = Offer("End scene or Rest", "camp", panel="rest")
        lurking = any(one.hidden and not one.out for one in table.creatures)
        words = "Hooray! One is still hidden." if lurking else "Hooray, they did it!"
        yield Nudge("hooray", "party", words, (ending,))
    yield _turn(table) if table.in_encounter else _story_mode(game)
