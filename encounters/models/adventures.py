"""A party's adventures: scenes in order, each with its cast and its cues.

Of a tale that we ship, only what the family changed has rows: see `play.store.scripts`.
"""

import hashlib
from typing import Any, ClassVar, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.rules import book, pictures
from encounters.rules.story import script
from encounters.wording.stored import story
from heroes.models import Party, new_key

from .library import Creature, CreatureSheet, Removable


class Scripted(Removable):
    """Part of an adventure. One from a tale or a file follows that, except in its `own` fields."""

    SCRIPT: ClassVar[tuple[str, ...]]  # the fields that an author writes

    key = models.CharField(max_length=10, default=new_key, editable=False)
    own = models.JSONField(null=True, editable=False, help_text="Null if the family wrote it all.")

    class Meta:
        abstract = True

    def written(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.SCRIPT}

    def note_edits(self, before: dict[str, Any]) -> None:
        if self.own is not None:
            edited = [name for name, value in self.written().items() if value != before[name]]
            self.own = sorted({*self.own, *edited})

    def follow_original(self, original: Self) -> None:
        for name in set(self.SCRIPT) - set(self.own or ()):
            setattr(self, name, getattr(original, name))


class Adventure(Scripted):
    SCRIPT = ("name", "about", "order")

    party = models.ForeignKey(
        Party, models.CASCADE, related_name="adventures", verbose_name=_("party")
    )
    name = models.CharField(max_length=limits.TITLE_LENGTH)
    about = models.TextField(max_length=limits.NOTES_LENGTH, blank=True)
    order = models.JSONField(default=list, editable=False, help_text="Its scenes' keys, if moved.")
    tale = models.CharField(max_length=20, blank=True, editable=False, help_text="One of ours.")
    deal = models.JSONField(default=dict, editable=False, help_text="Its cards, if it was dealt.")
    names = models.JSONField(default=dict, editable=False, help_text="For {friend} and {foe}.")
    follows = models.ManyToManyField(
        Creature, editable=False, help_text="The library's own, for those of ours in its tale."
    )
    left_out = models.JSONField(
        default=list, editable=False, help_text="Keys of its original's parts that are gone."
    )
    fingerprint = models.CharField(
        max_length=32, blank=True, editable=False, help_text="Of the file that it came from."
    )
    came_as = models.JSONField(
        default=dict, editable=False, help_text="What that file held, to tell edits from it."
    )

    class Meta:
        verbose_name = _("adventure")
        verbose_name_plural = _("adventures")
        ordering = ["pk"]

    def __str__(self) -> str:
        return story(self.name)

    def key_of(self, part: str) -> str:
        """For what its original calls `part`. A party may hold one tale twice."""
        return hashlib.sha256(f"{self.key}/{part}".encode()).hexdigest()[:10]


class InAScript(Scripted):
    class Meta:
        abstract = True

    def remove(self, **whose: Any) -> None:
        if not self.pk:
            self.save()
        super().remove(**whose)

    def forget(self) -> None:
        """One that has an original would come back with it."""
        if self.own is None:
            self.delete()


class Scene(InAScript):
    TO_THE_PARTY = "adventure__party"
    SCRIPT = tuple(name for name in script.Scene._fields if name not in ("key", "cues"))

    adventure = models.ForeignKey(
        Adventure, models.CASCADE, related_name="scenes", verbose_name=_("adventure")
    )
    name = models.CharField(max_length=limits.TITLE_LENGTH)
    kind = models.CharField(max_length=9, default="encounter")
    place = models.CharField(max_length=pictures.LENGTH, blank=True)
    chapter = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    words = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    recalls = models.CharField(max_length=limits.MEMORY_LENGTH, blank=True)
    recalled = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    bedtime = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    notes = models.TextField(max_length=limits.NOTES_LENGTH, blank=True)
    quest = models.CharField(max_length=limits.SENTENCE_LENGTH, blank=True)
    steps = models.PositiveSmallIntegerField(default=6)
    slips = models.PositiveSmallIntegerField(default=0)
    steps_each = models.BooleanField(default=False)
    cost = models.CharField(max_length=limits.SENTENCE_LENGTH, blank=True)

    class Meta:
        verbose_name = _("scene")
        verbose_name_plural = _("scenes")
        ordering = ["pk"]

    def __str__(self) -> str:
        return story(self.name)

    @classmethod
    def of(cls, party: Party | str) -> models.QuerySet["Scene"]:
        return Scene.objects.filter(adventure__party=party, adventure__removed_at=None)


class CastMember(CreatureSheet, InAScript):
    """It has a whole sheet, which outlasts the library's. An edit there is copied onto it."""

    TO_THE_PARTY = "scene__adventure__party"
    SCALING = ("copies", "fewest_heroes", "hp_each")
    MARKS = ("friend", "corrupted", "hidden", "glimpsed")
    SCRIPT = (*CreatureSheet.FIELDS, *SCALING, *MARKS)

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="cast")
    follows = models.ForeignKey(Creature, models.SET_NULL, null=True, editable=False)
    overrides = models.JSONField(default=list, editable=False, help_text="What doesn't follow.")
    copies = models.PositiveSmallIntegerField(default=1)
    fewest_heroes = models.PositiveSmallIntegerField(default=1)
    hp_each = models.BooleanField(default=False)
    friend = models.BooleanField(default=False)
    corrupted = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    glimpsed = models.BooleanField(default=False)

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

    def follow_original(self, original: Self) -> None:
        super().follow_original(original)
        self.follows = original.follows
        self.note_overrides()

    @classmethod
    def follow(cls, creature: Creature) -> None:
        members = list(cls.with_removed.filter(follows=creature))
        for member in members:
            for name in set(cls.FIELDS) - set(member.overrides):
                setattr(member, name, getattr(creature, name))
        cls.with_removed.bulk_update(members, cls.FIELDS, batch_size=50)


class Cue(InAScript):
    TO_THE_PARTY = "scene__adventure__party"
    SCRIPT = tuple(name for name in script.Cue._fields if name != "key")
    KINDS = {
        "words": _("More words to read"),
        "roll": _("A roll"),
        "question": _("A question"),
        "riddle": _("A riddle"),
        "hazard": _("A hazard"),
        "treasure": _("A treasure"),
        "rest": _("A rest"),
        "pick": _("Something the children can choose"),
        "choice": _("A choice of what comes next"),
        "ending": _("The tale's last words"),
    }

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="cues")
    order = models.PositiveSmallIntegerField(default=0, editable=False)
    kind = models.CharField(max_length=8)
    label = models.CharField(max_length=limits.PURPOSE_LENGTH, blank=True)
    words = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    miss = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    whom = models.CharField(max_length=3, default="all")
    stat = models.CharField(max_length=5, default="might")
    dc = models.PositiveSmallIntegerField("DC", default=book.DC)
    needs_move = models.BooleanField(default=False)
    power = models.CharField(max_length=20, blank=True)
    rest = models.CharField(max_length=10, default="short_rest")
    leads_to = models.CharField(max_length=10, blank=True, help_text="A scene's key.")
    does = models.CharField(max_length=6, blank=True)
    optional = models.BooleanField(default=False)
    only_if = models.CharField(max_length=limits.MEMORY_LENGTH, blank=True)
    recalls = models.CharField(max_length=limits.MEMORY_LENGTH, blank=True)
    recalled = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)

    class Meta:
        ordering = ["order", "pk"]

    def __str__(self) -> str:
        return story(self.label or self.words) or str(self.KINDS[self.kind])
