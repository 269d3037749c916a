from django.db import models

from heroes.models import Party


class LogEntry(models.Model):
    """What one tap did. One with no events is only the receipt for a tap such as Eyes up."""

    class Readers(models.TextChoices):
        EVERYONE = "everyone"
        NARRATOR = "narrator"
        NOBODY = "nobody"

    party = models.ForeignKey(Party, models.CASCADE, db_index=False)
    number = models.PositiveBigIntegerField(help_text="The party's version that it made.")
    key = models.CharField(max_length=64, help_text="The one-use key of its request.")
    at = models.DateTimeField()
    night = models.PositiveIntegerField()
    events = models.JSONField()
    about = models.CharField(max_length=10, blank=True, help_text="The condition it describes.")
    follows = models.PositiveBigIntegerField(default=0, help_text="A move that it is undone with.")
    readers = models.CharField(max_length=8, choices=Readers, default=Readers.NOBODY)
    undone = models.BooleanField(default=False)
    void = models.BooleanField(default=False, help_text="Its tap was given up for lost.")

    class Meta:
        verbose_name_plural = "log entries"
        constraints = [
            models.UniqueConstraint(fields=["party", "number"], name="one_entry_a_version"),
            models.UniqueConstraint(fields=["party", "key"], name="one_entry_a_request"),
        ]

    def __str__(self) -> str:
        return str(self.number)


class UndoStep(models.Model):
    """The other side of a move: the table before it or, while it is undone, after it."""

    party = models.ForeignKey(Party, models.CASCADE, db_index=False)
    depth = models.PositiveBigIntegerField()
    number = models.PositiveBigIntegerField(help_text="The move's log entry.")
    player = models.CharField(max_length=10, blank=True, help_text="Who may take it back.")
    snapshot = models.TextField()
    sheets = models.JSONField(help_text="The numbers on heroes' sheets that it changed.")
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "depth"], name="one_step_a_depth")]

    def __str__(self) -> str:
        return str(self.number)
