from collections.abc import Hashable
from typing import Literal, NamedTuple

from encounters.access.seats import Viewer
from encounters.art.portraits import Portrait, face
from encounters.play.store import Game
from encounters.rules import able, players, rolls
from encounters.rules.table import Character, Roll, Table
from encounters.screens import cards, prompts, shared
from encounters.screens.offers import Does
from encounters.screens.parts import Part, Screen, part, query
from encounters.screens.prompts import Prompt

from . import calls, hand, panels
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
    up: str = ""  # in story mode, the scene's name
    face: Portrait | None = None
    i_am_next: bool = False

    @property
    def is_mine(self) -> bool:
        return self.kind in ("mine", "snoring")


def _banner(game: Game, me: Character) -> Banner:
    table = game.table
    if game.paused:
        return Banner("resting", "moon")
    if me.away:
        return Banner("away", "camp")
    if not table.in_encounter:
        return Banner("story", "book", table.heading)
    if table.current == me.key:
        sleep = able.sleep(table, me)
        return Banner("snoring", sleep.picture) if sleep else Banner("mine", "flag")
    turn, seen = shared.turn(game, secrets=False), cards.public_cards(game).get(table.current)
    portrait = seen.portrait.plain if seen else None
    return Banner("theirs", "book", turn.up, portrait, turn.next == me.name)


def _rolls(game: Game, me: Character) -> list[Roll]:
    if me.away or game.paused:
        return []
    return [r for r in rolls.answerable(game.table) if players.roller(game.table, r) == me.key]


def _tab(game: Game, me: Character) -> Tab:
    table, waiting = game.table, _rolls(game, me)
    call = waiting[0].key if waiting else table.turn if table.current == me.key else ""
    return Tab(me.key, me.name, face(me), call, bool(waiting))


def _prompt(table: Table, me: Character, roll: Roll) -> Prompt:
    prompt = prompts.waiting(table, roll, secrets=False)
    return (
        prompt if roll.who == me.key else prompt._replace(purpose="resist_mine", whom=prompt.name)
    )


def _keep(viewer: Viewer) -> str:
    """The join page's query, for adding a hero to those on the device."""
    return query(keep=list(viewer.heroes))


def _add_hero(screen: Screen, game: Game, viewer: Viewer, me: Character, tab: str) -> None:
    """`tab` is empty on a device with one hero, so that children share friends' renderings."""
    table, seen = game.table, cards.public_cards(game)
    card = seen.get(me.key) or cards.card(table, me, secrets=False)
    playing = not (me.away or me.out or game.paused)

    def add(region: str, name: str, template: str, **facts: Hashable) -> None:
        screen[region].append(part(f"{name}{tab}", f"hero/{template}", tab=tab, **facts))

    latest = said(game, me)
    gift = next((g for g in shared.gifts(game) if g.event.who and g.event.who.key == me.key), None)
    add("banner", "banner-", "banner", banner=_banner(game, me))
    add("me", f"me-{me.key}", "me", card=card, cheer=latest.cheer, gift=gift, place=table.place)
    add("said", "said-", "said", said=latest)
    hero = me.key if me.is_hero else ""
    add("seat", f"seat-{me.key}", "seat", party=game.party.pk, hero=hero, keep=_keep(viewer))

    friends = [table.get(key) for key in seen if table.get(key).on_heroes_side and not me.away]
    help_for = {friend.key: calls.aids(game, me, friend) if playing else [] for friend in friends}
    for friend in friends:
        if friend is not me:
            rescues = tuple([one for one in help_for[friend.key] if one.does is not Does.HELP])
            add("friends", f"friend-{friend.key}", "friend", card=seen[friend.key], offers=rescues)

    if waiting := _rolls(game, me):
        add("stage", f"roll-{waiting[0].key}", "roll", prompt=_prompt(table, me, waiting[0]))
    if call := playing and calls.call(game, me, help_for):
        add("stage", f"call-{call.kind}", "call", call=call)
    dealt = None
    if playing and table.is_turn_of(me):
        dealt, hand_panels = hand.deal(game, me, help_for)
        screen["panels"] += hand_panels
    marks, alone = hand.marks(table, me) if playing else (), not (waiting or call)
    add("stage", "can-", "can", me=me.key, marks=marks, hand=dealt, alone=alone)
    screen["panels"] += panels.own(game, me, dealt.cards if dealt else (), playing=playing)


def _about_the_seat(game: Game, viewer: Viewer) -> list[Part]:
    seat = game.seat(viewer.seat)
    assert seat
    if viewer.wants or not viewer.heroes:
        newcomer = seat.made(viewer.wants)
        asked = newcomer or game.table.find(viewer.wants)
        facts = {"party": game.party.pk, "keep": _keep(viewer), "newcomer": newcomer}
        return [part("unseated", "hero/unseated", asked=asked.name if asked else "", **facts)]
    if refused := game.table.find(seat.told_no) or seat.made(seat.told_no):
        is_new = bool(seat.made(seat.told_no))
        return [part("told-no", "hero/told_no", name=refused.name, is_new=is_new)]
    return []


def screen(game: Game, viewer: Viewer) -> Screen:
    table = game.table
    mine = players.played(table, viewer.heroes)
    shown: Screen = {region: [] for region in REGIONS}
    shown["notes"] = shared.recap(game) or shared.celebration(game) or shared.track(game)
    shown["notes"] += shared.shown(game, words=False)
    shown["notes"] += _about_the_seat(game, viewer)
    if not mine:
        shown["banner"] = [part("banner-", "hero/banner", tab="", banner=Banner("hello", "sun"))]
        return shown

    for me in mine:
        _add_hero(shown, game, viewer, me, me.key if len(mine) > 1 else "")
    if len(mine) > 1:
        shown["tabs"] = [part("tab-list", "hero/tabs", tabs=tuple([_tab(game, me) for me in mine]))]
    shown["creatures"] = [
        part(f"friend-{key}", "hero/friend", tab="", card=card, offers=())
        for key, card in cards.public_cards(game).items()
        if not table.get(key).on_heroes_side
    ] + shared.glimpses(game, "hero/glimpse")
    shown["panels"] += panels.conditions(game, () if game.paused else [me.key for me in mine])
    return shown
