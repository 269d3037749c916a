"""The narrator's panels for the whole table, and those that every card shares."""

from typing import NamedTuple

from encounters.access import links
from encounters.access.seats import Viewer
from encounters.play import store
from encounters.play.store import Game
from encounters.rules import book, cast, corrections, scenes, turns
from encounters.rules.state import Combatant, Refusal, Table

from . import cards, shared
from .cards import Portrait
from .parts import Named, Offer, Part, query

ENDINGS = {
    "end_scene": ("End scene", "scene"),
    "short_rest": ("Short Rest", "camp"),
    "long_rest": ("Long Rest", "moon"),
}


class Roster(NamedTuple):
    """Who a shared panel can name. The page leaves out the one whose card opened it."""

    present: tuple[Named, ...]  # marked while out
    heroes: str
    source: str = ""
    corrupted: bool = False
    tricks: tuple[Offer, ...] = ()


class Ending(NamedTuple):
    name: str
    label: str
    icon: str
    refusal: str
    changes: tuple[tuple[str, str], ...]


class Pick(NamedTuple):
    id: int
    name: str
    face: Portrait
    hp: int


def _change(before: Table, after: Table, was: Combatant) -> str:
    now = after.get(was.key)
    changes = [
        f"{label} {old} → {new}"
        for label, old, new in (
            ("HP", was.hp, now.hp),
            ("specks", was.specks, now.specks),
            ("Hope", was.hope, now.hope),
        )
        if old != new
    ]
    changes += [f"{kind.title()} ends" for kind in was.kinds if kind not in now.kinds]
    if was.helped:
        changes.append("Advantage ends")
    if len(after.waiting(now)) < len(before.waiting(was)):
        changes.append("a waiting roll goes")
    return ", ".join(changes) or "no change"


def _ending(table: Table, name: str) -> Ending:
    """The preview is the rule itself, run on a copy."""
    after = store.copy(table)
    try:
        scenes.close(after, name, end_first=True)
    except Refusal as refusal:
        return Ending(name, *ENDINGS[name], str(refusal), ())
    changes = tuple([(hero.name, _change(table, after, hero)) for hero in table.heroes])
    return Ending(name, *ENDINGS[name], "", changes)


def _card_panels(table: Table) -> list[Part]:
    present = tuple([Named(one.key, one.name, one.out) for one in table.present])
    roster = Roster(present, " ".join([hero.key for hero in table.heroes]))
    up = table.find(table.current)
    acting = roster._replace(source=up.key, corrupted=up.corrupted and not up.out) if up else roster
    tricksters = [one for one in table.creatures if one.trick_condition and not one.out]
    tricksters.sort(key=lambda one: one is not up)
    tricks: dict[str, Offer] = {}
    for one in tricksters:
        note = f"{one.trick_condition.title()}, from {one.name}"
        tap = query(do="trick", user=one.key)
        tricks.setdefault(
            one.trick,
            Offer(one.trick or "Trick", one.trick_condition, tap, fill=one.key, note=note),
        )
    speckable = tuple([Named(h.key, h.name) for h in table.heroes if not h.overwhelmed])
    numbers = tuple(
        Named(
            number,
            label,
            note=" ".join(
                [w.key for w in table.present if number not in corrections.correctable(w)]
            ),
        )
        for number, (label, _, _) in book.NUMBERS.items()
    )
    return [
        Part("panel-damage", "narrator/damage", acting),
        Part("panel-heal", "narrator/heal", roster),
        Part(
            "panel-condition", "narrator/condition", acting._replace(tricks=tuple(tricks.values()))
        ),
        Part("panel-speck", "narrator/speck", roster._replace(present=speckable)),
        Part("panel-correct", "narrator/correct", numbers),
    ]


def _devices(game: Game) -> tuple[Named, ...]:
    rows = []
    for hero in game.table.combatants:
        if hero.is_hero:
            seat = game.seat_of(hero.key)
            state = "no device" if not seat else "connected" if seat.here else "not connected"
            rows.append(Named(hero.key, hero.name, seat is not None, state))
    return tuple(rows)


def panels(game: Game, viewer: Viewer) -> list[Part]:
    table, party = game.table, game.party
    heroes = tuple([Named(hero.key, hero.name) for hero in table.heroes])
    charmers = {held.charmer for hero in table.heroes for held in hero.conditions if held.charmer}
    library = tuple(
        [Pick(r.id, r.creature.name, cards.face(r.creature), r.creature.hp) for r in game.library]
    )
    plans = tuple([Named(str(p.id), p.name, note=str(len(p.creatures))) for p in game.plans])
    returning = tuple(
        [
            Named(w.key, w.name)
            for w in table.combatants
            if w.away and not cast.why_not_join(table, w)
        ]
    )
    order = tuple([Named(one.key, one.name, one.hidden) for one in table.present])
    waiting = turns.up_next(table) if table.in_encounter else []
    following = tuple([Named(one.key, one.name) for one in waiting])
    keepable = tuple([Named(one.key, one.name, one.companion) for one in table.creatures])
    endings = tuple([_ending(table, name) for name in scenes.ENDINGS])
    against = tuple([Named(key, table.get(key).name) for key in sorted(charmers)])
    table_link = links.to_scan(viewer.origin, party.table_code)
    invite = (shared.invite(game, viewer), table_link, party.table_code, _devices(game))
    return [
        *_card_panels(table),
        Part("panel-ask", "narrator/ask", (heroes, against)),
        Part(
            "panel-creatures",
            "narrator/creatures",
            (party.pk, library, plans, returning, table.in_encounter),
        ),
        Part("panel-order", "narrator/order", (table.in_encounter, order, following)),
        Part("panel-rest", "narrator/rest", (keepable, endings)),
        Part("panel-invite", "narrator/invite", invite),
        Part("panel-menu", "narrator/menu", (party.pk, party.name)),
    ]
