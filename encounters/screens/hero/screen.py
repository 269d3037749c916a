from collections.abc import Hashable
from typing import Literal, NamedTuple

from encounters.access.seats import Viewer
from encounters.art.portraits import Portrait, face
from encounters.play.store import Game
from encounters.rules import able, book
from encounters.rules.book import TurnPart
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Table
from encounters.screens import cards, prompts, shared
from encounters.screens.offers import Does
from encounters.screens.parts import Part, Screen, part, query

from . import calls, panels
from .said import said

REGIONS = ("tabs", "banner", "me", "said", "stage", "friends", "creatures", "seat", "panels")


class Tab(NamedTuple):
    key: str
    name: str
    face: Portrait
    call: str  # changes whenever the device should turn to this hero
    has_roll: bool


class Banner(NamedTuple):
    kind: Literal["hello", "resting", "away", "story", "mine", "snoring", "theirs"]
    picture: str
    up: str = ""
    face: Portrait | None = None
    i_am_next: bool = False

    @property
    def is_mine(self) -> bool:
        return self.kind in ("mine", "snoring")


class Slot(NamedTuple):
    """The Move, the Action or the Quick Action."""

    part: TurnPart
    state: Literal["ready", "later", "spent", "blocked"]
    panel: str
    blocker: ConditionRule | None = None


def _banner(game: Game, me: Character) -> Banner:
    table = game.table
    if game.paused:
        return Banner("resting", "moon")
    if me.away:
        return Banner("away", "camp")
    if not table.in_encounter:
        return Banner("story", "book")
    if table.current == me.key:
        sleep = able.sleep(table, me)
        return Banner("snoring", sleep.picture) if sleep else Banner("mine", "flag")
    turn, seen = shared.turn(game, secrets=False), cards.public_cards(game).get(table.current)
    portrait = seen.portrait.plain if seen else None
    return Banner("theirs", "book", turn.up, portrait, turn.next == me.name)


def _slot(table: Table, me: Character, part: TurnPart) -> Slot:
    if blocker := able.blocker(table, me, part):
        return Slot(part, "blocked", f"explain-{blocker.id}", blocker)
    if able.is_spent(me, part):
        return Slot(part, "spent", "about-spent")
    if not table.is_turn_of(me):
        return Slot(part, "later", "about-later")
    return Slot(part, "ready", "about-move" if part == "move" else f"{part}-{me.key}")


def _tab(game: Game, me: Character) -> Tab:
    table = game.table
    rolls = [] if me.away or game.paused else table.waiting(me)
    call = rolls[0].key if rolls else table.turn if table.current == me.key else ""
    return Tab(me.key, me.name, face(me), call, bool(rolls))


def _keep(viewer: Viewer) -> str:
    """The join page's query, for adding a hero to those on the device."""
    return query(keep=list(viewer.heroes))


def _add_hero(screen: Screen, game: Game, viewer: Viewer, me: Character) -> None:
    table, seen = game.table, cards.public_cards(game)
    card = seen.get(me.key) or cards.card(table, me, secrets=False)
    playing = not (me.away or game.paused)
    # Empty on a device with one hero, so that children share friends' renderings.
    tab = me.key if len(viewer.heroes) > 1 else ""

    def add(region: str, name: str, template: str, **facts: Hashable) -> None:
        screen[region].append(part(f"{name}{tab}", f"hero/{template}", tab=tab, **facts))

    latest = said(game, me)
    add("banner", "banner-", "banner", banner=_banner(game, me))
    add("me", f"me-{me.key}", "me", card=card, cheer=latest.cheer)
    add("said", "said-", "said", said=latest)
    add("seat", f"seat-{me.key}", "seat", party=game.party.pk, hero=me.key, keep=_keep(viewer))
    screen["panels"] += panels.own(game, me, card, playing=playing)
    if me.away:
        return

    friends = [one for one in table.present if one.key in seen and able.same_side(me, one)]
    help_for = {friend.key: calls.aids(game, me, friend) if playing else [] for friend in friends}
    for friend in friends:
        if friend is not me:
            rescues = tuple(
                [offer for offer in help_for[friend.key] if offer.does is not Does.HELP]
            )
            add("friends", f"friend-{friend.key}", "friend", card=seen[friend.key], offers=rescues)
    if not playing:
        return

    if waiting := table.waiting(me):
        add("stage", f"roll-{waiting[0].key}", "roll", prompt=prompts.waiting(table, waiting[0]))
    else:
        if call := calls.call(game, me, help_for):
            add("stage", f"call-{call.kind}", "call", call=call)
        add("stage", "can-", "can", slots=tuple([_slot(table, me, p) for p in book.TURN_PARTS]))
    if table.is_turn_of(me):
        screen["panels"] += panels.for_turn(game, me, help_for)


def _about_the_seat(game: Game, viewer: Viewer) -> list[Part]:
    seat = game.seat(viewer.seat)
    if viewer.wants or not viewer.heroes:
        asked = game.table.get(viewer.wants).name if viewer.wants else ""
        facts = {"party": game.party.pk, "asked": asked, "keep": _keep(viewer)}
        return [part("unseated", "hero/unseated", **facts)]
    if seat and (kept := game.table.find(seat.told_no)):
        return [part("told-no", "hero/told_no", name=kept.name)]
    return []


def screen(game: Game, viewer: Viewer) -> Screen:
    table = game.table
    mine = [table.get(key) for key in viewer.heroes]
    shown: Screen = {region: [] for region in REGIONS}
    shown["notes"] = (shared.recap(game) or shared.celebration(game)) + _about_the_seat(
        game, viewer
    )
    if not mine:
        shown["banner"] = [part("banner-", "hero/banner", tab="", banner=Banner("hello", "sun"))]
        return shown

    for me in mine:
        _add_hero(shown, game, viewer, me)
    if len(mine) > 1:
        shown["tabs"] = [part("tab-list", "hero/tabs", tabs=tuple([_tab(game, me) for me in mine]))]
    shown["creatures"] = [
        part(f"friend-{key}", "hero/friend", tab="", card=card, offers=())
        for key, card in cards.public_cards(game).items()
        if not able.same_side(mine[0], table.get(key))
    ]
    shown["panels"] += panels.explanations(game)
    return shown
