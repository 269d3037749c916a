from typing import NamedTuple

from encounters.access.seats import Viewer
from encounters.art.portraits import Portrait, remembered
from encounters.play.store import Game
from encounters.rules.events import Kind, timing, weightiest
from encounters.screens import cards, dealing, den, shared
from encounters.screens.parts import Part, Screen, panel, part

from .beats import beats

MOST_IN_THE_ORDER = 10  # from the one who is up
WINS = (Kind.WON, Kind.TRACK_FULL, Kind.SCRAPED)


class InLine(NamedTuple):
    name: str
    face: Portrait


def _news(game: Game) -> Part:
    latest = game.heard[0] if game.heard and (not game.paused or shared.gifts(game)) else None
    events = latest.events if latest and not latest.undone else ()
    return part(
        "latest",
        "tv/news",
        number=latest.number if latest else 0,
        beats=beats(events),
        taken_back=bool(latest and latest.undone),
        sound=weightiest(events).sound if events else "",
    )


def _order(game: Game) -> tuple[InLine, ...]:
    table, seen = game.table, cards.public_cards(game)
    playing = [seen[one.key] for one in table.present if one.key in seen and one.takes_turns]
    playing.sort(key=lambda card: (not card.up, card.key in table.gone))
    return tuple([InLine(card.name, card.portrait.plain) for card in playing[:MOST_IN_THE_ORDER]])


def _is_cheering(game: Game) -> bool:
    """A win is cheered beside whatever is up, but gives way to later words and to The End."""
    up = shared.on_stage(game)
    if not up or up.kind != "words":
        return not up or up.kind != "end"
    standing = (event for entry in game.heard if not entry.undone for event in entry.events[::-1])
    return next((one.kind in WINS for one in standing if one.kind in (*WINS, Kind.READ)), False)


def _moment(gift: shared.Gift) -> Part:
    id, event = f"gift-{gift.entry}", gift.event
    if event.kind is Kind.GREW and event.who:
        return part(id, "tv/grew", gift=event, face=remembered(event.who))
    return part(id, "tv/gift", gift=event)


def _centre(game: Game) -> list[Part]:
    """What is up over the stage. A gift has its moment alone, but for The End and the recap."""
    gifts = [_moment(one) for one in shared.gifts(game)[:1]]
    if game.paused:
        return shared.recap(game) + gifts
    up, shown = shared.on_stage(game), shared.shown(game, words=True)
    cheer = shared.celebration(game) if _is_cheering(game) else []
    staged = shown + gifts if up and up.kind == "end" else gifts or cheer + shown
    return dealing.for_children(game) or staged + shared.track(game)


def _place(game: Game) -> Part:
    if den.is_open(game):
        return part("den", "shared/room", room=den.room(game), figures=())
    return part("backdrop", "shared/backdrop", place=game.table.place)


def _is_everyone_in(game: Game) -> bool:
    """Where children make their own heroes, more may be coming until the story begins."""
    has_begun = any(timing(entry.events) == "play" for entry in game.log if not entry.undone)
    if not has_begun and any(seat.newcomers for seat in game.seats):
        return False
    heroes = game.table.heroes
    return bool(heroes) and all(game.seat_of(hero.key) for hero in heroes)


def screen(game: Game, viewer: Viewer) -> Screen:
    party, table = game.party, game.table
    invite = part("invite", "tv/invite", invite=shared.invite(viewer, party.code))
    turn = shared.Turn(0, "", "") if game.paused else shared.turn(game, secrets=False)
    order = _order(game) if turn.round else ()
    seen = den.company(game)
    sides: Screen = {"friends": [], "foes": []}
    for key, card in seen.items():
        side = "friends" if card.is_hero or card.friend else "foes"
        sides[side].append(part(f"card-{key}", "tv/card", card=card))
    sides["friends"].sort(key=lambda one: not table.get(one.id.removeprefix("card-")).is_hero)
    sides["foes"] += shared.glimpses(game, "tv/glimpse")
    return {
        "place": [_place(game)],
        "top": [
            part("turn", "tv/turn", party=str(party), turn=turn, order=order, heading=table.heading)
        ],
        "notes": _centre(game),
        **sides,
        "news": [_news(game)],
        "door": [] if _is_everyone_in(game) else [invite],
    }


def panels(game: Game, viewer: Viewer) -> list[Part]:
    about = [
        panel(f"about-{key}", "tv/about", name=card.name, chips=card.chips, is_hero=card.is_hero)
        for key, card in cards.public_cards(game).items()
    ]
    return [*about, shared.LANGUAGE]
