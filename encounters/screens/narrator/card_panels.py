"""The narrator's panels for one hero or creature."""

from collections.abc import Hashable
from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules import able, actions, book, cast, corrections, dice, rolls, specks, turns
from encounters.rules.book import Edge
from encounters.rules.table import Character, Table
from encounters.screens import offers, prompts
from encounters.screens.cards import Card, Chip
from encounters.screens.offers import Does, Offer
from encounters.screens.parts import Named, Part, names, panel, query
from encounters.screens.prompts import Prompt, TwoDice

# What is offered while a mark is off, and while it is on.
MARKS = {
    "hidden": (Does.HIDE, Does.REVEAL),
    "corrupted": (Does.CORRUPT, Does.LIFT_SHADOW),
    "companion": (Does.KEEP, Does.PART),
}
SPECK_MOVES = (
    (Does.LIFT_SPECK, "lift_speck", specks.why_not_lift_speck),
    (Does.GIVE_HOPE, "give_hope", specks.why_not_give_hope),
    (Does.SPEND_HOPE, "spend_hope", specks.why_not_spend_hope),
)


class Held(NamedTuple):
    chip: Chip
    cause: str
    offers: tuple[Offer, ...]


class Target(NamedTuple):
    key: str
    name: str
    dodge: int
    edge: Edge | None


class Value(NamedTuple):
    number: str
    now: int


def attack(who: Character) -> Offer:
    return Offer(Does.ATTACK, panel=f"attack-{who.key}", takes="action")


def trick(table: Table, who: Character) -> list[Offer]:
    if not who.trick_condition or who.out:
        return []
    rule = table.rule(who.trick_condition)
    return [Offer(Does.TRICK, panel=f"trick-{who.key}", rule=rule, trick=who.trick)]


def mark(who: Character, name: book.Mark) -> Offer:
    is_on: bool = getattr(who, name)
    return Offer(
        MARKS[name][is_on], query(do="mark", who=who.key, mark=name, on="" if is_on else 1)
    )


def _held(who: Character, chip: Chip) -> Held:
    if not chip.key:
        return Held(chip, "", ())
    condition = who.condition(chip.key)
    end = query(do="end", who=who.key, condition=condition.kind, by=condition.charmer)
    moves = (Offer(Does.END, end, rule=chip.rule), offers.describe(who, chip.key))
    return Held(chip, condition.cause, moves)


def _speck_moves(who: Character) -> tuple[Offer, ...]:
    if not who.is_hero:
        return ()
    give = Offer(Does.GIVE_SPECK, panel="speck", fill=f"who={who.key}")
    return (
        *([] if specks.why_not_give_speck(who) else [give]),
        *[Offer(does, f"do={do}&who={who.key}") for does, do, no in SPECK_MOVES if not no(who)],
    )


def _aid_offers(game: Game, who: Character, target: Character) -> list[Offer]:
    found = []
    for aid in offers.aids(game, who, target):
        offer = offers.aid(aid, who, target)
        if aid.charmer and sum(held.kind == book.CHARMED for held in target.conditions) > 1:
            offer = offer._replace(charmer=game.table.get(aid.charmer).name)
        found.append(offer)
    return found


def _on_turn(game: Game, who: Character, *, can_attack: bool) -> dict[str, tuple[Offer, ...]]:
    table = game.table
    own = offers.escape(table, who) + offers.courage(table, who) + [attack(who)] * can_attack
    own += offers.idea(table, who, "action") + offers.idea(table, who, "quick")
    near: list[Offer] = []
    far: list[Offer] = []
    for target in table.present:
        (near if able.same_side(who, target) else far).extend(_aid_offers(game, who, target))
    near.sort(key=lambda offer: offer.does is Does.HELP)
    return {"this_turn": tuple(own), "for_friends": tuple(near), "for_others": tuple(far)}


