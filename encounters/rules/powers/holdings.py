"""The powers that someone has learnt, and the things in their backpack (8.6)."""

from collections.abc import Iterable

from encounters.rules import book
from encounters.rules.events import Audience, Kind, Topic
from encounters.rules.growing.wardrobe import with_it_on
from encounters.rules.refusals import Reason, Why, refuse_if, require_range
from encounters.rules.table import Character, Holding, Table, new_key
from encounters.rules.who.eligibility import why_not_here, why_not_in_play

from .book_powers import POWERS
from .definition import Power, Refill


def holding(power: Power, *, count: int = 0) -> Holding:
    return Holding(new_key(), power.id, None if power.id in POWERS else power, count)


def learnt(powers: Iterable[Power]) -> list[Holding]:
    return [holding(power, count=int(power.shelf == "item")) for power in powers]


def find(who: Character, power: str, *, item: bool) -> Holding | None:
    return next((h for h in who.holdings if (h.kind, h.is_item) == (power, item)), None)


def _is_keepsake(held: Holding) -> bool:
    return held.kind in POWERS and POWERS[held.kind].is_keepsake


def room(who: Character) -> int:
    """For more different things. Keepsakes take none (13.2)."""
    return book.MAX_HOLDINGS - sum(not _is_keepsake(held) for held in who.holdings)


def _why_no_room(who: Character, power: Power, count: int) -> Why | None:
    held = find(who, power.id, item=bool(count))
    if held is None and room(who) < 1 and not power.is_keepsake:
        return Why(Reason.BACKPACK_FULL, who.name, most=book.MAX_HOLDINGS)
    if held and held.count + count > book.MAX_COUNT:
        return Why(Reason.TOO_MANY_OF_IT, who.name, most=book.MAX_COUNT)
    return None


def _add(who: Character, power: Power, count: int) -> None:
    if held := find(who, power.id, item=bool(count)):
        held.count, held.used = held.count + count, 0
    else:
        who.holdings.append(holding(power, count=count))


def _take_one(who: Character, held: Holding) -> None:
    if held.count > 1:
        held.count -= 1
    else:
        who.holdings.remove(held)


def _tell(
    table: Table, kind: Kind, who: Character, power: Power, by: Character | None = None
) -> None:
    # What a foe can do is a surprise.
    audience = Audience.EVERYONE if who.on_heroes_side else Audience.NARRATOR
    table.tell(kind, who, by, audience=audience, power=Topic.of(power), picture=power.picture)


def give(table: Table, who: Character, power: Power, *, count: int = 1) -> None:
    """Put an item in the backpack, or teach a power. Teaching it again refills it."""
    require_range("count", count, 1, book.MAX_COUNT)
    count *= power.shelf == "item"
    refuse_if(why_not_in_play(who) or _why_no_room(who, power, count))
    _add(who, power, count)
    if power.id in who.wardrobe:
        who.wearing = with_it_on(who.outfit, power.id)
    if table.shown and table.shown.power == power:
        table.shown = None
    _tell(table, Kind.GIVEN if count else Kind.LEARNT, who, power)


def present(table: Table, who: Character, power: Power) -> None:
    """A tale's. Playing it again earns no second copy of a treasure that we ship (13.5)."""
    if power.is_treasure and power.source == "ours" and find(who, power.id, item=True):
        _tell(table, Kind.GIVEN, who, power)
    else:
        give(table, who, power)


def take(table: Table, who: Character, key: str) -> None:
    refuse_if(why_not_in_play(who))
    held = who.holding(key)
    _take_one(who, held)
    _tell(table, Kind.TAKEN, who, held.power)


def why_not_hand_over(who: Character, held: Holding, to: Character) -> Why | None:
    if not (who.is_hero and to.is_hero) or who is to:
        return Why(Reason.HANDS_TO_A_HERO)
    if not held.is_item:
        return Why(Reason.NOT_AN_ITEM)
    return why_not_here(who) or why_not_here(to) or _why_no_room(to, held.power, 1)


def hand_over(table: Table, who: Character, key: str, to: Character) -> None:
    held = who.holding(key)
    refuse_if(why_not_hand_over(who, held, to))
    _take_one(who, held)
    _add(to, held.power, 1)
    _tell(table, Kind.HANDED, to, held.power, who)


def why_not_left(who: Character, held: Holding) -> Why | None:
    if held.left != 0:
        return None
    return Why(Reason.NO_USES, who.name, terms=(held.power.refill,))


def use_up(who: Character, held: Holding) -> None:
    if held.is_item and held.power.has_effect:
        _take_one(who, held)
    elif not held.is_item and held.power.uses:
        held.used += 1


def refill(who: Character, rest: Refill) -> None:
    for held in who.holdings:
        if rest == "long" or held.power.refill == "short":
            held.used = 0


def _as_it_reads(held: Holding) -> None:
    """A power that has become an item is carried, and an item that has become a power is learnt."""
    if held.power.shelf == ("power" if held.is_item else "item"):
        held.count, held.used = int(not held.is_item), 0


def follow_the_library(table: Table) -> None:
    """An edit reaches those who hold it. One that was deleted, or made a trap, stays as it was."""
    for who in table.characters:
        for held in [one for one in who.holdings if one.own]:
            edited = table.rulebook.powers.get(held.kind)
            if edited and edited.shelf != "trap":
                held.own = edited
            _as_it_reads(held)
        _keep_one_of_each(who)


def _keep_one_of_each(who: Character) -> None:
    """Release 2.0.0 could leave someone with the same thing both learnt and carried."""
    first: dict[tuple[str, bool], Holding] = {}
    for held in who.holdings:
        kept = first.setdefault((held.kind, held.is_item), held)
        kept.count = max(kept.count, held.count)
    who.holdings = list(first.values())
