"""The narrator's screen, secrets and all."""

from typing import NamedTuple

from encounters.access.seats import Viewer
from encounters.play.store import Game, Step
from encounters.rules import rolls

from . import card_panels, cards, nudges, prompts, shared, table_panels
from .parts import Named, Offer, Part, Screen, query

FIRST_ENTRIES = 6  # how long a new party is shown its first steps


class Bar(NamedTuple):
    turn: str
    next: str
    undo: Step | None
    redo: Step | None


def _rolls(game: Game) -> tuple[list[Part], list[Part]]:
    """The oldest roll for the tray, and a panel for each so that any can be answered first."""
    table = game.table
    waiting = rolls.answerable(table)
    if not waiting:
        return [], []
    asked = "".join([f"&roll={roll.key}" for roll in waiting if roll.kind == "check"])
    shown = [
        (prompts.waiting(table, r), query(do="withdraw", roll=r.key) if r.kind == "check" else "")
        for r in waiting
    ]
    panels = [
        Part(f"panel-roll-{roll.key}", "narrator/roll_panel", it)
        for roll, it in zip(waiting, shown, strict=True)
    ]
    others = [
        Offer(prompt.name, prompt.icon, panel=f"roll-{roll.key}", note=prompt.title)
        for roll, (prompt, _) in zip(waiting[1:], shown[1:], strict=True)
    ]
    tray = [Part(f"roll-{waiting[0].key}", "narrator/roll", shown[0])]
    if asked.count("&") > 1:
        others.append(Offer("Withdraw all", "close", f"do=withdraw{asked}"))
    if others:
        tray.append(Part("also-waiting", "narrator/also_waiting", tuple(others)))
    return tray, panels


def screen(game: Game, viewer: Viewer) -> Screen:
    table = game.table
    turn = shared.turn(game, secrets=True)
    tray, panels = _rolls(game)
    tray += shared.recap(game, "narrator/recap")
    tray += [Part(f"nudge-{n.id}", "narrator/nudge", n) for n in nudges.nudges(game)]

    shown = []
    for who in table.present:
        card = cards.card(table, who, secrets=True)
        seat = game.seat_of(who.key)
        shown.append(Part(f"card-{who.key}", "narrator/card", (card, bool(seat and seat.here))))
        panels += card_panels.panels(game, who, card)
    away = tuple([Named(w.key, w.name) for w in table.combatants if w.away and w.is_hero])

    extras = [Part("aside", "narrator/extras", (away, table.title, table.notes))]
    if not table.in_encounter and len(game.log) < FIRST_ENTRIES:
        seated = any(seat.heroes for seat in game.seats)
        extras.append(Part("first-steps", "narrator/first_steps", seated))

    return {
        "top": [Part("turn", "narrator/turn", (game.party.name, turn, game.eyes_up))],
        "cards": shown,
        "extras": extras,
        "tray": tray,
        "news": [Part("latest", "narrator/news", game.log[0].text if game.log else "")],
        "log": [
            Part(f"entry-{entry.number}", "narrator/entry", (entry.events, entry.undone))
            for entry in game.log
            if entry.events[0].kind != "rewound"
        ],
        "bar": [Part("buttons", "narrator/bar", Bar(table.turn, turn.next, game.undo, game.redo))],
        "panels": panels + table_panels.panels(game, viewer),
    }
