from django.conf import settings
from django.db import models

from heroes.models import Party
from heroes.rows import PartyRow


class Seat(PartyRow):
    """A child's device."""

    id = models.CharField(primary_key=True, max_length=64, help_text="The hash of its cookie.")
    party = models.ForeignKey(Party, models.CASCADE)
    heroes = models.JSONField(default=list)
    wants = models.JSONField(default=list, help_text="Heroes asked of the narrator.")
    told_no = models.CharField(max_length=10, blank=True, help_text="A hero asked for in vain.")
    newcomers = models.JSONField(default=list, help_text="Heroes made here, as they were sent.")
    here_until = models.DateTimeField(null=True, help_text="Empty while it is not connected.")

    def __str__(self) -> str:
        return f"A device with {len(self.heroes)} heroes"


class Receipt(models.Model):
    """A page's form that has been handled, and where it led, so that a resend counts once."""

    id = models.CharField(primary_key=True, max_length=64)
    narrator = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    once = models.CharField(max_length=32, default="", help_text="The key that its page gave it.")
    location = models.TextField()
    page = models.TextField(blank=True, default="", help_text="Where what it made is edited.")
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.location
