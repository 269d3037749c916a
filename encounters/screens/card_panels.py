"""The narrator's panels for one hero or creature."""

from typing import NamedTuple

from encounters.play.store import Game
from encounters.rules import able, actions, book, cast, friends, rolls, specks, turns
from encounters.rules.state import Combatant, Table

from . import offers, prompts
from .cards import Card, Chip
from .parts import Named, Offer, Part, query


class Held(NamedTuple):
    chip: Chip
    rule: book.ConditionRule
    cause: str
    offers: tuple[Offer, ...]


class Group(NamedTuple):
    title: str
    offers: tuple[Offer, ...]
    tucked: bool = False


class Aim(NamedTuple):
    """A roll for which the narrator still picks the stat, and a target or a DC."""

    prompt: prompts.Prompt
    stats: tuple[Named, ...]
    others: tuple[Named, ...]


def _stats(who: Combatant) -> tuple[Named, ...]:
    best = max(book.STATS, key=who.stat)
    return tuple([Named(s, f"{s.title()} {who.stat(s):+d}", s == best) for s in book.STATS])


def _held(who: Combatant, chip: Chip) -> Held:
    rule = book.CONDITIONS[chip.kind]
    if not chip.key:
        return Held(chip, rule, "", ())
    condition = who.condition(chip.key)
    end = query(do="end", who=who.key, condition=chip.kind, by=condition.charmer)
    moves = (
        Offer(f"End {rule.name}", "close", end),
        offers.describe(who, chip.key),
    )
    return Held(chip, rule, condition.cause, moves)


def _speck_moves(who: Combatant) -> tuple[Offer, ...]:
    if not who.is_hero:
        return ()
    moves = []
    if not specks.why_not_give_speck(who):
        moves.append(Offer("Give a speck", "speck", panel="speck", fill=query(who=who.key)))
    for name, label, icon, why_not in (
        ("lift_speck", "Lift a speck", "sun", specks.why_not_lift_speck),
        ("give_hope", "Give Hope", "hope", specks.why_not_give_hope),
        ("spend_hope", "Spend Hope", "hope", specks.why_not_spend_hope),
    ):
        if not why_not(who):
            moves.append(Offer(label, icon, f"do={name}&who={who.key}"))
    return tuple(moves)


def _aid_offers(game: Game, who: Combatant, target: Combatant) -> list[Offer]:
    table, found = game.table, []
    for name in offers.aids(game, who, target):
        charms = [held for held in target.conditions if held.kind == "charmed"]
        if name != "remind" or len(charms) == 1:
            found.append(offers.aid(name, who, target))
            continue
        for charm in charms:
            charmer = table.find(charm.charmer)
            if not friends.why_not_needed(table, name, target, charmer):
                about = f"{target.name}, about {charmer.name}" if charmer else target.name
                found.append(offers.aid(name, who, target, by=charm.charmer)._replace(note=about))
    return found


def _turn_groups(game: Game, who: Combatant, *, can_attack: bool) -> list[Group]:
    table = game.table
    own = offers.own_rolls(table, who)
    if can_attack:
        own.append(offers.attack(who))
    own += offers.something_else(table, who, "action") + offers.something_else(table, who, "quick")
    near: list[Offer] = []
    far: list[Offer] = []
    for target in table.present:
        (near if offers.same_side(who, target) else far).extend(_aid_offers(game, who, target))
    return [
        Group("This turn", tuple(own)),
        Group("Help a friend", tuple(sorted(near, key=lambda offer: offer.icon == "help"))),
        Group("Help the other side", tuple(far), tucked=True),
    ]


def _marks(who: Combatant) -> list[Offer]:
    return [
        Offer(
            undo if getattr(who, mark) else do,
            icon,
            query(do="mark", who=who.key, mark=mark, on="" if getattr(who, mark) else 1),
        )
        for mark, icon, do, undo in (
            ("hidden", "eye", "Hide", "Reveal"),
            ("corrupted", "speck", "Make corrupted", "Lift the shadow"),
            ("companion", "friend", "Stay as a companion", "No longer a companion"),
        )
    ]


