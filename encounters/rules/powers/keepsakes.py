"""What our tales leave the heroes with: one for each on the shelf, and each trouble in the deck."""

from encounters.rules.rulebook import gettext_noop as _

from .definition import KEEPSAKE, Power

# By picture.
NAMES = {
    "sock": _("Odd Sock"),
    "clock": _("Teatime Clock"),
    "ladle": _("Soup Ladle"),
    "candle": _("Birthday Candle"),
    "torch": _("Shadow Torch"),
    "teacup": _("Hiccup Cup"),
    "paintbrush": _("Rainbow Paintbrush"),
    "pillow": _("Quiet Pillow"),
    "wish-star": _("Speck of Starlight"),
    "whistle": _("Voice Whistle"),
    "egg": _("Speckled Eggshell"),
    "broom": _("Untidy Broom"),
    "paper-crown": _("Paper Crown"),
    "balloon": _("Heavy Balloon"),
    "teddy": _("Threadbare Teddy"),
    "mirror": _("Cheeky Mirror"),
    "yarn": _("Ball of Wool"),
    "welly": _("Puddle Boot"),
    "turnip": _("Very Small Turnip"),
    "kite": _("Windy Kite"),
    "weathervane": _("Wrong-way Weathervane"),
    "red-nose": _("Red Nose"),
    "mitten": _("Snowy Mitten"),
    "drum": _("Dancing Drum"),
    "thimble": _("Silver Thimble"),
    "doorknob": _("Spare Doorknob"),
    "magnifier": _("Detective's Glass"),
    "rosette": _("Racing Rosette"),
    "bucket": _("Builder's Bucket"),
    "rope": _("Trusty Rope"),
    "acorn": _("Hiding Acorn"),
    "scale": _("Dragon's Scale"),
}
KEEPSAKES = tuple(
    Power(KEEPSAKE + picture, name, picture, "item", "ours") for picture, name in NAMES.items()
)
