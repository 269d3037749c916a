"""A power read back in sentences: for the narrator, and for a child."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from encounters.rules.powers.definition import Power
from encounters.rules.rulebook import ConditionRule
from encounters.rules.table import Table
from encounters.rules.troubles.book_conditions import BOOK

from . import terms
from .grammar import names_together

# Each is about one who is reached, so it serves for one target or several.
REACH = {
    ("action", "self"): gettext_lazy("An Action, on oneself."),
    ("action", "one"): gettext_lazy("An Action, on one target."),
    ("action", "several"): gettext_lazy("An Action, on several targets."),
    ("quick", "self"): gettext_lazy("A Quick Action, on oneself."),
    ("quick", "one"): gettext_lazy("A Quick Action, on one target."),
    ("quick", "several"): gettext_lazy("A Quick Action, on several targets."),
}
SOURCES = {
    "book": gettext_lazy("From the book, with our numbers"),
    "ours": gettext_lazy("Ours, not the book's"),
    "family": gettext_lazy("Your own"),
}


def rule_in(power: Power, kind: str) -> ConditionRule:
    return Table(rulebook=BOOK).rule_in(power, kind)


def _condition(power: Power, kind: str) -> str:
    return terms.condition_name(rule_in(power, kind))


def cured(power: Power) -> str:
    return names_together([_condition(power, kind) for kind in power.cures])


def leaves(power: Power) -> str:
    return _("It leaves them {condition}.").format(condition=_condition(power, power.condition))


def _size(power: Power) -> str:
    return terms.die(power.die) if power.die else str(power.amount)


def _given(power: Power) -> str:
    condition = _condition(power, power.condition)
    if power.turns:
        words = _("It leaves them {condition} for {turns}.")
        return words.format(condition=condition, turns=terms.turns(power.turns))
    if power.until_cured:
        return _("It leaves them {condition} until cured.").format(condition=condition)
    return leaves(power)


def _effects(power: Power) -> list[str]:
    said = []
    if power.cures:
        said.append(_("It ends {conditions}.").format(conditions=cured(power)))
    if power.change == "healing":
        said.append(_("It heals {size} HP.").format(size=_size(power)))
    elif power.change:
        words = _("It deals {size} fire damage.") if power.fire else _("It deals {size} damage.")
        said.append(words.format(size=_size(power)))
    if power.condition:
        said.append(_given(power))
    if power.speck == "lift":
        said.append(_("It lifts a Shadow Speck."))
    elif power.speck:
        said.append(_("It leaves a Shadow Speck, with a Hold Fast."))
    return said or [_("The story decides what it does.")]


def _roll(power: Power) -> list[str]:
    if power.attack:
        return [_("Roll {stat} against their Dodge.").format(stat=terms.term(power.attack))]
    if power.resist:
        words = _("They resist with {stat}, DC {dc}.")
        return [words.format(stat=terms.term(power.resist), dc=power.dc)]
    return []


def _limit(power: Power) -> list[str]:
    if power.shelf == "item":
        return [_("Each use takes one.")]
    if not power.uses:
        return []
    if power.refill == "long":
        words = ngettext("{count} use a Long Rest.", "{count} uses a Long Rest.", power.uses)
    else:
        words = ngettext("{count} use a rest.", "{count} uses a rest.", power.uses)
    return [words.format(count=power.uses)]


def read_back(power: Power) -> str:
    if power.is_treasure:
        return _("A treasure, to keep.")
    if power.shelf == "trap":
        return " ".join([_("A trap or aura."), *_roll(power), *_effects(power)])
    opening = str(REACH[power.takes, power.reach])
    return " ".join([opening, *_roll(power), *_effects(power), *_limit(power)])


def for_child(power: Power) -> str:
    """What it does, with none of how it is rolled."""
    return _("A treasure, to keep.") if power.is_treasure else " ".join(_effects(power))


def source(power: Power) -> str:
    return str(SOURCES[power.source])
