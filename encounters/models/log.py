from django.db import models
from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.rules import pictures
from heroes.models import Party
from heroes.rows import PartyRow


class LogEntry(PartyRow):
    """What one tap did. One with no events is only the receipt for a tap such as Eyes up."""

    class Readers(models.TextChoices):
        EVERYONE = "everyone"
        NARRATOR = "narrator"
        NOBODY = "nobody"

    party = models.ForeignKey(Party, models.CASCADE, db_index=False, verbose_name=_("party"))
    number = models.PositiveBigIntegerField(help_text="The party's version that it made.")
    key = models.CharField(max_length=64, help_text="The one-use key of its request.")
    at = models.DateTimeField(_("when"))
    night = models.PositiveIntegerField(_("game night"))
    events = models.JSONField()
    place = models.CharField(
        max_length=pictures.LENGTH, blank=True, help_text="Where the story was."
    )
    about = models.CharField(max_length=10, blank=True, help_text="The condition it describes.")
    follows = models.PositiveBigIntegerField(default=0, help_text="A move that it is undone with.")
    readers = models.CharField(max_length=8, choices=Readers, default=Readers.NOBODY)
    undone = models.BooleanField(_("taken back"), default=False)
    void = models.BooleanField(default=False, help_text="Its tap was given up for lost.")

    class Meta:
        verbose_name = _("log entry")
        verbose_name_plural = _("log entries")
        constraints = [
            models.UniqueConstraint(fields=["party", "number"], name="one_entry_a_version"),
            models.UniqueConstraint(fields=["party", "key"], name="one_entry_a_request"),
        ]
        indexes = [
            models.Index(fields=["party", "night"], name="entries_by_night"),
            models.Index(fields=["party", "about"], name="entries_by_condition"),
        ]

    def __str__(self) -> str:
        return str(self.number)


class UndoStep(PartyRow):
    """The other side of a move: the table before it or, while it is undone, after it."""

    party = models.ForeignKey(Party, models.CASCADE, db_index=False)
    depth = models.PositiveBigIntegerField()
    number = models.PositiveBigIntegerField(help_text="The move's log entry.")
    player = models.CharField(max_length=10, blank=True, help_text="Who may take it back.")
    snapshot = models.BinaryField(help_text="As `play.store.snapshots` packs it.")
    sheets = models.JSONField(help_text="The numbers on heroes' sheets that it changed.")
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "depth"], name="one_step_a_depth")]

    def __str__(self) -> str:
        return str(self.number)


class Night(PartyRow):
    """What the storybook's contents need of a night that is over. The log can tell it again."""

    party = models.ForeignKey(Party, models.CASCADE, db_index=False)
    night = models.PositiveIntegerField()
    is_a_chapter = models.BooleanField(help_text="Getting ready is none.")
    outline = models.TextField(default="[]", help_text="Its `storybook.stretches`, as JSON.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "night"], name="one_row_a_night")]

    def __str__(self) -> str:
        return str(self.night)


class Retelling(PartyRow):
    """The narrator's change to the storybook. The log itself stays as it happened."""

    class Kind(models.TextChoices):
        REWORD = "reword"  # the line of event `index` in entry `number`
        ADD = "add"  # to the page that has entry `number`
        DRAW = "draw"  # the page that has entry `number`; its words are a picture
        TITLE = "title"  # of the chapter that has entry `number`

    party = models.ForeignKey(Party, models.CASCADE)
    kind = models.CharField(max_length=6, choices=Kind)
    number = models.PositiveBigIntegerField()
    index = models.PositiveIntegerField(default=0)
    words = models.TextField(max_length=limits.WORDS_LENGTH, blank=True)
    left_out = models.BooleanField(default=False, help_text="Its words wait to be put back.")
    key = models.CharField(max_length=10, default="", help_text="From the page that added it.")

    class Meta:
        ordering = ["number", "index"]
        constraints = [
            models.UniqueConstraint(
                fields=["party", "kind", "number", "index"], name="one_retelling_a_line"
            )
        ]

    def __str__(self) -> str:
        return self.words
