"""The powers that we ship (8.1). The book gives its own a name and a condition, and no number but
Radiant Glow's DC. The rest is ours, tuned by `tests/tools/tuning.py`."""

from typing import Any

from encounters.rules.rulebook import gettext_noop as _

from .definition import Power
from .gift_powers import GIFT_POWERS
from .keepsakes import KEEPSAKES
from .shorthand import (
    ITEM,
    ON_ALL,
    ONCE,
    ONCE_A_DAY,
    QUICK,
    THRICE,
    TRAP,
    TWICE,
    damage,
    healing,
    ours,
)


def _book(id: str, name: str, picture: str, condition: str, **numbers: Any) -> Power:
    return Power(id, name, picture, source="book", condition=condition, **numbers)


# With no map, Stuck and Frozen do little to a creature, so their powers also deal damage.
# A charm shields only its caster, so it takes just a Quick Action.
SPELLS = (
    _book("vine_whip", _("Vine Whip"), "vine", "stuck", attack="might", **damage(6)),
    _book("natures_wrath", _("Nature's Wrath"), "oak", "stuck",
          resist="swift", **damage(8), **ON_ALL, **ONCE),
    _book("tangle_step", _("Tangle Step"), "roots", "stuck",
          resist="swift", change="damage", amount=2, **QUICK, **TWICE),
    _book("dream_puff", _("Dream Puff"), "dream", "sleepy", resist="brave", dc=16, **TWICE),
    _book("soothing_lullaby", _("Soothing Song (lullaby)"), "lullaby", "sleepy",
          resist="brave", dc=15, **ON_ALL, **ONCE),
    _book("soothing_song", _("Soothing Song (charm)"), "song", "charmed",
          resist="keen", dc=15, **QUICK, **ON_ALL, **ONCE),
    _book("petal_dance", _("Petal Dance"), "petals", "charmed", resist="keen", dc=14, **QUICK),
    _book("frost_flicker", _("Frost Flicker"), "snowflake", "frozen",
          attack="swift", **damage(6)),
    _book("ice_shards", _("Ice Shards"), "icicles", "frozen",
          resist="swift", dc=14, **damage(6), **ON_ALL, **TWICE),
    _book("chill_puff", _("Chill Puff"), "chill", "frozen", change="damage", amount=2, turns=1),
    _book("radiant_glow", _("Radiant Glow"), "glow", "blinded", resist="keen", **ON_ALL, **TWICE),
    _book("sand_spray", _("Sand Spray"), "sand", "blinded", resist="swift", dc=13),
    _book("nightmare_veil", _("Nightmare Veil"), "nightmare", "blinded",
          resist="brave", **damage(4), **ON_ALL, **ONCE),
    _book("dark_veil", _("Dark Veil"), "veil", "blinded", **TWICE),
    _book("friend_spark", _("Friend Spark"), "spark", "inspired",
          change="healing", amount=1, **QUICK, **THRICE),
    _book("blessing_beam", _("Blessing Beam"), "beam", "inspired", **healing(4), **TWICE),
    _book("harmony_song", _("Harmony Song"), "harp", "inspired",
          change="healing", amount=1, **ON_ALL, **ONCE),
    _book("heros_anthem", _("Hero's Anthem"), "trumpet", "inspired",
          speck="lift", **ON_ALL, **ONCE_A_DAY),
)  # fmt: skip

