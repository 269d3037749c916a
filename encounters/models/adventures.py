"""A party's adventures: scenes in order, each with its cast and its cues."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.rules import book, script
from encounters.wording.terms import story
from heroes.models import Party, new_key

from .library import Creature, CreatureSheet, Removable


class Adventure(Removable):
    party = models.ForeignKey(
        Party, models.CASCADE, related_name="adventures", verbose_name=_("party")
    )
    name = models.CharField(max_length=limits.TITLE_LENGTH)
    about = models.TextField(max_length=limits.NOTES_LENGTH, blank=True)
    ours = models.BooleanField(_("written by us"), default=False, editable=False)
    fingerprint = models.CharField(
        max_length=32, blank=True, editable=False, help_text="Of the file that it came from."
    )

    # Holds the scenes that were made by themselves. It is stored in English, as what we ship is.
    LOOSE = "Prepared encounters"

    class Meta:
        verbose_name = _("adventure")
        verbose_name_plural = _("adventures")
        ordering = ["pk"]

    def __str__(self) -> str:
        return story(self.name)


class Scene(Removable):
    TO_THE_PARTY = "adventure__party"

    adventure = models.ForeignKey(
        Adventure, models.CASCADE, related_name="scenes", verbose_name=_("adventure")
    )
    key = models.CharField(max_length=10, default=new_key, editable=False)
    order = models.PositiveIntegerField(default=0, editable=False)
    name = models.CharField(max_length=limits.TITLE_LENGTH)
    kind = models.CharField(max_length=9, default="encounter")
    place = models.CharField(max_length=12, blank=True)
    chapter = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    words = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    notes = models.TextField(max_length=limits.NOTES_LENGTH, blank=True)
    quest = models.CharField(max_length=limits.SENTENCE_LENGTH, blank=True)
    steps = models.PositiveSmallIntegerField(default=6)
    steps_each = models.BooleanField(default=False)
    cost = models.CharField(max_length=limits.SENTENCE_LENGTH, blank=True)

    FIELDS = tuple(name for name in script.Scene._fields if name not in ("key", "cues"))

    class Meta:
        verbose_name = _("scene")
        verbose_name_plural = _("scenes")
        ordering = ["order", "pk"]

    def __str__(self) -> str:
        return story(self.name)

    @classmethod
    def of(cls, party: Party | str) -> models.QuerySet["Scene"]:
        return cls.objects.filter(adventure__party=party, adventure__removed_at=None)

    def save_with(self, cast: list["CastMember"], cues: list["Cue"]) -> None:
        """With exactly these. The scene's own row goes last, so its screens are told once."""
        if not self.adventure.pk:
            Adventure.objects.bulk_create([self.adventure])
        if not self.pk:
            last = self.adventure.scenes.aggregate(last=models.Max("order"))["last"]
            self.order = (last or 0) + 1
            Scene.objects.bulk_create([self])
        for order, cue in enumerate(cues):
            cue.order = order
        for member in cast:
            member.note_overrides()
        self._replace(CastMember, cast)
        self._replace(Cue, cues)
        self.save()

    def _replace(self, model: type[models.Model], rows: list[Any]) -> None:
        manager, kept = model._default_manager, [row for row in rows if row.pk]
        dropped: Any = manager.filter(scene=self).exclude(pk__in=[row.pk for row in kept])
        for row in dropped:
            row.remove(scene=self)
        for row in rows:
            row.scene = self
        columns = [field.name for field in model._meta.fields if not field.primary_key]
        manager.bulk_create(
            kept, update_conflicts=True, unique_fields=["id"], update_fields=columns
        )
        manager.bulk_create([row for row in rows if not row.pk])


class CastMember(CreatureSheet, Removable):
    """It has a whole sheet, which outlasts the library's. An edit there is copied onto it."""

    TO_THE_PARTY = "scene__adventure__party"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="cast")
    key = models.CharField(max_length=10, default="", help_text="From the page that added it.")
    follows = models.ForeignKey(Creature, models.SET_NULL, null=True, editable=False)
    overrides = models.JSONField(default=list, editable=False, help_text="What doesn't follow.")
    copies = models.PositiveSmallIntegerField(default=1)
    fewest_heroes = models.PositiveSmallIntegerField(default=1)
    hp_each = models.BooleanField(default=False)
    friend = models.BooleanField(default=False)
    corrupted = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    glimpsed = models.BooleanField(default=False)

    SCALING = ("copies", "fewest_heroes", "hp_each")
    MARKS = ("friend", "corrupted", "hidden", "glimpsed")

    class Meta:
        ordering = ["pk"]

    @classmethod
    def like(cls, creature: Creature) -> "CastMember":
        return cls(follows=creature, friend=creature.is_a_villager, **creature.sheet())

    def note_overrides(self) -> None:
        """Call it after an edit: whatever now differs from the library is this scene's own."""
        if self.follows:
            mine, theirs = self.sheet(), self.follows.sheet()
            self.overrides = [name for name in mine if mine[name] != theirs[name]]

    @classmethod
    def follow(cls, creature: Creature) -> None:
        members = list(cls.with_removed.filter(follows=creature))
        for member in members:
            for name in set(cls.FIELDS) - set(member.overrides):
                setattr(member, name, getattr(creature, name))
        cls.with_removed.bulk_update(members, cls.FIELDS, batch_size=50)


class Cue(Removable):
    TO_THE_PARTY = "scene__adventure__party"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="cues")
    key = models.CharField(max_length=10, default=new_key, editable=False)
    order = models.PositiveSmallIntegerField(default=0, editable=False)
    kind = models.CharField(max_length=8)
    label = models.CharField(max_length=limits.PURPOSE_LENGTH, blank=True)
    words = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    whom = models.CharField(max_length=3, default="all")
    stat = models.CharField(max_length=5, default="might")
    dc = models.PositiveSmallIntegerField("DC", default=book.DC)
    power = models.CharField(max_length=20, blank=True)
    rest = models.CharField(max_length=10, default="short_rest")
    leads_to = models.CharField(max_length=10, blank=True, help_text="A scene's key.")

    KINDS = {
        "words": _("More words to read"),
        "roll": _("A roll"),
        "question": _("A question for each hero"),
        "riddle": _("A riddle"),
        "hazard": _("A hazard"),
        "treasure": _("A treasure"),
        "rest": _("A rest"),
        "choice": _("A choice of what comes next"),
    }

    class Meta:
        ordering = ["order", "pk"]

    def __str__(self) -> str:
        return story(self.label or self.words) or str(self.KINDS[self.kind])
