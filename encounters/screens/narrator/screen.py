from encounters.access.seats import Viewer
from encounters.play.store import Game
from encounters.rules.table import Character
from encounters.screens import cards, shared
from encounters.screens.cards import Card
from encounters.screens.parts import Part, Screen, names, panel, part

from . import card_panels, script, shared_panels, table_panels, tray
from .notes import notes

FIRST_ENTRIES = 6  # how long a new party is shown its first steps


def _card(game: Game, who: Character, card: Card) -> Part:
    seat = game.seat_of(who.key)
    return part(
        f"card-{who.key}",
        "narrator/card",
        card=card,
        notes=notes(game.table, who),
        hidden=who.hidden,
        connected=bool(seat and seat.here),
    )


def _extras(game: Game, viewer: Viewer) -> list[Part]:
    table = game.table
    away = names(one for one in table.characters if one.away and one.is_hero)
    extras = [part("aside", "narrator/extras", away=away, title=table.title, notes=table.notes)]
    if not table.in_encounter and len(game.log) < FIRST_ENTRIES:
        facts = {
            "seated": any(seat.heroes for seat in game.seats),
            "tv": shared.invite(viewer, game.party.table_code),
            "has_script": bool(table.scene or script.up_next(game)),
        }
        extras.append(part("first-steps", "narrator/first_steps", **facts))
    return extras


def _news(game: Game) -> Part:
    if game.redo and game.log[0].undone:
        return part("latest", "narrator/news", events=game.redo.headline, taken_back=True)
    events = next((entry.events for entry in game.log if not entry.undone), ())
    return part("latest", "narrator/news", events=events, taken_back=False)


def screen(game: Game, viewer: Viewer) -> Screen:
    table, turn = game.table, shared.turn(game, secrets=True)
    lines, waiting = tray.tray(game)
    shown = [_card(game, who, cards.card(table, who, secrets=True)) for who in table.present]
    # In story mode it is everyone's turn, and nobody's panels are wanted often.
    aims = card_panels.aims(game, table.get(table.current)) if table.in_encounter else []
    top = part("turn", "narrator/turn", party=game.party.name, turn=turn, eyes_up=game.eyes_up)
    bar = {"turn": table.turn, "next": turn.next, "undo": game.undo, "redo": game.redo}
    return {
        "top": [top],
        "cards": shown,
        "extras": _extras(game, viewer),
        "tray": [*lines, *shared.recap(game, can_play_on=True)],
        "news": [_news(game)],
        "log": [
            part(f"entry-{one.number}", "narrator/entry", events=one.events, undone=one.undone)
            for one in game.log
        ],
        "bar": [part("buttons", "narrator/bar", stop=game.stop_to_undo, **bar)],
        "panels": [*shared_panels.of_every_turn(game), *script.under_way(game), *aims, *waiting],
    }


def panels(game: Game, viewer: Viewer) -> list[Part]:
    return [
        *[one for who in game.table.present for one in card_panels.panels(game, who)],
        *shared_panels.panels(game),
        *table_panels.panels(game, viewer),
        *script.panels(game),
        panel("keys", "narrator/keys"),
        shared.LANGUAGE,
    ]
