"""The narrator's menu, and the panels for making things up. None offers what can't be used now."""

from encounters.play.store import Game
from encounters.rules.kindness import winning
from encounters.rules.story import challenges, spotlight
from encounters.rules.taking_turns import ideas
from encounters.screens.parts import Part, names, panel
from encounters.tales import passages

from . import script


def _great_idea(game: Game) -> Part:
    table, lit = game.table, spotlight.on(game.table)
    # One that waits has its own "Yes, and…" in the tray.
    is_waiting = any(question.kind == "idea" for question in table.questions)
    can_have_one = lit and not ideas.why_not_have(table, lit, ideas.part_to_spend(table, lit))
    return panel(
        "great-idea",
        "narrator/great_idea",
        heroes=names(table.playing),
        lit=lit.key if lit else "",
        foes=names(winning.foes_in_view(table)),
        has_track=challenges.is_under_way(table),
        has_something_else=bool(can_have_one and not is_waiting),
    )


def panels(game: Game) -> list[Part]:
    table, party = game.table, game.party
    is_telling = script.is_the_screen(game)
    return [
        panel(
            "menu",
            "narrator/menu",
            party=party.pk,
            name=str(party),
            is_telling=is_telling,
            has_a_tale=game.is_in_a_tale,
            has_an_order=table.in_encounter or any(not one.friend for one in table.creatures),
            paused=game.paused,
            has_a_den=game.has_a_den,
        ),
        panel("settings", "narrator/settings", party=party.pk),
        panel("stage", "narrator/stage"),
        panel("places", "narrator/places", place=table.place),
        panel("wonder", "narrator/wonder", questions=passages.QUESTIONS),
        _great_idea(game),
    ]
