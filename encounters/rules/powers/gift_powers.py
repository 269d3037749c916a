"""The powers that heroes grow into (13.2). None is the book's. `growing/suited.py` says whom each
suits, and `tests/tools/tuning.py` what it is worth."""

from encounters.rules.rulebook import gettext_noop as _

from .shorthand import ON_ALL, ONCE, ONCE_A_DAY, QUICK, THRICE, TWICE, damage, healing, ours

ON_ONE_FOE = (
    ours("dino_stomp", _("Dino Stomp"), "dino", attack="might", **damage(12), **TWICE),
    ours("pumpkin_toss", _("Pumpkin Toss"), "pumpkin",
         attack="might", **damage(4), **QUICK, **TWICE),
    ours("penguin_slide", _("Penguin Slide"), "penguin",
         attack="swift", **damage(6), condition="dizzy", **TWICE),
    ours("shooting_star", _("Shooting Star"), "comet", attack="keen", **damage(8)),
    ours("rainbow_blast", _("Rainbow Blast"), "rainbow-arc", attack="warm", **damage(8)),
    ours("rocket_jump", _("Rocket Jump"), "rocket", attack="brave", **damage(10), **THRICE),
    ours("guitar_solo", _("Guitar Solo"), "guitar",
         attack="warm", **damage(6), condition="giggly", **TWICE),
)  # fmt: skip

ON_SEVERAL_FOES = (
    ours("dragon_breath", _("Dragon Breath"), "dragon-fire",
         resist="swift", dc=13, **damage(8), fire=True, **ON_ALL, **ONCE),
    ours("snowman_parade", _("Snowman Parade"), "snowman",
         change="damage", amount=2, condition="frozen", **ON_ALL, **ONCE),
    ours("lions_roar", _("Lion's Roar"), "lion",
         resist="brave", dc=13, **damage(4), condition="dizzy", **ON_ALL, **ONCE),
)  # fmt: skip

# These hurt nobody, so they also serve a party who only Befriends.
MISCHIEF = (
    ours("disco_fever", _("Disco Fever"), "disco",
         resist="brave", dc=16, condition="dizzy", **ON_ALL, **TWICE),
    ours("shrinking_spell", _("Shrinking Spell"), "shrink",
         condition="tiny", **QUICK, **ON_ALL, **ONCE),
    ours("counting_sheep", _("Counting Sheep"), "sheep",
         resist="keen", condition="sleepy", **QUICK, **ONCE),
    ours("puppy_eyes", _("Puppy Eyes"), "puppy", condition="charmed", **QUICK, **TWICE),
    ours("banana_skin", _("Banana Skin"), "banana",
         resist="swift", dc=14, condition="dizzy", **QUICK, **THRICE),
    ours("whoopee_cushion", _("Whoopee Cushion"), "whoopee", condition="giggly", **QUICK, **ONCE),
)  # fmt: skip

# Whatever heals has a limit, or nobody would need a rest.
FOR_FRIENDS = (
    ours("bear_hug", _("Bear Hug"), "bear-hug",
         cures=("frozen", "charmed"), change="healing", amount=3, **TWICE),
    ours("magic_plaster", _("Magic Plaster"), "plaster", **healing(4), **QUICK, **TWICE),
    ours("bubble_bath", _("Bubble Bath"), "bath",
         cures=("stuck", "frozen", "blinded", "tiny", "dizzy", "giggly"),
         change="healing", amount=1, **ON_ALL, **ONCE),
    ours("unicorn_wish", _("Unicorn Wish"), "unicorn", speck="lift", **QUICK, **ONCE_A_DAY),
    ours("fireworks", _("Fireworks"), "fireworks",
         cures=("sleepy",), condition="inspired", **QUICK, **ON_ALL, **TWICE),
    ours("instant_igloo", _("Instant Igloo"), "igloo", condition="invisible", **ON_ALL, **ONCE),
    ours("ninja_trick", _("Ninja Trick"), "ninja",
         reach="self", cures=("stuck",), condition="invisible", **QUICK, **TWICE),
    ours("ice_cream", _("Ice Cream Tower"), "ice-cream",
         change="healing", amount=2, condition="inspired", **QUICK, **ONCE),
)  # fmt: skip

GIFT_POWERS = (*ON_ONE_FOE, *ON_SEVERAL_FOES, *MISCHIEF, *FOR_FRIENDS)
