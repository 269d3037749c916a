"""The narrator's panels for the whole table."""

from typing import Literal, NamedTuple

from encounters.access.seats import Viewer
from encounters.art.portraits import Portrait, face
from encounters.play.store import Game
from encounters.rules.story import challenges
from encounters.rules.story.script import Scene
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import turns
from encounters.rules.who import cast
from encounters.screens import dealing, shared
from encounters.screens.parts import Part, names, panel
from encounters.wording import alphabet
from encounters.wording.names import translated
from talesandtails.web import network

from . import resting


class Pick(NamedTuple):
    id: int
    name: str
    face: Portrait
    hp: int


class Plan(NamedTuple):
    key: str
    name: str
    has_a_script: bool  # which its creatures would come without


class InOrder(NamedTuple):
    key: str
    name: str
    hidden: bool
    rolled: int
    total: int


class Device(NamedTuple):
    key: str
    name: str
    state: Literal["none", "connected", "away"]


def _ask(table: Table) -> Part:
    charmers = {held.charmer for hero in table.heroes for held in hero.conditions if held.charmer}
    return panel(
        "ask",
        "narrator/ask",
        heroes=names(table.playing),
        charmers=names(map(table.get, sorted(charmers))),
        has_track=challenges.is_under_way(table),
    )


def _plan(scene: Scene) -> Plan:
    return Plan(scene.key, scene.name, bool(scene.words or scene.cues or scene.place))


def _library(game: Game) -> tuple[Pick, ...]:
    theirs = [(id, translated(one)) for id, one in game.library]
    picks = [Pick(id, one.name, face(one), one.hp) for id, one in theirs]
    return tuple(alphabet.in_order(picks, lambda one: one.name))


def _creatures(game: Game) -> Part:
    table = game.table
    returning = [one for one in table.characters if one.away and not cast.why_not_join(table, one)]
    return panel(
        "creatures",
        "narrator/creatures",
        party=game.party.pk,
        plans=tuple([_plan(scene) for one in game.adventures for scene in one.with_a_cast]),
        returning=names(returning),
        has_an_album=game.has_a_den and bool(table.album),
        in_encounter=table.in_encounter,
        library=_library(game),
    )


def _order(table: Table) -> Part:
    order = [
        InOrder(w.key, w.name, w.hidden, w.order_roll, turns.order_total(w)) for w in table.present
    ]
    waiting = turns.up_next(table) if table.in_encounter else []
    return panel(
        "order",
        "narrator/order",
        order=tuple(order),
        following=names(waiting),
        in_encounter=table.in_encounter,
    )


def _device(game: Game, hero: Character) -> Device:
    seat = game.seat_of(hero.key)
    return Device(hero.key, hero.name, "none" if not seat else "connected" if seat.here else "away")


def _invite(game: Game, viewer: Viewer) -> Part:
    return panel(
        "invite",
        "narrator/invite",
        tablets=shared.invite(viewer, game.party.code),
        tv=shared.invite(viewer, game.party.table_code),
        devices=tuple([_device(game, one) for one in game.table.characters if one.is_hero]),
        addresses=network.addresses(),
    )


def panels(game: Game, viewer: Viewer) -> list[Part]:
    table = game.table
    return [
        _ask(table),
        _creatures(game),
        _order(table),
        resting.rest(table),
        _invite(game, viewer),
        *dealing.panels(game),
    ]
