"""Everyone on the stage: which side they stand on, how big they are and what their faces say."""

from typing import NamedTuple

from encounters.art import sizes
from encounters.art.portraits import Expression
from encounters.play.store import Game
from encounters.rules.kindness import winning
from encounters.rules.table import Character
from encounters.screens import cards, den, shared
from encounters.screens.parts import Part, Screen, part

from . import reactions

SCARY_PLACES = ("gloom",)
LOOKING_AT: dict[str, Expression] = {
    "riddle": "wondering",
    "question": "wondering",
    "treasure": "glad",
    "end": "glad",
}


class Figure(NamedTuple):
    card: cards.Card
    size: float
    is_contending: bool  # takes part in an encounter, so their HP matters
    is_in_bed: bool

    @property
    def tenths(self) -> int:
        """static/css/figures.css has a class for each size."""
        return round(self.size * 10)

    @property
    def shows_hp(self) -> bool:
        """In words, it is only worth saying once they have begun to tire."""
        is_worth_saying = bool(self.card.max_hp) or self.card.vigour != "fresh"
        return (self.is_contending and is_worth_saying) or self.card.is_tired_out


def _size(one: Character, card: cards.Card) -> float:
    return sizes.size_now(card.portrait, None if one.is_hero else one.max_hp)


def _heroes_mood(game: Game) -> Expression:
    table, up = game.table, shared.on_stage(game)
    if game.paused:
        return ""
    if up and up.kind in LOOKING_AT:
        return LOOKING_AT[up.kind]
    if winning.has_won(table):
        return ""
    foes = [one for one in table.creatures if not (one.hidden or one.friend or one.out)]
    if table.in_encounter and foes:
        is_first_sight = up is not None and up.kind == "words" and not table.cued
        return "scared" if is_first_sight else "brave"
    if table.place in SCARY_PLACES or any(one.corrupted for one in foes):
        return "worried"
    if shared.rustles(game):
        return "wondering"
    return "brave" if table.filled < table.steps else ""


def _just_felt(game: Game) -> dict[str, Expression]:
    """By key. A face keeps what the latest move did to it until the next."""
    felt: dict[str, Expression] = {}
    for event in shared.just_heard(game):
        if (response := reactions.response(event)) and response.reaction.expression:
            is_all = response.who == reactions.EVERY_HERO
            keys = [hero.key for hero in game.table.heroes] if is_all else [response.who]
            felt |= dict.fromkeys(keys, response.reaction.expression)
    return felt


def _standing(game: Game) -> list[Figure]:
    table, felt, mood = game.table, _just_felt(game), _heroes_mood(game)
    figures = []
    for key, card in den.company(game).items():
        one = table.get(key)
        won_over: Expression = "glad" if one.friend and one.hearts else ""
        expression = felt.get(key, mood if one.is_hero else won_over)
        is_bystander = one.friend and not one.companion
        is_contending = table.in_encounter and not (is_bystander or game.paused)
        card = card._replace(portrait=card.portrait._replace(expression=expression))
        figures.append(Figure(card, _size(one, card), is_contending, is_in_bed=False))
    return figures


def _asleep(game: Game) -> list[Figure]:
    """Whatever befell them can wait until next time."""
    figures = []
    for key, card in cards.public_cards(game).items():
        if card.is_hero or card.companion:
            size = min(_size(game.table.get(key), card), sizes.MIDDLING)
            portrait = card.portrait.plain._replace(expression="asleep", out=False)
            card = card._replace(portrait=portrait, up=False, chips=(), waiting=False)
            figures.append(Figure(card, size, is_contending=False, is_in_bed=True))
    return figures


def _part(figure: Figure) -> Part:
    return part(f"card-{figure.card.key}", "tv/figure", figure=figure, card=figure.card)


def sides(game: Game) -> Screen:
    """A giant stands at the far end of its side, clear of the words."""
    is_bedtime = den.is_bedtime(game)
    figures = _asleep(game) if is_bedtime else _standing(game)
    figures.sort(key=lambda one: (not one.card.is_hero, one.size == sizes.GIANT))
    friends = [one for one in figures if one.card.is_hero or one.card.friend]
    foes = [_part(one) for one in figures if not (one.card.is_hero or one.card.friend)]
    glimpses = [] if is_bedtime else shared.glimpses(game, "tv/glimpse")
    return {"friends": [_part(one) for one in friends], "foes": glimpses + foes}
