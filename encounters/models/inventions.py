"""The powers and conditions that a narrator has made. Tables refer to them by `key`."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, ClassVar, Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.rules import book, pictures
from encounters.rules.powers import keepsakes
from encounters.rules.powers.definition import Power
from encounters.rules.rulebook import ConditionRule
from encounters.rules.troubles.made_up import MadeUp
from heroes.models import Party, new_key

from .library import Removable

# static/art/things.svg and icons.svg draw these.
KEEPSAKES = {picture: gettext_lazy(name) for picture, name in keepsakes.NAMES.items()}
PICTURES = {
    "lightning": _("Lightning"),
    "fire": _("Fire"),
    "snowflake": _("Snowflake"),
    "icicles": _("Icicles"),
    "chill": _("Frosty breath"),
    "bubbles": _("Bubbles"),
    "whirlwind": _("Whirlwind"),
    "vine": _("Vine"),
    "oak": _("Oak"),
    "roots": _("Roots"),
    "petals": _("Petals"),
    "toadstools": _("Toadstools"),
    "sand": _("Sand"),
    "boulder": _("Tumbling things"),
    "web": _("Web"),
    "claw": _("Paw swipe"),
    "howl": _("Howl"),
    "shell-slam": _("Shell"),
    "gaze": _("Eye"),
    "dream": _("Dream"),
    "lullaby": _("Lullaby"),
    "song": _("Song"),
    "harp": _("Harp"),
    "trumpet": _("Trumpet"),
    "spark": _("Spark"),
    "beam": _("Beam"),
    "glow": _("Glow"),
    "glitter": _("Glitter"),
    "veil": _("Starry veil"),
    "nightmare": _("Spooky veil"),
    "gloom": _("Dark cloud"),
    "ice-trap": _("Thin ice"),
    "puddle": _("Puddle"),
    "cake": _("Cake"),
    "cocoa": _("Cocoa"),
    "dewdrop": _("Dew"),
    "potion": _("Potion"),
    "pepper": _("Pepper"),
    "snowball": _("Snowball"),
    "feather": _("Feather"),
    "cloak": _("Cloak"),
    "gem": _("Gem"),
    "key": _("Key"),
    "map": _("Map"),
    "crown": _("Crown"),
    "seashell": _("Seashell"),
    "chest": _("Chest"),
    "bell": _("Bell"),
    "quill": _("Quill"),
    "lantern": _("Lantern"),
    "scarf": _("Scarf"),
    "letter": _("Letter"),
    "marshmallow": _("Marshmallow"),
    **KEEPSAKES,
    "look-sparkly": _("Sparkles"),
    "look-gooey": _("Goo"),
    "look-fluffy": _("Fluff"),
    "look-wobbly": _("Wobble"),
    "look-giant": _("Giant"),
    "look-rainbow": _("Rainbow"),
}
TREASURES = ("gem", "key", "map", "crown", "seashell", "chest", *KEEPSAKES)


class Invention(Removable):
    """Its columns are the fields of the rules' own class, with "" for None."""

    TO_THE_PARTY = "narrator__parties"
    BLANK_IS_NONE: ClassVar[tuple[str, ...]]
    FIELDS: ClassVar[tuple[str, ...]]

    narrator = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    key = models.CharField(max_length=10, default=new_key, editable=False)
    name = models.CharField(_("name"), max_length=limits.POWER_NAME_LENGTH)
    dc = models.PositiveSmallIntegerField("DC", default=book.DC)
    turns = models.PositiveSmallIntegerField(null=True, blank=True)
    # In play. When that party is deleted, `play.leftovers` deletes this or passes it on.
    invented_by = models.ForeignKey(
        Party, models.DO_NOTHING, null=True, editable=False, related_name="+"
    )

    class Meta:
        abstract = True
        ordering = ["name", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["narrator", "key"], name="one_%(class)s_a_key")
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of(cls, narrator_id: int, made: Power | MadeUp) -> Self:
        values = {name: getattr(made, name) for name in cls.FIELDS}
        blanks = {name: values[name] or "" for name in cls.BLANK_IS_NONE}
        return cls(narrator_id=narrator_id, key=made.id, **values | blanks)

    def values(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in self.FIELDS}
        lists = {name: tuple(value) for name, value in values.items() if isinstance(value, list)}
        return values | lists | {name: values[name] or None for name in self.BLANK_IS_NONE}


class MadeUpCondition(Invention):
    BLANK_IS_NONE = ("attacks", "checks", "attacked", "shake_off")
    FIELDS = tuple(field.name for field in fields(MadeUp) if field.name != "id")

    picture = models.CharField(max_length=12, choices=PICTURES, default="look-sparkly")
    for_child = models.CharField(max_length=limits.SENTENCE_LENGTH, blank=True)
    blocks = models.JSONField(default=list, blank=True)
    attacks = models.CharField(max_length=12, blank=True)
    checks = models.CharField(max_length=12, blank=True)
    attacked = models.CharField(max_length=12, blank=True)
    lasts = models.CharField(max_length=5, default="scene")
    damage_ends = models.BooleanField(default=False)
    friend_ends = models.BooleanField(default=False)
    shake_off = models.CharField(max_length=5, blank=True)

    class Meta(Invention.Meta):
        verbose_name = _("made-up condition")
        verbose_name_plural = _("made-up conditions")

    def as_made_up(self) -> MadeUp:
        return MadeUp(self.key, **self.values())


class LibraryPower(Invention):
    BLANK_IS_NONE = ("attack", "resist", "change", "speck")
    FIELDS = tuple(f.name for f in fields(Power) if f.name not in ("id", "source", "made_up"))

    picture = models.CharField(max_length=pictures.LENGTH, default="lightning")
    shelf = models.CharField(max_length=5, default="power")
    takes = models.CharField(max_length=6, default="action")
    reach = models.CharField(max_length=7, default="one")
    attack = models.CharField(max_length=5, blank=True)
    resist = models.CharField(max_length=5, blank=True)
    cures = models.JSONField(default=list, blank=True)
    change = models.CharField(max_length=7, blank=True)
    amount = models.PositiveSmallIntegerField(default=0)
    die = models.PositiveSmallIntegerField(default=0)
    fire = models.BooleanField(default=False)
    condition = models.CharField(max_length=12, blank=True)
    until_cured = models.BooleanField(default=False)
    speck = models.CharField(max_length=5, blank=True)
    uses = models.PositiveSmallIntegerField(default=0)
    refill = models.CharField(max_length=5, default="short")

    class Meta(Invention.Meta):
        verbose_name = _("power or item")
        verbose_name_plural = _("powers and items")

    def as_power(self, conditions: Mapping[str, ConditionRule]) -> Power:
        """`conditions` are the rules of its narrator's. It leaves out any that are gone."""
        cures = tuple([kind for kind in self.cures if kind in conditions])
        condition = self.condition if self.condition in conditions else ""
        named = [conditions[kind].made_up for kind in dict.fromkeys([*cures, condition]) if kind]
        power = Power(self.key, **self.values())
        return replace(power, cures=cures, condition=condition, made_up=tuple(filter(None, named)))
