"""The panels of a child's screen."""

from encounters.art.portraits import face
from encounters.play.store import Game
from encounters.rules import able, actions, book
from encounters.rules.table import Character
from encounters.screens import cards, offers, prompts
from encounters.screens.cards import Card, Chip
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Part, panel

from . import calls


def for_turn(game: Game, me: Character, help_for: calls.HelpFor) -> list[Part]:
    table, seen = game.table, cards.public_cards(game)
    rolls, choices, panels = prompts.own_rolls(table, me), [], []
    for foe in offers.targets(table, me):
        if not foe.hidden and not able.same_side(me, foe):
            name, portrait = f"attack-{me.key}-{foe.key}", seen[foe.key].portrait.plain
            rolls[name] = prompts.attack(table, me, foe)
            choices.append(
                Offer(Does.ATTACK, panel=name, takes="action", whom=foe.name, face=portrait)
            )
    panels += [panel(name, "hero/roll_panel", prompt=prompt) for name, prompt in rolls.items()]

    for key, found in help_for.items():
        for offer in found:
            choices.append(offer._replace(face=seen[key].portrait.plain))
            if offer.does is Does.ENCOURAGE:
                ways = calls.encouragements(me, table.get(key))
                panels.append(panel(offer.panel, "hero/encourage", friend=offer.whom, offers=ways))
    choices.sort(key=lambda offer: offer.does is Does.HELP)

    for part in book.TURN_PARTS[1:]:
        for idea in offers.idea(table, me, part):
            own = (*[o for o in choices if o.takes == part], idea._replace(does=Does.TELL_IDEA))
            panels.append(panel(f"{part}-{me.key}", "hero/choices", part=part, offers=own))
    return panels


def _ways_out(game: Game, me: Character, chip: Chip) -> tuple[Offer, ...]:
    ways = [offers.describe(me, chip.key)]
    if (held := actions.bonds(game.table, me)) and held[0].key == chip.key:
        ways += offers.escape(game.table, me)
    return (*ways, *[offer for offer in calls.aids(game, me, me) if offer.rule == chip.rule])


def own(game: Game, me: Character, card: Card, *, playing: bool) -> list[Part]:
    hope = tuple(calls.hope(me)) if playing else ()
    panels = [
        panel(f"look-{me.key}", "hero/look", hero=me.key, face=face(me)),
        panel(f"specks-{me.key}", "hero/specks", offers=hope),
        panel(f"hope-{me.key}", "hero/hope", offers=hope),
    ]
    for chip in card.chips:
        if chip.key:
            ways = _ways_out(game, me, chip) if playing else ()
            panels.append(panel(f"held-{chip.key}", "hero/held", rule=chip.rule, offers=ways))
    return panels


def explanations(game: Game) -> list[Part]:
    rules = game.table.rulebook.conditions.values()
    return [panel(f"explain-{rule.id}", "hero/held", rule=rule, offers=()) for rule in rules]
