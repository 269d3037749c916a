"""What the narrator can do about gifts, clothes and the album, for a family with one phone."""

from collections.abc import Iterator

from encounters.art.portraits import face
from encounters.play.store import Game
from encounters.rules.events import Kind
from encounters.rules.growing import album
from encounters.rules.table import Character
from encounters.screens import growing
from encounters.screens.parts import Named, Part, panel, part


def _owed(game: Game) -> list[Character]:
    heroes = [one for one in game.table.characters if growing.gift_cards(one)]
    return sorted(heroes, key=lambda hero: (hero.away, game.hero_ids[hero.key]))


def _is_a_quiet_moment(game: Game) -> bool:
    """A gift never holds up play, so in the middle of a story it waits in the den."""
    table = game.table
    is_news = any(event.kind in (Kind.OWED, Kind.GREW) for event in game.latest_events)
    return not (table.in_encounter or table.deal) and (game.paused or table.at_home or is_news)


def gift_to_pick(game: Game) -> Iterator[Part]:
    """One hero at a time, but none who is picking on a tablet."""
    for hero in _owed(game) if _is_a_quiet_moment(game) else ():
        seat = game.seat_of(hero.key)
        if not (hero.away or (seat and seat.here)):
            yield part(
                f"gift-{hero.key}", "narrator/gift", name=hero.name, cards=growing.gift_cards(hero)
            )
            return


def panels(game: Game) -> Iterator[Part]:
    if not game.has_a_den:
        return
    table = game.table
    heroes = [one for one in table.characters if one.is_hero]
    yield panel(
        "den",
        "narrator/den",
        party=game.party.pk,
        owed=tuple([(Named(one.key, one.name), growing.gift_cards(one)) for one in _owed(game)]),
        wardrobes=tuple(
            [(one.mention, face(one), tuple(one.wardrobe)) for one in heroes if one.wardrobe]
        ),
        keepsakes=growing.keepsakes(table),
    )
    away = album.elsewhere(table)
    pages = [(growing.Page(one), one in away) for one in reversed(table.album)]
    yield panel("album", "narrator/album", pages=tuple(pages))
