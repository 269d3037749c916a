"""The panels of a child's screen."""

from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules import book
from encounters.rules.state import Combatant

from . import calls, cards, offers, prompts
from .cards import Card, Portrait
from .parts import Offer, Part


class Choices(NamedTuple):
    title: str
    words: str
    offers: tuple[tuple[Offer, Portrait | None], ...]  # with a face for whom it is aimed at


def for_turn(game: Game, me: Combatant, help_for: dict[str, list[Offer]]) -> list[Part]:
    table, seen, panels = game.table, cards.public_cards(game), []
    foes = [t for t in offers.targets(table, me) if not t.hidden and not offers.same_side(me, t)]
    attacks = [
        Offer("Attack", "attack", panel=f"attack-{me.key}-{f.key}", note=f.name) for f in foes
    ]
    for offer, foe in zip(attacks, foes, strict=True):
        panels.append(Part(f"panel-{offer.panel}", "hero/roll_panel", prompts.attack(me, foe)))
    for offer in offers.own_rolls(table, me):
        prompt = prompts.own_roll(table, me, offer.icon)
        panels.append(Part(f"panel-{offer.panel}", "hero/roll_panel", prompt))

    aimed = [(offer, cards.plain(seen[foe.key])) for offer, foe in zip(attacks, foes, strict=True)]
    helps = [(offer, cards.plain(seen[key])) for key, found in help_for.items() for offer in found]
    for key, found in help_for.items():
        for offer in found:
            if offer.panel:
                hows = tuple([(how, None) for how in offers.encouragements(me, table.get(key))])
                choices = Choices(f"Encourage {offer.note}", "How will you help?", hows)
                panels.append(Part(f"panel-{offer.panel}", "hero/choices", choices))
    helps.sort(key=lambda one: one[0].icon == "help")
    for part, choices_for in (
        ("action", aimed + [one for one in helps if one[0].icon != "wake"]),
        ("quick", [one for one in helps if one[0].icon == "wake"]),
    ):
        if other := offers.something_else(table, me, part):
            ways = (*choices_for, (other[0]._replace(note="Tell your idea!"), None))
            choices = Choices(f"Your {book.PARTS[part]}", "What will you do?", ways)
            panels.append(Part(f"panel-{part}-{me.key}", "hero/choices", choices))
    return panels


def own(game: Game, me: Combatant, card: Card) -> list[Part]:
    hope = tuple(calls.hope(me))
    panels = [
        Part(f"panel-look-{me.key}", "hero/look", (me.key, cards.face(me))),
        Part(f"panel-specks-{me.key}", "hero/specks", hope),
        Part(f"panel-hope-{me.key}", "hero/hope", hope),
    ]
    for chip in card.chips:
        if chip.key:
            ways = [] if me.away else [offers.describe(me, chip.key)]
            if chip.kind == "stuck":
                ways += [o for o in offers.own_rolls(game.table, me) if o.icon == "escape"]
            if chip.kind == "blinded" and not me.away and "wash_eyes" in offers.aids(game, me, me):
                ways.append(offers.aid("wash_eyes", me, me))
            it = (book.CONDITIONS[chip.kind], tuple(ways))
            panels.append(Part(f"panel-held-{chip.key}", "hero/held", it))
    return panels
