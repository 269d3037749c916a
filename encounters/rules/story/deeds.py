"""A cue does what its words say. Whatever has nothing to do is passed over, as in 8.5."""

from dataclasses import replace

from encounters.rules.book import Deed
from encounters.rules.events import Kind
from encounters.rules.growing import gifts
from encounters.rules.kindness import befriending, winning
from encounters.rules.powers import effects
from encounters.rules.table import Character, Effect, Table
from encounters.rules.troubles import conditions, specks
from encounters.rules.who import cast

from . import challenges


def _free(table: Table, hero: Character) -> None:
    for held in [one for one in hero.conditions if table.rule_of(one).blocks == ("move",)]:
        conditions.end_with(table, hero, held, Kind.ENDED)


def do(table: Table, deed: Deed, by: Character) -> None:
    match deed:
        case "heart":
            for foe in winning.foes_in_view(table)[:1]:
                befriending.fill_heart(table, foe, by)
        case "step":
            challenges.step_on(table, by)
        case "reveal":
            for creature in [one for one in table.creatures if one.hidden and not one.out]:
                cast.set_mark(table, creature, "hidden", on=False)
        case "free":
            for hero in table.heroes:
                _free(table, hero)
        case "gift":
            gifts.owe_everyone(table)
        case "hope":
            for hero in [one for one in table.heroes if not specks.why_not_give_hope(one)]:
                specks.give_hope(table, hero)


def befall(table: Table, hazard: str, who: Character) -> None:
    """The miss was their roll against it, so it lands at once, and gently: any die shows 1."""
    power = table.rulebook.powers.get(hazard)
    if power and not (power.change and table.waiting(who, "surge")):
        landing = replace(power, resist=None)
        effects.land(table, Effect(landing, "", (who.key,), amount=1 if power.die else 0))
