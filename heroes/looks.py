"""The animals and colours that a hero can be. static/art/heroes.svg draws them."""

from django.utils.translation import gettext_lazy as _

ANIMALS = {
    "fox": _("Fox"),
    "rabbit": _("Rabbit"),
    "cat": _("Cat"),
    "dog": _("Dog"),
    "bear": _("Bear"),
    "mouse": _("Mouse"),
    "owl": _("Owl"),
    "otter": _("Otter"),
    "hedgehog": _("Hedgehog"),
    "frog": _("Frog"),
    "raccoon": _("Raccoon"),
    "turtle": _("Turtle"),
}
COLOURS = {
    "natural": _("Natural"),
    "ginger": _("Ginger"),
    "honey": _("Honey"),
    "cocoa": _("Cocoa"),
    "silver": _("Silver"),
    "snow": _("Snow"),
    "berry": _("Berry"),
    "sky": _("Sky"),
}
NATURAL = "natural"
