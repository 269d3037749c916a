from django.db import models

from encounters import limits
from encounters.art import gallery
from heroes.models import Party, new_key
from heroes.rows import PartyRow

from .access import Seat


class Drawing(PartyRow):
    """A family's own picture, as we encoded it. What they sent is never kept."""

    party = models.ForeignKey(Party, models.CASCADE, db_index=False)
    key = models.CharField(max_length=10, default=new_key)
    kind = models.CharField(max_length=8, choices=gallery.KINDS)
    name = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    digest = models.CharField(max_length=10, help_text="Of the image.")
    is_framed = models.BooleanField(default=False, help_text="It is not cut out.")
    is_shown = models.BooleanField(default=False, help_text="The children have seen it.")
    # With no constraint, because a restore takes the seats out and then puts today's in.
    seat = models.ForeignKey(
        Seat,
        models.CASCADE,
        null=True,
        db_constraint=False,
        help_text="Who sent it, until the narrator allows it.",
    )
    hero = models.CharField(max_length=10, blank=True, help_text="Whose child drew it on the pad.")
    # Last, so that SQLite lists the rows without reading through these.
    image = models.BinaryField()
    sheet = models.BinaryField(default=b"", help_text="Uncut, for the narrator to mend it from.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "key"], name="one_drawing_a_key")]

    def __str__(self) -> str:
        return str(self.hung)

    @property
    def hung(self) -> gallery.Hung:
        return gallery.Hung(*[getattr(self, name) for name in gallery.Hung._fields])

    @classmethod
    def hung_where(cls, **lookups: object) -> list[gallery.Hung]:
        """Newest first, without reading their bytes."""
        rows = cls.objects.filter(**lookups).order_by("-pk").values_list(*gallery.Hung._fields)
        return [gallery.Hung(*row) for row in rows]
