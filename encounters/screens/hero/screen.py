from collections.abc import Hashable
from typing import Literal, NamedTuple

from encounters.access.seats import Viewer
from encounters.art.portraits import Portrait, face
from encounters.play.store import Game
from encounters.rules.table import Character
from encounters.rules.taking_turns import players
from encounters.rules.who import eligibility
from encounters.screens import cards, dealing, den, shared
from encounters.screens.offers import Does
from encounters.screens.parts import Part, Screen, part

from . import abouts, at_home, calls, choosing, own_panels, pictures
from .said import said
from .stage import pause_of, rolls_for, stage_for

REGIONS = (
    *("tabs", "banner", "me", "said", "stage", "friends", "creatures"),
    *("story", "seat", "voice", "panels"),
)
STORY_LINES = 8


class Tab(NamedTuple):
    key: str
    name: str
    face: Portrait
    call: str  # changes with each roll that this hero is asked for, each turn and each gift
    roll: str
    is_up: bool
    has_a_gift: bool


class Banner(NamedTuple):
    kind: Literal[
        "hello", "resting", "away", "tired", "tagging", "story", "mine", "snoring", "theirs"
    ]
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
    if me.out:
        return Banner("tired", "moon", me.name)
    if me.tagging:
        return Banner("tagging", "tagging")
    if not table.in_encounter:
        return Banner("story", "book", table.heading)
    if table.current == me.key:
        sleep = eligibility.sleep(table, me)
        return Banner("snoring", sleep.picture) if sleep else Banner("mine", "flag")
    turn, seen = shared.turn(game, secrets=False), cards.public_cards(game).get(table.current)
    portrait = seen.portrait.plain if seen else None
    return Banner("theirs", "book", turn.up, portrait, turn.next == me.name)


def _tab(game: Game, me: Character) -> Tab:
    table, waiting = game.table, rolls_for(game, me)
    is_up = table.current == me.key and not game.paused
    roll = waiting[0].key if waiting else ""
    call = roll + (table.turn if is_up else "")
    call += f"gift-{len(me.gifts)}" if choosing.is_the_main_thing(game, me) else ""
    return Tab(me.key, me.name, face(me, table), call, roll, is_up, bool(me.owed))


def _is_playing(game: Game, me: Character) -> bool:
    return not (me.away or me.out or me.tagging or game.paused)


def _help_for(game: Game, me: Character) -> calls.HelpFor:
    seen, playing = map(game.table.get, den.company(game)), _is_playing(game, me)
    friends = [one for one in seen if one.on_heroes_side and not me.away]
    return {friend.key: calls.aids(game, me, friend) if playing else [] for friend in friends}


def _own_card(game: Game, one: Character) -> cards.Card:
    """A player knows their companion's HP, whatever the party may see of other creatures'."""
    known = cards.public_cards(game).get(one.key)
    return known if known and known.max_hp else cards.card(game.table, one, secrets=False)


def _add_hero(screen: Screen, game: Game, viewer: Viewer, me: Character, tab: str) -> None:
    """`tab` is empty on a device with one hero, so that children share friends' renderings."""
    table, seen = game.table, cards.public_cards(game)
    card = _own_card(game, me)
    playing, in_pictures = _is_playing(game, me), players.is_in_pictures(table, me)

    def add(region: str, name: str, template: str, **facts: Hashable) -> None:
        added = part(f"{name}{tab}", f"hero/{template}", tab=tab, pictures=in_pictures, **facts)
        screen[region].append(added)

    latest = said(game, me)
    gift = next((g for g in shared.gifts(game) if g.event.who and g.event.who.key == me.key), None)
    add("banner", "banner-", "banner", banner=_banner(game, me))
    choice, is_home = choosing.choice(me), den.is_open(game)
    offered = choice if choosing.is_the_main_thing(game, me) else None
    around = {"place": "" if is_home else table.place, "is_owed": bool(choice and not offered)}
    add("me", f"me-{me.key}", "me", card=card, cheer=latest.cheer, gift=gift, **around)
    add("said", "said-", "said", said=latest)
    hero = me.key if me.is_hero else ""
    add("seat", f"seat-{me.key}", "seat", party=game.party.pk, hero=hero)

    help_for = _help_for(game, me)
    for friend in map(table.get, help_for):
        if friend is not me:
            rescues = tuple([one for one in help_for[friend.key] if one.does is not Does.HELP])
            theirs = _own_card(game, friend) if friend.player in viewer.heroes else seen[friend.key]
            add("friends", f"friend-{friend.key}", "friend", card=theirs, offers=rescues)

    stage = stage_for(game, me, help_for, playing=playing)
    if stage.prompt:
        add("stage", f"roll-{stage.roll}", "roll", prompt=stage.prompt)
    if pause := pause_of(game, me):
        add("stage", "pause-", "pause", pause=pause)
    if stage.call:
        add("stage", f"call-{stage.call.kind}", "call", call=stage.call, has_hand=bool(stage.hand))
    is_asked = bool(stage.prompt or stage.call)
    in_the_den = is_home and (game.paused or not (table.deal or is_asked))
    if offered:
        add("stage", f"choose-{offered.number}-", "choose", choice=offered)
    if in_the_den:
        room = {"room": den.room(game), "figures": den.figures(game)}
        doors = {"doors": at_home.doors(game, me), "is_folded": in_pictures and bool(offered)}
        add("stage", "den-", "den", me=me.key, **room, **doors)
    if in_pictures and stage.hand and (offered or in_the_den):
        hand, opened = pictures.put_away(me, stage.hand)
        stage = stage._replace(hand=hand, panels=stage.panels + opened)
    alone = not (is_asked or offered or in_the_den)
    facts = {"marks": stage.marks, "hand": stage.hand, "alone": alone}
    if not table.deal and (not in_pictures or stage.hand or not is_asked):
        add("stage", "can-", "can", me=me.key, numbers=own_panels.numbers(me), **facts)
    screen["panels"] += [one.with_facts(pictures=in_pictures) for one in stage.panels]
    if in_pictures and (playing or pause):
        tired = [one for one in map(table.get, help_for) if one.player == me.key and one.out]
        pauses = tuple(filter(None, [pause, *[pause_of(game, one) for one in tired]]))
        asks = {"roll": stage.roll, "prompt": stage.prompt, "call": stage.call, "gift": gift}
        turn = table.turn if table.current == me.key else ""
        news = {"said": latest, "pauses": pauses, "to_pick": dealing.to_pick(game, me)}
        add("voice", "voice-", "voice", card=card, turn=turn, **news, **asks)
    if in_pictures and (offered or (gift and gift.picked)):
        add("voice", "voice-gift-", "voice_gift", me=me.key, choice=offered, gift=gift)


