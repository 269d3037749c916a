from typing import NamedTuple

from encounters.access.seats import Viewer
from encounters.art.portraits import Portrait, remembered
from encounters.play.store import Game
from encounters.rules.events import Kind, timing, weightiest
from encounters.screens import cards, dealing, den, shared
from encounters.screens.parts import Part, Screen, panel, part

from . import figures, moments
from .beats import beats
from .last_time import last_time
from .reactions import WINS

MOST_IN_THE_ORDER = 10  # from the one who is up
MOST_BEHIND = 4  # moves that static/js/beats.js may still be telling, before the latest


class InLine(NamedTuple):
    name: str
    face: Portrait


def _earlier_pictures(game: Game) -> Part:
    """A frame holds only the things that it names, and a beat may be told after its own frame."""
    moves = [entry for entry in game.heard[1 : MOST_BEHIND + 1] if not entry.undone]
    pictures = {one.picture for entry in moves for one in entry.events if one.picture}
    return part("earlier", "tv/earlier", pictures=tuple(sorted(pictures)))


def _news(game: Game) -> Part:
    latest, events = shared.latest_heard(game), shared.just_heard(game)
    is_tonights = latest and latest.night == game.night
    return part(
        "latest",
        "tv/news",
        number=game.heard[0].number if game.heard else 0,
        beats=beats(events),
        moments=moments.of(game, events if is_tonights else ()),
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


def _shown(game: Game) -> list[Part]:
    """A title stays over the opening words, for a TV that came too late for its card."""
    up = shared.on_stage(game)
    if not up:
        return []
    title = moments.title(game) if up.kind == "words" and not game.table.cued else None
    passage = moments.passage(game, up.words, up.fillings)
    return [part("shown", "tv/shown", shown=up, passage=passage, title=title)]


def _centre(game: Game) -> list[Part]:
    """What is up over the stage. A gift has its moment alone, but for The End and the recap."""
    gifts = [_moment(one) for one in shared.gifts(game)[:1]]
    if game.paused:
        goodnight = den.is_bedtime(game)
        return [part("goodnight", "tv/goodnight") if goodnight else last_time(game), *gifts]
    up, shown = shared.on_stage(game), _shown(game)
    cheer = shared.celebration(game) if _is_cheering(game) else []
    staged = shown + gifts if up and up.kind == "end" else gifts or cheer + shown
    return dealing.for_children(game) or staged + shared.track(game)


def _place(game: Game) -> Part:
    if den.is_open(game) or den.is_bedtime(game):
        return part("den", "shared/room", room=den.room(game), figures=())
    return part("backdrop", "shared/backdrop", place=game.table.place)


def _has_begun(game: Game) -> bool:
    """A party's first tale lies open at its first page while the children are still joining."""
    played = [one for one in game.log if not one.undone and timing(one.events) != "readying"]
    return len(played) > (1 if game.is_in_a_tale else 0)


def _door(game: Game, viewer: Viewer) -> list[Part]:
    """Where children make their own heroes, more may be coming until the story begins."""
    heroes = game.table.heroes
    is_everyone_in = bool(heroes) and all(game.seat_of(hero.key) for hero in heroes)
    if _has_begun(game):
        return [] if is_everyone_in else [part("knocker", "tv/knocker")]
    if is_everyone_in and not any(seat.newcomers for seat in game.seats):
        return []
    return [part("invite", "tv/invite", invite=shared.invite(viewer, game.party.code))]


def screen(game: Game, viewer: Viewer) -> Screen:
    party, table = game.party, game.table
    turn = shared.Turn(0, "", "") if game.paused else shared.turn(game, secrets=False)
    order = _order(game) if turn.round else ()
    return {
        "place": [_place(game)],
        "top": [
            part("turn", "tv/turn", party=str(party), turn=turn, order=order, heading=table.heading)
        ],
        "notes": _centre(game),
        **figures.sides(game),
        "news": [_news(game), _earlier_pictures(game)],
        "door": _door(game, viewer),
    }


def panels(game: Game, viewer: Viewer) -> list[Part]:
    about = [
        panel(f"about-{key}", "tv/about", name=card.name, chips=card.chips, is_hero=card.is_hero)
        for key, card in cards.public_cards(game).items()
    ]
    if _door(game, viewer):
        about.append(panel("join", "tv/join", invite=shared.invite(viewer, game.party.code)))
    return [*about, shared.LANGUAGE]
