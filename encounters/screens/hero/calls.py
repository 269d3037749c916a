"""The one thing that a child's screen is asking, and the moves that it offers for it."""

from typing import Literal, NamedTuple

from encounters.art.portraits import Portrait
from encounters.play.store import Game
from encounters.rules import book
from encounters.rules.events import Mention
from encounters.rules.rolling import questions
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Character, Table
from encounters.rules.troubles import helping, specks
from encounters.screens import cards, offers
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import query

HelpFor = dict[str, list[Offer]]  # by friend, oneself included


class Call(NamedTuple):
    kind: Literal["come_back", "needs_you", "describe"]
    offers: tuple[Offer, ...]
    friend: str = ""
    face: Portrait | None = None
    rule: ConditionRule | None = None
    me: Mention | None = None


def hope(me: Character) -> list[Offer]:
    if specks.why_not_spend_hope(me):
        return []
    return [Offer(Does.USE_HOPE, query(do="spend_hope", who=me.key))]


def encouragements(me: Character, friend: Character) -> tuple[Offer, ...]:
    tap = query(do="encourage", who=me.key, target=friend.key)
    ways = [Offer(Does.ENCOURAGE, f"{tap}&how={way}", way=way) for way in book.ENCOURAGEMENTS]
    any_way = offers.aid(helping.ENCOURAGE, me, friend)
    return (*ways, Offer(Does.OWN_WORDS, panel=any_way.panel, fill=any_way.fill))


def aids(game: Game, me: Character, friend: Character) -> list[Offer]:
    # One reminder stands for every charm, because a charmer may be hidden.
    possible = dict.fromkeys(aid._replace(charmer="") for aid in offers.aids(game, me, friend))
    return [offers.aid(aid, me, friend) for aid in possible]


def ways_back(table: Table, me: Character) -> tuple[Offer, ...]:
    return (
        Offer(Does.ASK_A_FRIEND, panel="about-friend"),
        *(offers.courage(table, me) or [Offer(Does.COURAGE_LATER, panel="about-courage")]),
        *(hope(me) or [Offer(Does.NO_HOPE, panel=f"hope-{me.key}")]),
    )


def call(game: Game, me: Character, help_for: HelpFor) -> Call | None:
    table, seen = game.table, cards.public_cards(game)
    if me.overwhelmed:
        return Call("come_back", ways_back(table, me))
    for friend in table.heroes:
        if friend.overwhelmed:
            can = any(offer.does is Does.ENCOURAGE for offer in help_for[friend.key])
            ways = encouragements(me, friend) if can else ()
            return Call("needs_you", ways, friend.name, seen[friend.key].portrait)
    if asked := questions.find(table, "look", who=me.key):
        newest = me.condition(asked[-1].condition)
        return Call(
            "describe", (offers.describe(newest),), rule=table.rule_of(newest), me=me.mention
        )
    return None
