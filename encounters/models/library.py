"""What a narrator gets ready before play."""

from typing import Any, ClassVar, Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.rules import book, pictures
from encounters.wording import names
from heroes.models import Numbers
from heroes.rows import PartyRow, PartyRows, Row

VILLAGERS = {
    "mayor": _("Mayor"),
    "baker": _("Baker"),
    "postie": _("Postie"),
    "granny": _("Granny"),
    "ferry": _("Ferry keeper"),
    "kid": _("Little one"),
    "guide": _("Mountain guide"),
}
PICTURES = {
    "critter": _("Fuzzy critter"),
    "wolf": _("Wolf"),
    "tortoise": _("Tortoise"),
    "hopper": _("Hopper"),
    "mushmellow": _("Mushroom"),
    "siren": _("Siren"),
    "shadowfox": _("Dusky fox"),
    "hare": _("Hare"),
    "wisp": _("Wisp"),
    "dragon": _("Dragon"),
    "spider": _("Spider"),
    "bat": _("Bat"),
    "inkling": _("Drop of ink"),
    "smudge": _("Ink blot"),
    "troll": _("Troll"),
    "ghost": _("Ghost"),
    "robot": _("Robot"),
    "octopus": _("Octopus"),
    "magpie": _("Magpie"),
    "goose": _("Goose"),
    "snail": _("Snail"),
    "yeti": _("Yeti"),
    "crab": _("Crab"),
    "moth": _("Moth"),
    **VILLAGERS,
}


class Standing(models.Manager[Row]):
    def get_queryset(self) -> models.QuerySet[Row]:
        return PartyRows[Row](self.model, using=self._db).filter(removed_at=None)


class Removable(PartyRow):
    """Removing one only puts it out of sight, so that a slip can be undone."""

    removed_at = models.DateTimeField(null=True, editable=False)

    objects: ClassVar[models.Manager[Self]] = Standing()
    with_removed = PartyRows.as_manager()

    class Meta:
        abstract = True

    @classmethod
    def removed(cls, **whose: Any) -> models.QuerySet[Any]:
        """Newest first."""
        return cls.with_removed.filter(**whose).exclude(removed_at=None).order_by("-removed_at")

    def remove(self, **whose: Any) -> None:
        self.removed_at = timezone.now()
        self.save(update_fields=["removed_at"])
        for forgotten in self.removed(**whose)[limits.REMOVED :]:
            forgotten.forget()

    def forget(self) -> None:
        self.delete()

    def bring_back(self) -> None:
        self.removed_at = None
        self.save(update_fields=["removed_at"])


class CreatureSheet(Numbers):
    picture = models.CharField(_("picture"), max_length=pictures.LENGTH, default="critter")
    powers = models.JSONField(default=list, blank=True, help_text="Their ids or keys.")
    hearts_needed = models.PositiveSmallIntegerField(default=0, help_text="0 to go by its HP.")
    manner = models.CharField(max_length=limits.SENTENCE_LENGTH, blank=True)
    notes = models.TextField(max_length=500, blank=True)
    name_id = models.CharField(
        max_length=limits.PASSAGE_LENGTH, blank=True, help_text="Its name's passage, if it is ours."
    )

    TYPED = (
        *("name", "max_hp", "dodge", *book.STATS, "damage_die", "picture"),
        *("powers", "hearts_needed", "manner", "notes"),
    )
    FIELDS = (*TYPED, "name_id")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return names.creature(self.name, self.name_id)

    @property
    def is_a_villager(self) -> bool:
        return pictures.ours(self.picture) in VILLAGERS

    def sheet(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.FIELDS}


class Creature(CreatureSheet, Removable):
    TO_THE_PARTY = "narrator__parties"

    narrator = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    suggested = models.BooleanField(_("numbers are our suggestion"), default=False, editable=False)
    origin = models.CharField(
        max_length=20, blank=True, editable=False, help_text="Which of ours it began as."
    )

    class Meta:
        verbose_name = _("library creature")
        verbose_name_plural = _("library creatures")
        ordering = ["name", "pk"]
