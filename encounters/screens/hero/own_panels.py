"""The panels about a child's hero, and about the conditions that they can see."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from encounters.art.portraits import face
from encounters.drawings import allowing
from encounters.play.store import Game
from encounters.rules import pictures
from encounters.rules.powers import holdings
from encounters.rules.table import Character, Holding, Table
from encounters.rules.taking_turns import actions, players
from encounters.screens import kit, offers, prompts
from encounters.screens.cards import Card, Chip
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Named, Part, panel, query
from encounters.wording import simply

from . import calls
from .pictures import MOST_CHOICES


class Numbers(NamedTuple):
    stats: tuple[prompts.StatChoice, ...]
    dodge: int
    die: int


def numbers(me: Character) -> Numbers:
    return Numbers(prompts.stat_choices(me), me.dodge, me.damage_die)


def _ways_out(game: Game, me: Character, chip: Chip) -> tuple[Offer, ...]:
    if not chip.key:
        return calls.ways_back(game.table, me)
    ways = [offers.describe(me.condition(chip.key))]
    if (held := actions.bonds(game.table, me)) and held[0].key == chip.key:
        ways += offers.escape(game.table, me)
    return (*ways, *[offer for offer in calls.aids(game, me, me) if offer.rule == chip.rule])


def conditions(game: Game, in_view: Iterable[Card], playing: Collection[str]) -> list[Part]:
    """One for each condition on those cards. Those of whoever is `playing` offer the ways out."""
    return [
        panel(
            chip.panel,
            "hero/held",
            chip=chip._replace(turns=None),
            offers=_ways_out(game, game.table.get(card.key), chip) if card.key in playing else (),
        )
        for card in in_view
        for chip in card.chips
    ]


def _handing(table: Table, me: Character, held: Holding) -> tuple[Offer, ...]:
    tap = query(do="hand_over", who=me.key, held=held.key)
    return tuple(
        Offer(
            Does.HAND_OVER, f"{tap}&target={friend.key}", whom=friend.name, face=face(friend, table)
        )
        for friend in table.heroes
        if not holdings.why_not_hand_over(me, held, friend)
    )


def _backpack(table: Table, me: Character, hand: Collection[Offer], *, playing: bool) -> list[Part]:
    items = tuple([thing for thing in kit.things(me) if thing.is_item])
    playable = {card.panel for card in hand if not card.why}
    panels = [panel(f"backpack-{me.key}", "hero/backpack", items=items)]
    for item in items:
        use = [Offer(Does.USE_IT, panel=name) for name in playable & {f"use-{item.key}"}]
        ways = (*use, *_handing(table, me, me.holding(item.key))) if playing else ()
        panels.append(panel(f"thing-{item.key}", "hero/thing", thing=item, offers=ways))
    return panels


def _naming(table: Table, me: Character) -> Part:
    """A child who can't type picks the picture of a name."""
    pets = tuple(simply.PET_NAMES) if players.is_in_pictures(table, me) else ()
    taken = {one.name for one in table.characters if not (one.hidden or one.retired)}
    names = [(picture, str(simply.PET_NAMES[picture])) for picture in pets]
    free = tuple([pair for pair in names if pair[1] not in taken][:MOST_CHOICES])
    return panel(f"name-{me.key}", "shared/name", who=Named(me.key, me.name), names=free)


def _look(game: Game, me: Character) -> Part:
    worn = game.gallery.by_key.get(pictures.drawing_in(me.picture))
    return panel(
        f"look-{me.key}",
        "hero/look",
        party=game.party.pk,
        hero=me.key,
        face=face(me),
        my_animal=pictures.ours(me.picture),
        worn=worn,
        drawings=allowing.looks_of(me, game.gallery),
    )


def own(game: Game, me: Character, hand: Collection[Offer], *, playing: bool) -> list[Part]:
    sheet = panel(
        f"sheet-{me.key}",
        "hero/sheet",
        name=me.name,
        numbers=numbers(me),
        powers=tuple([thing for thing in kit.things(me) if not thing.is_item]),
    )
    panels = [sheet, *_backpack(game.table, me, hand, playing=playing), *offers.describing(me)]
    if not me.is_hero:
        return [*panels, _naming(game.table, me)]
    hope = tuple(calls.hope(me)) if playing else ()
    return [
        *panels,
        _look(game, me),
        panel(f"specks-{me.key}", "hero/specks", offers=hope),
        panel(f"hope-{me.key}", "hero/hope", offers=hope),
    ]