TRICKS = (
    _book("ice_breath", _("Ice Breath"), "chill", "frozen",
          resist="brave", change="damage", amount=2, **ON_ALL, **ONCE),
    _book("honey_glob", _("Honey Glob"), "puddle", "stuck", attack="swift", **damage(4)),
    _book("siren_song", _("Siren Song"), "lullaby", "sleepy", resist="brave", **ON_ALL, **ONCE),
    _book("spores", _("Spores"), "toadstools", "sleepy", resist="brave", **TWICE),
    _book("glitter", _("Glitter"), "glitter", "blinded", resist="keen", **ON_ALL, **TWICE),
    _book("gaze", _("Gaze"), "gaze", "charmed", resist="keen"),
    _book("frost_blast", _("Frost Blast"), "snowflake", "frozen", attack="swift", **damage(4)),
    _book("shell_slam", _("Shell Slam"), "shell-slam", "stuck", attack="might", **damage(6)),
    ours("lonely_howl", _("Lonely Howl"), "howl", resist="brave", condition="dizzy", **ONCE),
    ours("shrinking_fizz", _("Shrinking Fizz"), "potion",
         resist="keen", condition="tiny", **ONCE),
    ours("ink_splat", _("Ink Splat"), "puddle", resist="swift", condition="blinded", **ONCE),
    ours("rub_out", _("Rub Out"), "gloom",
         resist="brave", condition="invisible", speck="leave", **TWICE),
)  # fmt: skip

THINGS = (
    ours("honey_cake", _("Honey Cake"), "cake", **healing(6), **QUICK, **ITEM),
    ours("warm_cocoa", _("Warm Cocoa"), "cocoa", cures=("frozen",), speck="lift", **ITEM),
    ours("morning_dew", _("Morning Dew"), "dewdrop",
         cures=("stuck", "sleepy", "charmed", "blinded", "tiny", "dizzy", "giggly"),
         **QUICK, **ITEM),
    ours("marshmallow", _("Toasted Marshmallow"), "marshmallow",
         change="healing", amount=2, condition="inspired", **QUICK, **ITEM),
    ours("pepper_pop", _("Pepper Pop"), "pepper", **damage(8), fire=True, **ITEM),
    ours("snowball", _("Snowball"), "snowball", attack="swift", **damage(4), **QUICK, **ITEM),
    ours("tickle_feather", _("Tickle Feather"), "feather", condition="giggly", **QUICK, **ITEM),
    ours("moth_cloak", _("Moth Cloak"), "cloak", condition="invisible", **QUICK, **ITEM),
)  # fmt: skip

TREASURES = (
    ours("gem", _("Shiny Gem"), "gem", **ITEM),
    ours("key", _("Golden Key"), "key", **ITEM),
    ours("map", _("Old Map"), "map", **ITEM),
    ours("letter", _("Smudged Letter"), "letter", **ITEM),
    ours("lantern", _("Glow-worm Lantern"), "lantern", **ITEM),
    ours("scarf", _("Very Long Scarf"), "scarf", **ITEM),
    ours("quill", _("Story Quill"), "quill", **ITEM),
    ours("bell", _("Little Bell"), "bell", **ITEM),
)

TRAPS = (
    ours("ice_trap", _("Ice Trap"), "ice-trap", resist="swift", condition="frozen", **TRAP),
    ours("honey_puddle", _("Honey Puddle"), "puddle", resist="swift", condition="stuck", **TRAP),
    ours("toadstool_ring", _("Toadstool Ring"), "toadstools",
         resist="keen", condition="tiny", **TRAP),
    ours("whirlwind", _("Whirlwind"), "whirlwind", resist="might", condition="dizzy", **TRAP),
    ours("pine_cones", _("Tumbling Pine Cones"), "boulder", resist="swift", **damage(4), **TRAP),
    ours("tickle_reeds", _("Tickle Reeds"), "feather", resist="brave", condition="giggly", **TRAP),
    ours("gloom", _("Creeping Gloom"), "gloom", speck="leave", **TRAP),
    ours("big_cheer", _("Big Cheer"), "trumpet", condition="inspired", **TRAP),
    ours("sunny_glade", _("Sunny Glade"), "beam", **healing(4), **TRAP),
)  # fmt: skip

POWERS = {
    one.id: one for one in (*SPELLS, *GIFT_POWERS, *TRICKS, *THINGS, *TREASURES, *TRAPS, *KEEPSAKES)
}
