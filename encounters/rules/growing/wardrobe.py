"""The things that a hero can wear, one to a slot. static/art/wardrobe.svg draws them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from encounters.rules.rulebook import gettext_noop as _

WEAR = "wear-"  # with its id, a garment's picture, and its name as a gift


class Slot(StrEnum):
    HEAD = "head"
    FACE = "face"
    NECK = "neck"
    BACK = "back"


class Garment(NamedTuple):
    id: str
    name: str
    slot: Slot


WARDROBE: dict[str, Garment] = {
    garment.id: garment
    for garment in (
        Garment("crown", _("Golden Crown"), Slot.HEAD),
        Garment("tiara", _("Sparkly Tiara"), Slot.HEAD),
        Garment("wizard", _("Wizard Hat"), Slot.HEAD),
        Garment("pirate", _("Pirate Hat"), Slot.HEAD),
        Garment("helmet", _("Knight's Helmet"), Slot.HEAD),
        Garment("flowers", _("Flower Crown"), Slot.HEAD),
        Garment("tophat", _("Top Hat"), Slot.HEAD),
        Garment("party", _("Party Hat"), Slot.HEAD),
        Garment("chef", _("Chef's Hat"), Slot.HEAD),
        Garment("unicorn", _("Unicorn Horn"), Slot.HEAD),
        Garment("cowboy", _("Cowboy Hat"), Slot.HEAD),
        Garment("propeller", _("Propeller Cap"), Slot.HEAD),
        Garment("glasses", _("Round Glasses"), Slot.FACE),
        Garment("stars", _("Star Glasses"), Slot.FACE),
        Garment("hearts", _("Heart Glasses"), Slot.FACE),
        Garment("eyepatch", _("Eye Patch"), Slot.FACE),
        Garment("moustache", _("Curly Moustache"), Slot.FACE),
        Garment("mask", _("Hero Mask"), Slot.FACE),
        Garment("snorkel", _("Diving Mask"), Slot.FACE),
        Garment("scarf", _("Very Long Scarf"), Slot.NECK),
        Garment("bell", _("Little Bell"), Slot.NECK),
        Garment("medal", _("Gold Medal"), Slot.NECK),
        Garment("bowtie", _("Spotty Bow Tie"), Slot.NECK),
        Garment("pearls", _("Pearl Necklace"), Slot.NECK),
        Garment("garland", _("Flower Garland"), Slot.NECK),
        Garment("bandana", _("Star Neckerchief"), Slot.NECK),
        Garment("cape", _("Hero Cape"), Slot.BACK),
        Garment("cloak", _("Starry Cloak"), Slot.BACK),
        Garment("butterfly", _("Butterfly Wings"), Slot.BACK),
        Garment("dragon", _("Dragon Wings"), Slot.BACK),
        Garment("feathers", _("Feathery Wings"), Slot.BACK),
        Garment("rocket", _("Rocket Pack"), Slot.BACK),
        Garment("balloons", _("Bunch of Balloons"), Slot.BACK),
    )
}


def with_it_on(wearing: Iterable[str], garment: str) -> str:
    """It takes the place of whatever was in its slot."""
    others = [id for id in wearing if WARDROBE[id].slot != WARDROBE[garment].slot]
    return " ".join([*others, garment])