def _any_time(table: Table, who: Combatant, *, may_go_next: bool) -> tuple[Offer, ...]:
    moves = []
    if may_go_next:
        moves.append(Offer("Go next", "next", f"do=next_turn&to={who.key}", note="ends this turn"))
    if not able.why_not_awake(who):
        moves.append(Offer("Make a check", "d20", panel=f"check-{who.key}"))
    if not who.out:
        if who.trick_condition:
            moves.append(offers.trick(who))
        moves.append(Offer("Correct a number", "note", panel="correct", fill=f"who={who.key}"))
    if not cast.why_not_creature(who):
        moves += _marks(who)
    if not cast.why_not_leave(table, who):
        moves.append(Offer("Leave", "back", f"do=leave&who={who.key}"))
    return tuple(moves)


def _attack(who: Combatant, targets: list[Combatant]) -> Aim:
    targets = sorted(targets, key=lambda target: offers.same_side(who, target))
    others = []
    for target in targets:
        edge = actions.attack_challenge(who, target, book.STATS[0]).edge
        note = f"needs {target.dodge}" + (f", {edge.title()}" if edge else "")
        others.append(Named(target.key, target.name, target is targets[0], note))
    tap = query(do="attack", who=who.key)
    prompt = prompts.Prompt(who.name, tap, "attack", "to attack", "", inspired=prompts.glow(who))
    return Aim(prompt, _stats(who), tuple(others))


def _check(table: Table, who: Combatant) -> Aim:
    edge = rolls.check_challenge(who, book.STATS[0], book.DC, "", "").edge or ""
    tap, words = f"do=check&who={who.key}", prompts.EDGES.get(edge, "")
    prompt = prompts.Prompt(
        who.name, tap, "d20", "a check", "", edge=words, inspired=prompts.glow(who)
    )
    charmers = [table.get(held.charmer) for held in who.conditions if held.charmer]
    return Aim(prompt, _stats(who), tuple([Named(one.key, one.name) for one in charmers]))


def panels(game: Game, who: Combatant, card: Card) -> list[Part]:
    table, key = game.table, who.key
    parts, groups = [], []

    def add(name: str, template: str, it: object) -> None:
        parts.append(Part(f"panel-{name}-{key}", f"narrator/{template}", it))

    if not able.why_not_turn(table, who):
        targets = offers.targets(table, who)
        groups = _turn_groups(game, who, can_attack=bool(targets))
        if targets:
            add("attack", "attack", _attack(who, targets))
        for offer in offers.own_rolls(table, who):
            prompt = prompts.own_roll(table, who, offer.icon)
            add(offer.icon, "roll_panel", (prompt, ""))
    if not able.why_not_awake(who):
        add("check", "check", _check(table, who))
    if who.trick_condition and not who.out:
        victims = [one for one in table.present if not one.out and one is not who]
        victims.sort(key=lambda one: offers.same_side(who, one))
        rule = book.CONDITIONS[who.trick_condition]
        add(
            "trick", "trick", (key, who.trick, rule, tuple([Named(v.key, v.name) for v in victims]))
        )

    may_go_next = table.in_encounter and not card.up and any(who is w for w in turns.up_next(table))
    speck_moves = _speck_moves(who)
    groups += [
        Group("Specks and Hope", speck_moves),
        Group("Any time", _any_time(table, who, may_go_next=may_go_next)),
    ]
    numbers = f"Dodge {who.dodge} · " + " · ".join([stat.name for stat in _stats(who)])
    add("more", "more", (who.name, numbers, who.notes, tuple([g for g in groups if g.offers])))
    if card.chips:
        add("held", "held", (who.name, tuple([_held(who, chip) for chip in card.chips])))
    if who.is_hero:
        add("specks", "specks", (who.name, card.mood, who.hope, speck_moves))
    return parts