def _any_time(table: Table, who: Character, *, may_go_next: bool) -> tuple[Offer, ...]:
    moves = [Offer(Does.GO_NEXT, f"do=next_turn&to={who.key}")] if may_go_next else []
    if not able.why_not_awake(table, who):
        moves.append(Offer(Does.CHECK, panel=f"check-{who.key}"))
    moves += trick(table, who)
    if not who.out:
        moves.append(Offer(Does.CORRECT, panel=f"correct-{who.key}"))
    if not cast.why_not_creature(who):
        moves += [mark(who, name) for name in book.MARKS]
    if not cast.why_not_leave(table, who):
        moves.append(Offer(Does.LEAVE, f"do=leave&who={who.key}"))
    return tuple(moves)


def _open_roll(
    who: Character, purpose: book.Purpose, picture: str, two_dice: list[TwoDice]
) -> Prompt:
    """A roll for which the narrator still picks the stat, and a target or a DC."""
    tap, stats = f"do={purpose}&who={who.key}", prompts.stat_choices(who)
    return Prompt(
        who.name, tap, purpose, picture, dice.inspiration(who), stats, (), tuple(two_dice)
    )


def _attack(table: Table, who: Character, possible: list[Character]) -> Part:
    targets = [
        Target(
            one.key, one.name, one.dodge, actions.attack_challenge(table, who, one, "might").edge
        )
        for one in sorted(possible, key=lambda one: able.same_side(who, one))
    ]
    two_dice = [
        TwoDice(
            edge,
            query(target=[one.key for one in targets if one.edge == edge]),
            targets[0].edge == edge,
        )
        for edge in sorted({one.edge for one in targets if one.edge})
    ]
    prompt = _open_roll(who, "attack", "attack", two_dice)
    return panel(f"attack-{who.key}", "narrator/attack", prompt=prompt, targets=tuple(targets))


def _check(table: Table, who: Character) -> Part:
    charmers = [table.get(held.charmer) for held in who.conditions if held.charmer]
    two_dice = []
    for against in ("", *[one.key for one in charmers]):
        test = rolls.check_challenge(
            table, who, "might", book.DC, rolls.FOOLED_BY_CHARM[0], against
        )
        if test.edge:
            two_dice.append(TwoDice(test.edge, f"against={against}", not against))
    return panel(
        f"check-{who.key}",
        "narrator/check",
        prompt=_open_roll(who, "check", "d20", two_dice),
        charmers=names(charmers),
    )


def panels(game: Game, who: Character, card: Card) -> list[Part]:
    table, named = game.table, Named(who.key, who.name)
    parts: list[Part] = []
    on_turn: dict[str, tuple[Offer, ...]] = {}

    def add(name: str, **facts: Hashable) -> None:
        parts.append(panel(f"{name}-{who.key}", f"narrator/{name}", who=named, **facts))

    if not able.why_not_turn(table, who):
        targets = offers.targets(table, who)
        on_turn = _on_turn(game, who, can_attack=bool(targets))
        if targets:
            parts.append(_attack(table, who, targets))
        for name, prompt in prompts.own_rolls(table, who).items():
            parts.append(panel(name, "narrator/roll_panel", prompt=prompt, withdraw=""))
    if not able.why_not_awake(table, who):
        parts.append(_check(table, who))
    for offer in trick(table, who):
        victims = [one for one in table.present if not one.out and one is not who]
        victims.sort(key=lambda one: able.same_side(who, one))
        add("trick", trick=offer, victims=names(victims))
    if not who.out:
        add(
            "correct",
            values=tuple([Value(n, getattr(who, n)) for n in corrections.correctable(who)]),
        )

    may_go_next = table.in_encounter and not card.up and any(who is w for w in turns.up_next(table))
    speck_moves = _speck_moves(who)
    add(
        "more",
        dodge=who.dodge,
        stats=prompts.stat_choices(who),
        notes=who.notes,
        for_specks=speck_moves,
        any_time=_any_time(table, who, may_go_next=may_go_next),
        **on_turn,
    )
    if card.chips:
        add("held", conditions=tuple([_held(who, chip) for chip in card.chips]))
    if who.is_hero:
        add("specks", mood=who.mood, hope=who.hope, offers=speck_moves)
    return parts
