"""While the script is the screen, everyone is a face in a strip, and a tap opens their card."""

from encounters.play.store import Game
from encounters.rules.story import spotlight
from encounters.rules.table import Character
from encounters.rules.who import tagging
from encounters.screens import cards
from encounters.screens.parts import Part, panel, part

from .notes import notes


def _in_order(game: Game) -> list[Character]:
    """An encounter's order leaves the strip as it was."""
    table = game.table
    return sorted(table.heroes, key=lambda hero: game.hero_ids[hero.key]) + table.creatures


def strip(game: Game) -> list[Part]:
    """The light stays on a hero until they have rolled."""
    table = game.table
    rolling = (table.get(roll.who) for roll in table.rolls if roll.kind == "check")
    lit = next(rolling, None) or spotlight.on(table)
    return [
        part(
            f"card-{who.key}",
            "narrator/face",
            card=cards.card(game.table, who, secrets=True),
            is_lit=who is lit,
            is_faint=who.hidden or who.tagging,
            tagging=who.tagging and who.is_hero,
        )
        for who in _in_order(game)
    ]


def panels(game: Game) -> list[Part]:
    table, lit = game.table, spotlight.on(game.table)
    return [
        panel(
            f"card-{who.key}",
            "narrator/face_panel",
            card=cards.card(table, who, secrets=True),
            notes=notes(table, who),
            hidden=who.hidden,
            manner=who.manner,
            is_a_bystander=who.friend and not (who.companion or who.out),
            may_be_lit=who in table.playing and who is not lit,
            may_tag_along=not tagging.why_not_tag_along(table, who),
        )
        for who in table.present
    ]
