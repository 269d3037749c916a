"""The narrator's panels for one hero or creature."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from encounters.art.portraits import face
from encounters.play.store import Game
from encounters.rules import book
from encounters.rules.kindness import befriending
from encounters.rules.rolling import dice, rolls
from encounters.rules.table import Character, Table
from encounters.rules.taking_turns import corrections, turns
from encounters.rules.troubles import specks
from encounters.rules.who import cast, eligibility, tagging
from encounters.screens import cards, kit, offers, plays, prompts
from encounters.screens.cards import Chip
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Named, Part, names, panel, query
from encounters.screens.plays import Play
from encounters.screens.prompts import Prompt, TwoDice

# What is offered while a mark is off, and while it is on.
MARKS = {
    "hidden": (Does.HIDE, Does.REVEAL),
    "glimpsed": (Does.GLIMPSE, Does.UNGLIMPSE),
    "corrupted": (Does.CORRUPT, Does.LIFT_SHADOW),
    "friend": (Does.WIN_OVER, Does.TURN_FOE),
    "companion": (Does.KEEP, Does.PART),
}
EDGES = {"advantage": Does.ADVANTAGE, "disadvantage": Does.DISADVANTAGE}
SPECK_MOVES = (
    (Does.LIFT_SPECK, "lift_speck", specks.why_not_lift_speck),
    (Does.GIVE_HOPE, "give_hope", specks.why_not_give_hope),
    (Does.SPEND_HOPE, "spend_hope", specks.why_not_spend_hope),
)


class Held(NamedTuple):
    chip: Chip
    cause: str
    offers: tuple[Offer, ...]


class Aids(NamedTuple):
    offers: tuple[Offer, ...]
    to_help: tuple[Named, ...]


class Value(NamedTuple):
    number: str
    now: int


def mark(who: Character, name: book.Mark) -> Offer:
    is_on: bool = getattr(who, name)
    return Offer(
        MARKS[name][is_on], query(do="mark", who=who.key, mark=name, on="" if is_on else 1)
    )


@lru_cache(maxsize=4)
def _plays(game: Game) -> dict[str, list[Play]]:
    table = game.table
    return {
        who.key: [play for play in plays.plays(table, who, as_player=False) if play.aim]
        for who in table.present
        if not eligibility.why_not_turn(table, who)
    }


def possible_plays(game: Game, who: Character) -> list[Play]:
    return _plays(game).get(who.key, [])


def _speck_moves(who: Character) -> tuple[Offer, ...]:
    if not who.is_hero:
        return ()
    give = Offer(Does.GIVE_SPECK, panel="speck", fill=f"who={who.key}")
    return (
        *([] if specks.why_not_give_speck(who) else [give]),
        *[Offer(does, f"do={do}&who={who.key}") for does, do, no in SPECK_MOVES if not no(who)],
    )


def _held(table: Table, who: Character, chip: Chip) -> Held:
    if not chip.key:
        ways = [offer for offer in _speck_moves(who) if offer.does is not Does.GIVE_HOPE]
        return Held(chip, "", (*offers.courage(table, who), *ways))
    condition = who.condition(chip.key)
    end = query(do="end", who=who.key, condition=condition.kind, by=condition.charmer)
    moves = (Offer(Does.END, end, rule=chip.rule), offers.describe(condition))
    return Held(chip, condition.cause, moves)


def _aids(game: Game, who: Character, targets: list[Character]) -> Aids | None:
    found, to_help = [], []
    for target in targets:
        for aid in offers.aids(game, who, target):
            if aid.kind == "help":
                to_help.append(target)
                continue
            offer = offers.aid(aid, who, target)
            if aid.charmer and sum(held.kind == book.CHARMED for held in target.conditions) > 1:
                offer = offer._replace(charmer=game.table.get(aid.charmer).name)
            found.append(offer)
    return Aids(tuple(found), names(to_help)) if found or to_help else None


def aims(game: Game, who: Character) -> list[Part]:
    """The panels of what they can play and roll on their turn."""
    if eligibility.why_not_turn(game.table, who):
        return []
    aimed = [
        panel(offer.panel, "narrator/aim" if aim.prompt else "shared/use", aim=aim, faces=False)
        for offer, aim in possible_plays(game, who)
        if aim
    ]
    return aimed + [
        panel(name, "narrator/roll_panel", prompt=prompt, extras=None)
        for name, prompt in prompts.own_rolls(game.table, who).items()
    ]


def _on_turn(game: Game, who: Character) -> dict[str, Hashable]:
    table, possible = game.table, possible_plays(game, who)
    own = offers.escape(table, who) + offers.courage(table, who) + [p.offer for p in possible]
    return {
        "this_turn": (*own, *offers.ideas_for(table, who)),
        "for_friends": _aids(
            game, who, [w for w in table.present if eligibility.same_side(who, w)]
        ),
        "for_others": _aids(
            game, who, [w for w in table.present if not eligibility.same_side(who, w)]
        ),
    }


def _first(table: Table, who: Character) -> tuple[Offer, ...]:
    """What a narrator reaches for most, so it is always in the same place."""
    if who.out:
        return ()
    moves = [Offer(Does.ASK, panel="ask", fill=f"who={who.key}")] if who in table.playing else []
    moves.append(Offer(Does.GIVE, panel="give", fill=f"who={who.key}"))
    return (*moves, *[Offer(Does.KIT, panel=f"kit-{who.key}")] * bool(who.holdings))


def _edges(who: Character) -> list[Offer]:
    tap = query(do="give_edge", who=who.key)
    if who.edge:
        return [Offer(Does.NO_EDGE, tap)]
    return [Offer(does, f"{tap}&edge={edge}") for edge, does in EDGES.items()]


def _any_time(table: Table, who: Character, *, may_go_next: bool) -> tuple[Offer, ...]:
    moves = [Offer(Does.GO_NEXT, f"do=next_turn&to={who.key}")] if may_go_next else []
    if not eligibility.why_not_awake(table, who):
        moves.append(Offer(Does.CHECK, panel=f"check-{who.key}"))
    if not who.out:
        moves += _edges(who)
        moves.append(Offer(Does.SPRING, panel="spring", fill=f"who={who.key}"))
        moves.append(Offer(Does.CORRECT, panel=f"correct-{who.key}"))
    if not eligibility.why_not_creature(who):
        moves += [mark(who, name) for name in book.MARKS if who.hidden or name != "glimpsed"]
        moves += [Offer(Does.ADOPT, panel="adopt", fill=f"who={who.key}")] * who.friend
        moves += [Offer(Does.NAME, panel=f"name-{who.key}")] * who.companion
    if not cast.why_not_leave(table, who):
        moves.append(Offer(Does.LEAVE, f"do=leave&who={who.key}"))
    return tuple(moves)


def _check(table: Table, who: Character) -> Part:
    """The narrator still picks the stat and the DC, so it has no odds."""
    charmers = [table.get(held.charmer) for held in who.conditions if held.charmer]
    two_dice = []
    for against in ("", *[one.key for one in charmers]):
        test = rolls.check_challenge(
            table, who, "might", book.DC, rolls.FOOLED_BY_CHARM[0], against
        )
        if test.edge:
            two_dice.append(TwoDice(test.edge, f"against={against}", not against))
    prompt = Prompt(who.name, f"do=check&who={who.key}", "check", "d20", face(who))._replace(
        inspired=dice.inspiration(who), stats=prompts.stat_choices(who), two_dice=tuple(two_dice)
    )
    return panel(f"check-{who.key}", "narrator/check", prompt=prompt, charmers=names(charmers))


@lru_cache(maxsize=4)
def _may_go_next(game: Game) -> set[str]:
    table = game.table
    return {one.key for one in turns.up_next(table)} - {table.current} if table.round else set()


def panels(game: Game, who: Character) -> list[Part]:
    table, named = game.table, Named(who.key, who.name)
    on_turn = {} if eligibility.why_not_turn(table, who) else _on_turn(game, who)
    parts = aims(game, who) + offers.describing(who)

    def add(name: str, folder: str = "narrator", /, **facts: Hashable) -> None:
        parts.append(panel(f"{name}-{who.key}", f"{folder}/{name}", who=named, **facts))

    if not eligibility.why_not_awake(table, who):
        parts.append(_check(table, who))
    if not who.out:
        values = tuple([Value(n, getattr(who, n)) for n in corrections.correctable(who)])
        add("correct", values=values)
    if who.holdings and not who.out:
        friends = [hero for hero in table.heroes if who.is_hero and hero is not who]
        add("kit", things=kit.things(who), friends=names(friends))
    if who.companion and not who.out:
        add("name", "shared")

    speck_moves = _speck_moves(who)
    add(
        "more",
        dodge=who.dodge,
        die=who.damage_die,
        hearts=0 if who.on_heroes_side else befriending.hearts_needed(who),
        stats=prompts.stat_choices(who),
        manner=who.manner,
        notes=who.notes,
        first=_first(table, who),
        may_tag_along=not tagging.why_not_tag_along(table, who),
        for_specks=speck_moves,
        any_time=_any_time(table, who, may_go_next=who.key in _may_go_next(game)),
        **on_turn,
    )
    card = cards.card(table, who, secrets=True)
    if chips := card.chips:
        add("held", conditions=tuple([_held(table, who, chip) for chip in chips]))
    if who.specks:
        parts.append(offers.encouraging(who))
    if who.is_hero:
        feeling = {"mood": card.mood, "hovering": card.portrait.hovering}
        add("specks", me=who.mention, hope=who.hope, offers=speck_moves, **feeling)
    return parts
