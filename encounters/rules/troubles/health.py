"""Damage, healing and what happens at 0 HP (1.3, 5.2, 5.5)."""

from typing import Literal

from encounters.rules import book
from encounters.rules.events import Audience, Kind
from encounters.rules.kindness import winning
from encounters.rules.powers import pending
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if, require_range
from encounters.rules.table import Character, Roll, Table, new_key
from encounters.rules.who.eligibility import why_not_here, why_not_in_play

from . import conditions, specks

Vigour = Literal["fresh", "ruffled", "tired", "worn_out", "calmed", "freed"]
BANDS: tuple[Vigour, ...] = ("fresh", "ruffled", "tired", "worn_out")


def vigour(who: Character) -> Vigour:
    """A creature's HP as children see it. Each band is wide, so none gives a number."""
    if who.out:
        return "freed" if who.freed else "calmed"
    return BANDS[(who.max_hp - who.hp) * len(BANDS) // who.max_hp]


def require_hp_known(table: Table, who: Character) -> None:
    if surges := table.waiting(who, "surge"):
        raise Refusal(Why(Reason.D6_FIRST, who.name, roll=surges[0].key))


def _audience(who: Character) -> Audience:
    # Adding up the amounts would give a creature's HP away.
    return Audience.EVERYONE if who.is_hero else Audience.GIST


def hurt(
    table: Table, who: Character, amount: int, *, by: Character | None = None, fire: bool = False
) -> None:
    by = None if by is who else by  # a blast can catch its own maker
    who.hp = max(0, who.hp - amount)
    kind = Kind.FIRE_DAMAGE if fire else Kind.DAMAGE
    table.tell(kind, who, by, audience=_audience(who), amount=amount)
    if who.out:
        winning.brought_to_zero(table, who)
        return

    conditions.cure(table, who, "damage")
    conditions.break_charm(table, who, by, Kind.CHARMER_HURT)
    if fire:
        conditions.cure(table, who, "fire")
    if who.hp == 0:
        table.rolls.append(Roll(new_key(), who.key, "surge"))
        table.tell(Kind.STUMBLED, who)
        specks.hover(table, who, Kind.HOVERS_AFTER_FRIGHT)


def damage(
    table: Table,
    who: Character,
    amount: int,
    *,
    by: Character | None = None,
    fire: bool = False,
    speck: bool = False,
) -> None:
    """The narrator's own, which settles a hit that `by` owes."""
    refuse_if(why_not_in_play(who) or (why_not_here(by) if by else None))
    require_range("damage", amount, 1, book.MAX_HP)
    require_hp_known(table, who)
    if by:
        pending.settle_hit(table, by, who)
    hurt(table, who, amount, by=by, fire=fire)
    if speck:
        specks.hover(table, who, Kind.HOVERS_AFTER_HIT)


def heal(table: Table, who: Character, amount: int) -> None:
    refuse_if(why_not_here(who))
    require_range("healing", amount, 1, book.MAX_HP)
    require_hp_known(table, who)

    gained = min(amount, who.max_hp - who.hp)
    who.hp += gained
    table.tell(Kind.HEALED, who, audience=_audience(who), amount=gained)
    conditions.cure(table, who, "healing")
