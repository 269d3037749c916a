"""The wording layer, as filters."""

from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from encounters.wording import (
    aloud,
    conditions,
    events,
    gifts,
    names,
    powers,
    refusals,
    simply,
    stored,
    terms,
)

register = template.Library()
register.filter("told", events.told)
register.filter("sentence", events.sentence)
register.filter("refusal", refusals.refusal)
register.filter("term", terms.term)
register.filter("look", terms.look)
register.filter("turns", terms.turns)
register.filter("name", terms.condition_name)
register.filter("words", conditions.words)
register.filter("outcome", events.outcome)
register.filter("in_brief", events.in_brief)
register.filter("called", terms.power_name)
register.filter("power_topic", terms.power_topic)
register.filter("read_back", powers.read_back)
register.filter("for_child", powers.for_child)
register.filter("source", powers.source)
register.filter("story", stored.story)
register.filter("read_aloud", stored.read_aloud)
register.filter("paragraphs", aloud.paragraphs)
register.filter("gift_name", gifts.name)
register.filter("in_numbers", gifts.in_numbers)
register.filter("garment", gifts.garment)
register.filter("shipped", terms.shipped)
register.filter("simply", simply.sentence)
register.filter("effects", simply.effects)
register.filter("state", terms.state)
register.filter("mood", terms.mood)
register.filter("place", terms.place)
register.filter("mentioned", names.mentioned)


@register.filter
def signed(number: int) -> str:
    return f"{number:+d}"


@register.filter
def last_played(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("Last played just now")
    return _("Last played {time} ago").format(time=timesince(moment))
