"""Who plays, and their sheets. The ranges of their numbers are rules, so forms apply those."""

import secrets
from typing import Any, ClassVar

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from talesandtails.web.languages import in_every_language

from . import looks
from .rows import PartyRow, PartyRows

# No vowels, so that no code spells a word, and no letters that look like digits.
CODE_LETTERS = "CDFHJKMNPRTVWX"
CODE_LENGTH = 6
USUAL_NAME_IN_ENGLISH = gettext_noop("Our party")
USUAL_NAME = _(USUAL_NAME_IN_ENGLISH)


def new_key() -> str:
    return secrets.token_hex(5)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS + "3479") for _ in range(CODE_LENGTH))
        if not Party.with_code(code).exists():
            return code


class Arrived(models.Manager["Party"]):
    def get_queryset(self) -> models.QuerySet["Party"]:
        return PartyRows["Party"](self.model, using=self._db).filter(is_arriving=False)


class Party(PartyRow):
    TO_THE_PARTY = "id"

    class Theme(models.TextChoices):
        AUTO = "auto", _("Follow each device")
        DAY = "day", _("Day")
        NIGHT = "night", _("Night")

    id = models.CharField(primary_key=True, max_length=10, default=new_key, editable=False)
    narrator = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="parties")
    name = models.CharField(_("name"), max_length=60)
    code = models.CharField(_("join code"), max_length=12, unique=True, editable=False)
    table_code = models.CharField(max_length=12, unique=True, editable=False)
    theme = models.CharField(_("Theme"), max_length=5, choices=Theme, default=Theme.AUTO)
    calm = models.BooleanField(_("calm screens, with no motion"), default=False)
    show_creature_hp = models.BooleanField(_("show children creature HP as numbers"), default=False)
    speck_dc = models.PositiveSmallIntegerField(_("DC to shake off a speck"), null=True, blank=True)
    short_rest_heals_all = models.BooleanField(_("a Short Rest restores all HP"), default=False)
    help_inspires = models.BooleanField(_("Help gives Inspired, not Advantage"), default=False)
    players_end_turns = models.BooleanField(_("players may end their own turn"), default=True)
    authors = models.CharField(max_length=120, blank=True, default="", editable=False)
    dedication = models.CharField(max_length=200, blank=True, default="", editable=False)
    is_demo = models.BooleanField(default=False, editable=False)
    is_arriving = models.BooleanField(
        default=False, editable=False, help_text="Its import is under way, so nobody sees it."
    )

    objects: ClassVar[models.Manager["Party"]] = Arrived()
    with_arriving = PartyRows.as_manager()

    class Meta:
        verbose_name = _("party")
        verbose_name_plural = _("parties")
        ordering = ["name"]

    def __str__(self) -> str:
        return str(USUAL_NAME) if self.is_unnamed else self.name

    @property
    def is_unnamed(self) -> bool:
        """It kept the name that we suggested, in whichever language."""
        return self.name in in_every_language(USUAL_NAME_IN_ENGLISH)

    def save(self, **options: Any) -> None:
        if not self.code:
            self.code, self.table_code = new_code(), new_code()
        super().save(**options)

    def get_absolute_url(self) -> str:
        return f"/party/{self.pk}/"

    @classmethod
    def with_code(cls, code: str) -> "models.QuerySet[Party]":
        return cls.objects.filter(models.Q(code=code) | models.Q(table_code=code))


class Numbers(models.Model):
    """What every sheet has, a hero's or a creature's."""

    name = models.CharField(_("name"), max_length=40)
    max_hp = models.PositiveSmallIntegerField(_("HP"))
    dodge = models.PositiveSmallIntegerField(_("Dodge"))
    might = models.SmallIntegerField(default=0)
    swift = models.SmallIntegerField(default=0)
    keen = models.SmallIntegerField(default=0)
    warm = models.SmallIntegerField(default=0)
    brave = models.SmallIntegerField(default=0)
    damage_die = models.PositiveSmallIntegerField(_("Damage die"), default=6)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class Hero(Numbers, PartyRow):
    party = models.ForeignKey(Party, models.CASCADE, related_name="heroes", verbose_name=_("party"))
    key = models.CharField(max_length=10, default=new_key, editable=False)
    picture = models.CharField(_("Animal"), max_length=23, default="fox")
    colour = models.CharField(
        _("Colour"), max_length=12, choices=looks.COLOURS, default=looks.NATURAL
    )
    style = models.CharField(max_length=12, blank=True)
    pronoun = models.CharField(max_length=4, blank=True)
    in_pictures = models.BooleanField(_("plays in pictures"), default=False)
    wearing = models.CharField(max_length=60, blank=True, editable=False)

    class Meta:
        verbose_name = _("hero")
        verbose_name_plural = _("heroes")
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["party", "key"], name="one_hero_a_key")]
