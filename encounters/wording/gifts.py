"""A gift in words: on its card, and once it is picked."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from encounters.rules.growing.gifts import EVERY, MORE_HP, Gift
from encounters.rules.growing.wardrobe import WARDROBE
from encounters.rules.powers.book_powers import POWERS

from . import terms

# For a child, with no rule words.
MORE_OF = {
    "might": _("Stronger"),
    "swift": _("Quicker"),
    "keen": _("Sharper"),
    "warm": _("Kinder"),
    "brave": _("Braver"),
    "more": _("More hearts"),
}
PICKED = {
    "power": _("{who} learns {gift}!"),
    "stat": _("{who} has grown: {gift}!"),
    "hp": _("{who} has grown: {gift}!"),
    "wear": _("{who} has something new to wear: {gift}!"),
}


def garment(id: str) -> str:
    return terms.shipped(WARDROBE[id].name)


def name(gift: Gift) -> str:
    if gift.kind == "power":
        return terms.power_name(POWERS[gift.what])
    return garment(gift.what) if gift.kind == "wear" else str(MORE_OF[gift.what])


def name_of(id: str) -> str:
    return name(EVERY[id]) if id in EVERY else ""


def in_numbers(gift: Gift) -> str:
    """What it is, for someone who reads."""
    if gift.kind == "stat":
        return f"{terms.term(gift.what)} +1"
    if gift.kind == "hp":
        return f"{terms.term('hp')} +{MORE_HP}"
    return str(_("A new power") if gift.kind == "power" else _("To wear"))


def picked(id: str) -> Any:
    return PICKED[EVERY[id].kind if id in EVERY else "hp"]
