"""Letting time pass after Stop for tonight."""

from datetime import timedelta

from django.db.models import F

from encounters.models import Encounter, LogEntry


def later(party_id, **time):
    gap = timedelta(**time)
    LogEntry.objects.filter(party=party_id).update(at=F("at") - gap)
    Encounter.objects.filter(party=party_id).update(played_at=F("played_at") - gap)


def stop_until_tomorrow(evening):
    evening.do("pause")
    later(evening.party.pk, days=1)
