from encounters.access.seats import Viewer
from encounters.play.store import Game
from encounters.rules.events import weightiest
from encounters.screens import cards, shared
from encounters.screens.parts import Part, Screen, panel, part, query


def _news(game: Game) -> Part:
    latest = game.heard[0] if game.heard else None
    events = latest.events if latest and not latest.undone else ()
    return part(
        "latest",
        "tv/news",
        number=latest.number if latest else 0,
        events=events,
        taken_back=bool(latest and latest.undone),
        sound=weightiest(events).sound if events else "",
    )


def _topics(card: cards.Card) -> str:
    """What the About panel is filled with."""
    topics = [chip.panel for chip in card.chips] + ["specks"] * card.is_hero
    return query(who=card.key, topic=topics)


def screen(game: Game, viewer: Viewer) -> Screen:
    party, table = game.party, game.table
    everyone_in = all(game.seat_of(hero.key) for hero in table.heroes)
    invite = part("invite", "tv/invite", invite=shared.invite(viewer, party.code))
    turn = shared.Turn(0, "", "") if game.paused else shared.turn(game, secrets=False)
    gifts = [part(f"gift-{one.entry}", "tv/gift", gift=one.event) for one in shared.gifts(game)[:1]]
    seen = cards.public_cards(game)
    chips = tuple([chip._replace(turns=None) for card in seen.values() for chip in card.chips])
    return {
        "top": [part("turn", "tv/turn", party=party.name, turn=turn)],
        "notes": shared.recap(game) or gifts or shared.celebration(game),
        "cards": [
            part(f"card-{key}", "tv/card", card=card, topics=_topics(card))
            for key, card in seen.items()
        ],
        "news": [_news(game)],
        "door": [] if everyone_in else [invite],
        "panels": [panel("about", "tv/about", chips=chips)],
    }
