from encounters.access.seats import Viewer
from encounters.play.store import Game
from encounters.rules.table import Character
from encounters.screens import cards, dealing, shared
from encounters.screens.cards import Card
from encounters.screens.parts import Part, Screen, names, panel, part

from . import (
    card_panels,
    den,
    faces,
    menu,
    onward,
    script,
    shared_panels,
    shelf,
    table_panels,
    tray,
    waiting,
)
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


def _extras(game: Game, viewer: Viewer, *, is_telling: bool) -> list[Part]:
    table = game.table
    away = names(one for one in table.characters if one.away and one.is_hero)
    tagging = names(hero for hero in table.heroes if hero.tagging and not is_telling)
    secrets = {"title": table.title, "notes": table.notes}
    extras = [part("aside", "narrator/extras", away=away, tagging=tagging, **secrets)]
    if not (table.in_encounter or is_telling or table.deal) and len(game.log) < FIRST_ENTRIES:
        facts = {
            "seated": any(seat.heroes for seat in game.seats),
            "tv": shared.invite(viewer, game.party.table_code),
            "has_script": bool(shelf.suggestion(game)),
        }
        extras.append(part("first-steps", "narrator/first_steps", **facts))
    return extras


def _news(game: Game) -> Part:
    if game.redo and game.log[0].undone:
        return part("latest", "narrator/news", events=game.redo.headline, taken_back=True)
    events = next((entry.events for entry in game.log if not entry.undone), ())
    return part("latest", "narrator/news", events=events, taken_back=False)


def _top(game: Game, turn: shared.Turn) -> Part:
    return part(
        "turn",
        "narrator/turn",
        party=str(game.party),
        turn=turn,
        tale=game.under_way[0].name if game.under_way else "",
        eyes_up=game.eyes_up,
        has_tablets=any(seat.heroes for seat in game.seats),
    )


def screen(game: Game, viewer: Viewer) -> Screen:
    table, turn = game.table, shared.turn(game, secrets=True)
    is_telling = script.is_the_screen(game)
    now, asking = tray.now(game), tray.asking(game)
    rolls = waiting.rolls(game, other_lines=0 if is_telling else len(asking), in_script=is_telling)
    told = script.parts(game, rolls.lines, is_rolling=rolls.is_open) if is_telling else ()
    present = () if is_telling or table.deal else table.present
    # In story mode it is everyone's turn, and nobody's panels are wanted often.
    aims = card_panels.aims(game, table.get(table.current)) if table.in_encounter else []
    bar = {"turn": table.turn, "next": turn.next, "undo": game.undo, "redo": game.redo}
    has_another = is_telling or table.deal or game.paused or shelf.is_between_tales(game)
    is_main = not (has_another or tray.has_its_turn_to_play(table))
    news = _news(game).with_facts(
        is_said=is_telling or bool(table.deal) or tray.is_reading_out(game)
    )
    return {
        "top": [_top(game, turn)],
        "faces": faces.strip(game) if is_telling else [],
        "script": list(told),
        "deal": [*dealing.for_the_narrator(game), *den.gift_to_pick(game)],
        "cards": [_card(game, who, cards.card(table, who, secrets=True)) for who in present],
        "extras": _extras(game, viewer, is_telling=is_telling),
        "tray": [
            *tray.sent_while_resting(game),
            *shared.recap(game, play_on=onward.play_on(game) if game.paused else ""),
            *now,
            *(() if is_telling else rolls.lines),
            *asking,
        ],
        "news": [news],
        "log": [
            part(f"entry-{one.number}", "narrator/entry", events=one.events, undone=one.undone)
            for one in game.log
        ],
        "bar": [part("buttons", "narrator/bar", stop=game.stop_to_undo, is_main=is_main, **bar)],
        "panels": [*shared_panels.of_every_turn(game), *aims, *rolls.panels, *tray.panels(game)],
    }


def panels(game: Game, viewer: Viewer) -> list[Part]:
    return [
        *[one for who in game.table.present for one in card_panels.panels(game, who)],
        *faces.panels(game),
        *shared_panels.panels(game),
        *table_panels.panels(game, viewer),
        *menu.panels(game),
        *den.panels(game),
        *script.panels(game),
        *shelf.panels(game),
        panel("keys", "narrator/keys"),
        shared.LANGUAGE,
    ]
