"""What a hero can be. static/art/heroes.svg draws the animals and colours."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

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
PRONOUNS = {
    "": _("Leave it open"),
    "he": pgettext_lazy("a hero's pronoun", "He"),
    "she": pgettext_lazy("a hero's pronoun", "She"),
    "they": pgettext_lazy("a hero's pronoun", "They"),
}
ASKS_PRONOUN = _("He, she or they?")
