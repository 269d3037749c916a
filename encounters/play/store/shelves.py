"""What a narrator has made, as the rules have it."""

from dataclasses import replace
from typing import Any

from encounters import models
from encounters.rules.powers import holdings
from encounters.rules.rulebook import Rulebook, rule_for
from encounters.rules.table import Character
from encounters.rules.troubles.book_conditions import BOOK
from encounters.wording.alphabet import in_order


def rulebook(narrator_id: int) -> Rulebook:
    """All that we ship and all that they made, with the usual house rules."""
    made_up = in_order(models.MadeUpCondition.objects.filter(narrator=narrator_id))
    conditions = {**BOOK.conditions, **{row.key: rule_for(row.as_made_up()) for row in made_up}}
    own = in_order(models.LibraryPower.objects.filter(narrator=narrator_id))
    return Rulebook(conditions, {**{r.key: r.as_power(conditions) for r in own}, **BOOK.powers})


def creature(sheet: dict[str, Any], book: Rulebook) -> Character:
    """A pattern, with no keys yet. It has those of its powers that are still in the library."""
    numbers = dict(sheet)
    ids = dict.fromkeys(numbers.pop("powers"))
    known = [replace(holdings.holding(book.powers[id]), key="") for id in ids if id in book.powers]
    return Character(key="", is_hero=False, hp=sheet["max_hp"], holdings=known, **numbers)