def _about_the_seat(game: Game, viewer: Viewer) -> list[Part]:
    seat = game.seat(viewer.seat)
    assert seat
    party, found = game.party.pk, []
    for key in viewer.wants:
        newcomer = seat.made(key)
        name = (newcomer or game.table.get(key)).name
        facts = {"party": party, "key": key, "asked": name, "newcomer": newcomer}
        found.append(part(f"asking-{key}", "hero/asking", **facts))
    refused = seat.made(seat.told_no) or game.table.find(seat.told_no)
    if refused and (viewer.heroes or viewer.wants):
        is_new = bool(seat.made(seat.told_no))
        found.append(part("told-no", "hero/told_no", name=refused.name, is_new=is_new))
    if not viewer.heroes:
        found.append(part("unseated", "hero/unseated", party=party, is_asking=bool(viewer.wants)))
    return found


def screen(game: Game, viewer: Viewer) -> Screen:
    table = game.table
    mine = players.played(table, viewer.heroes)
    shown: Screen = {region: [] for region in REGIONS}
    up = shared.on_stage(game)
    cheer = [] if up and up.kind == "end" else shared.celebration(game)
    deal = dealing.for_children(game, viewer.heroes)
    shown["notes"] = shared.recap(game) or deal or cheer or shared.track(game)
    shown["notes"] += shared.shown(game)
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
        for key, card in den.company(game).items()
        if not table.get(key).on_heroes_side
    ] + shared.glimpses(game, "hero/glimpse")
    in_pictures = [players.is_in_pictures(table, me) for me in mine]
    if any(in_pictures):
        shown["panels"].append(part("next-page", "hero/next_page", most=pictures.MOST_CHOICES))
    if not all(in_pictures):
        story = [entry for entry in game.heard if not entry.undone][:STORY_LINES]
        shown["story"] = [
            part(f"entry-{one.number}", "hero/entry", events=one.events) for one in story
        ]
    return shown


def panels(game: Game, viewer: Viewer) -> list[Part]:
    table, found = game.table, [*abouts.panels(), shared.LANGUAGE]
    mine = players.played(table, viewer.heroes)
    if not mine:
        return found
    for me in mine:
        playing = _is_playing(game, me)
        hand = stage_for(game, me, _help_for(game, me), playing=playing).dealt
        own = own_panels.own(game, me, hand, playing=playing) + choosing.panels(me)
        found += [one.with_facts(pictures=players.is_in_pictures(table, me)) for one in own]
    if den.is_open(game):
        found += at_home.panels(game, mine)
    in_pictures = any(players.is_in_pictures(table, me) for me in mine)
    # A hero who is away has a card on their own screen alone.
    in_view = cards.public_cards(game) | {me.key: _own_card(game, me) for me in mine}
    in_play = [me.key for me in mine if _is_playing(game, me)]
    conditions = own_panels.conditions(game, in_view.values(), in_play)
    return found + [one.with_facts(pictures=in_pictures) for one in conditions]
